import { CATALOGUE } from "../../core/catalogue/index.ts";
import { type Change, type Context, coversName, isKeepRule, type Keep, type Rule } from "../../core/engine/index.ts";
import { groupBy } from "../../core/grouping.ts";
import { type Cleaner, cleanerFor, type Settings, type Switches } from "../../core/settings/index.ts";

/** Why a cleaning has left something in a link. */
export type KeptBecause =
  | { readonly cause: "keepRule"; readonly name: string; readonly about: string }
  | { readonly cause: "ruleOff"; readonly name: string }
  | { readonly cause: "switchOff" | "switchOn"; readonly name: keyof Switches }
  /** A copy loses it, and the user's own visit may need it. */
  | { readonly cause: "onlyCopies" };

/** Each with the position in which it cleans more. */
const SWITCHES = { wrappers: true, affiliate: true, mailWrappers: true, guesses: true, spareLocal: false } as const;

const withoutKeeps = <Kind extends Rule>(rules: readonly Kind[]): Kind[] => rules.filter((rule) => !isKeepRule(rule));

function touches({ keep }: Keep, changes: readonly Change[]): boolean {
  return changes.some((change) => typeof keep === "string" || ("name" in change && coversName(keep, change.name)));
}

/**
 * Finds the reasons by cleaning the link again with one thing changed, so that they cannot disagree with the engine.
 */
export function explainerOf(cleaner: Cleaner): (url: string, context: Context) => KeptBecause[] {
  const { settings } = cleaner;
  const under = (change: Partial<Settings>): Cleaner => cleanerFor({ ...settings, ...change });
  const lists = settings.lists.map((list) => ({ ...list, rules: withoutKeeps(list.rules) }));
  const unkept = cleanerFor({ ...settings, ownRules: withoutKeeps(settings.ownRules), lists }, withoutKeeps(CATALOGUE));
  const allOn = under({ disabledRules: [], lists: settings.lists.map((list) => ({ ...list, disabledRules: [] })) });
  const switched = (Object.entries(SWITCHES) as [keyof Switches, boolean][])
    .filter(([name, on]) => settings.switches[name] !== on)
    .map(([name, on]) => ({ name, on, other: under({ switches: { ...settings.switches, [name]: on } }) }));
  const keepNames = new Set([...CATALOGUE, ...settings.ownRules].filter(isKeepRule).map(({ name }) => name));

  return (given, context) => {
    const { url } = cleaner.clean(given, context);
    const moreBy = (other: Cleaner): Change[] => other.clean(url, context).changes;
    const spared = moreBy(unkept);
    // A rule that keeps wrappers applies to where they lead.
    const keeps = [
      ...cleaner.keepsOn(url),
      ...cleaner.keepsOn(cleaner.route(url).lastHop).filter(({ keep }) => keep === "wrappers"),
    ]
      .filter(({ name, source }) => keepNames.has(name) || source === "list")
      .filter((rule) => touches(rule, spared) || (rule.keep === "all" && rule.against === "all"));
    const reasons: KeptBecause[] = [
      ...keeps.map(({ name, about }) => ({ cause: "keepRule", name, about }) as const),
      ...moreBy(allOn).map(({ rule }) => ({ cause: "ruleOff", name: rule }) as const),
      ...switched
        .filter(({ other }) => moreBy(other).length > 0)
        .map(({ name, on }) => ({ cause: on ? "switchOff" : "switchOn", name }) as const),
    ];
    if (reasons.length === 0 && context === "navigate" && cleaner.clean(url).url !== url)
      return [{ cause: "onlyCopies" }];
    return groupBy(reasons, (reason) => reason).map(([first]) => first);
  };
}
