// Compiles rules into Chromium's declarativeNetRequest rules.

export {
  type Compilation,
  compilePauses,
  compileRules,
  FIRST_LIST_RULE_ID,
  MAX_SESSION_RULES,
  PAUSE_RULE_IDS,
} from "./compile.ts";
export { type DnrCondition, type DnrRule, TOP_PRIORITY, withId } from "./rule.ts";
