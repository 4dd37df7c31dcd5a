import {
  type Compilation,
  compilePauses,
  compileRules,
  type DnrRule,
  FIRST_LIST_RULE_ID,
  MAX_SESSION_RULES,
  PAUSE_RULE_IDS,
} from "../../core/chromium/index.ts";
import { cleaningRules, enabledRules, pauseRules, type Settings } from "../../core/settings/index.ts";
import { browser } from "../../platform/browser.ts";
import { chromiumApi } from "../../platform/chromium.ts";
import type { RuleGaps } from "../../platform/protocol/settings.ts";

// runtime.getURL gives this page an address that changes at each start, and the rules outlive a restart.
const UNWRAP_URL = `${location.origin}/src/unwrap/index.html?`;

/** Digests of what Chromium's rules were made from. Session storage ends with the session rules, as this must. */
interface Applied {
  readonly rules: string;
  readonly pauses: string;
}

const compile = (settings: Settings): Compilation => compileRules(cleaningRules(settings), UNWRAP_URL);

async function digest(value: unknown): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify(value)));
  return btoa(String.fromCharCode(...new Uint8Array(hash)));
}

/** These change no compiled rule, so flipping one skips a compilation of up to a second. To list one is optional. */
const SWITCHES_WITHOUT_RULES = [
  "navigation",
  "copies",
  "pastes",
  "labels",
  "guesses",
  "addressBar",
  "pings",
  "badge",
  "sync",
];

/** The settings that `compileRules` depends on. */
function ruleSettings({ switches, disabledRules, ownRules, lists }: Settings): unknown {
  const ruleSwitches = Object.entries(switches).filter(([name]) => !SWITCHES_WITHOUT_RULES.includes(name));
  return [ruleSwitches.sort(), disabledRules, ownRules, lists.map(enabledRules)];
}

async function replaceRules(dynamic: readonly Required<DnrRule>[], session: readonly DnrRule[]): Promise<void> {
  const api = chromiumApi.declarativeNetRequest;
  const listRuleIds = Array.from({ length: MAX_SESSION_RULES }, (_, index) => FIRST_LIST_RULE_ID + index);
  // The old list rules go first, because their regexes count against the new dynamic rules.
  await api.updateSessionRules({ removeRuleIds: listRuleIds, addRules: [] });
  // The new ids too, in case a private window's worker has just added them.
  const removeRuleIds = [...new Set([...(await api.getDynamicRules()), ...dynamic].map(({ id }) => id))];
  await api.updateDynamicRules({ removeRuleIds, addRules: dynamic });
  if (session.length > 0) await api.updateSessionRules({ removeRuleIds: listRuleIds, addRules: session });
}

async function replaceAll(settings: Settings, pauses: readonly Required<DnrRule>[]): Promise<void> {
  const { dynamic, session } = compile(settings);
  try {
    await replaceRules([...pauses, ...dynamic], session);
  } catch (error) {
    // The old rules may remove what the settings now keep.
    await replaceRules([], []);
    throw error;
  }
}

/** Makes Chromium's rules those of the settings, however an earlier call ended. Cheap if they are so already. */
export async function applyRules(settings: Settings): Promise<void> {
  if (IS_FIREFOX) return;
  const pausedEverywhere = settings.pausedEverywhere || !settings.switches.navigation;
  const pauses = compilePauses(pauseRules({ ...settings, pausedEverywhere }));
  const wanted: Applied = { rules: await digest(ruleSettings(settings)), pauses: await digest(pauses) };
  const { applied } = (await browser.storage.session.get("applied")) as { applied?: Applied };
  if (applied?.rules === wanted.rules && applied.pauses === wanted.pauses) return;
  // If the worker stops before the end, its next start must not trust the old digests.
  await browser.storage.session.remove("applied");
  if (applied?.rules === wanted.rules) {
    await chromiumApi.declarativeNetRequest.updateDynamicRules({ removeRuleIds: PAUSE_RULE_IDS, addRules: pauses });
  } else await replaceAll(settings, pauses);
  // With session storage full, the next call only does the work again.
  await browser.storage.session.set({ applied: wanted }).catch(() => {});
}

export function ruleGaps(settings: Settings): RuleGaps {
  if (IS_FIREFOX) return { ownRules: [], lists: [] };
  // Two own rules can have one name, so they are numbered for the question.
  const { incomplete, unapplied } = compile({
    ...settings,
    ownRules: settings.ownRules.map((rule, index) => ({ ...rule, name: String(index) })),
  });
  return {
    ownRules: unapplied.filter(({ source }) => source === "own").map(({ name }) => Number(name)),
    lists: [...new Set(incomplete.flatMap(({ list }) => (list === null ? [] : Number.parseInt(list, 10))))],
  };
}
