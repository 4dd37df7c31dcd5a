import type { NormalRule } from "../engine/index.ts";
import { fits } from "./regex.ts";
import { ALLOW, type DnrRule, type RuleGroup } from "./rule.ts";
import { domainsOf, sitesOf } from "./scopes.ts";

// Chromium refuses all of an update that breaks one of its limits. So what does not fit is left out here, and named.

type RulesetName = "dynamic" | "session";

/** Both rulesets share these. */
const MAX_REGEXES = 1000;
/** Keep rules may not take these. */
const REGEXES_FOR_REMOVALS = 800;

/** Chromium does not limit the names in `removeParams`, but reads them all anew at each change. */
const LIMITS = {
  // Of 30,000 dynamic rules, this leaves a few for the pauses and for `protect`.
  dynamic: { allows: 24_990, redirects: 5000, names: 1_000_000 },
  // Of 5,000 session rules, this leaves a thousand for the tabs' bypasses.
  session: { allows: 990, redirects: 3000, names: 1_000_000 },
} as const;

function namesIn({ action }: DnrRule): number {
  if (action.type === "allow" || !("transform" in action.redirect)) return 0;
  return action.redirect.transform.queryTransform.removeParams.length;
}

export class Room {
  readonly rules: Record<RulesetName, DnrRule[]> = { dynamic: [], session: [] };
  /** The rules of ours that have at least one of Chromium's. */
  readonly applied = new Set<NormalRule>();
  /** Those with a part that no regex can say, or that found no room. */
  readonly incomplete = new Set<NormalRule>();
  readonly #left: Record<RulesetName, Record<"allows" | "redirects" | "names", number>> = structuredClone(LIMITS);
  #regexesLeft = MAX_REGEXES;

  /** Adds all the rules or none, and tells which. `reserved` regexes must be left afterwards. */
  #take(ruleset: RulesetName, rules: readonly DnrRule[], reserved: number): boolean {
    const left = this.#left[ruleset];
    const regexes = rules.filter(({ condition }) => condition.regexFilter).length;
    const allows = rules.filter(({ action }) => action.type === "allow").length;
    const redirects = rules.length - allows;
    const names = rules.reduce((sum, rule) => sum + namesIn(rule), 0);
    if (allows > left.allows || redirects > left.redirects || names > left.names) return false;
    if (regexes > Math.max(0, this.#regexesLeft - reserved)) return false;
    left.allows -= allows;
    left.redirects -= redirects;
    left.names -= names;
    this.#regexesLeft -= regexes;
    for (const rule of rules) this.rules[ruleset].push(rule);
    return true;
  }

  /** A removal that does not fit can be left out, but a keep rule cannot. Its whole sites are allowed instead. */
  protect(ruleset: RulesetName, groups: readonly RuleGroup[], priority: number): void {
    const unplaced = groups.filter(({ rules }) => !this.#take(ruleset, rules, REGEXES_FOR_REMOVALS));
    if (unplaced.length === 0) return;
    const sitesOfEach = unplaced.flatMap(({ serves }) => serves.map(sitesOf));
    const sites = sitesOfEach.includes(null) ? null : [...new Set(sitesOfEach.flatMap((each) => each ?? []))];
    this.rules[ruleset].push({ priority, action: ALLOW, condition: domainsOf({ sites, excluded: [] }) });
  }

  /** A group without rules stands for something that cannot be written at all. */
  add(ruleset: RulesetName, { rules, serves, isExtra }: RuleGroup): void {
    const isAdded = rules.length > 0 && rules.every(fits) && this.#take(ruleset, rules, 0);
    if (!isExtra) for (const rule of serves) (isAdded ? this.applied : this.incomplete).add(rule);
  }
}
