// Compiles rules into Chromium's declarativeNetRequest rules.

export {
  type Compilation,
  compilePauses,
  compileRules,
  FIRST_LIST_RULE_ID,
  finishRule,
  MAX_SESSION_RULES,
  PAUSE_RULE_IDS,
} from "./compile.ts";
export { type DnrRule, type Draft, type Gap, type GapReason, TOP_PRIORITY } from "./types.ts";
