import { conditionalRules } from "./conditional-rules.ts";
import { isApproximate } from "./conditions.ts";
import { cutRules, lastSegmentRules } from "./cut-rules.ts";
import { nameRules } from "./name-rules.ts";
import { type Action, PRIORITY, type RuleGroup } from "./rule.ts";
import { byScope, isPlain, type Tracker } from "./trackers.ts";
import { bareFlagRules, judgedByEngine, tooManyParametersRules } from "./unwrap-rules.ts";

/** Chooses for each tracker the cheapest kind of rule that removes exactly it. */
export function removalRules(
  trackers: readonly Tracker[],
  toUnwrapPage: Action,
): { groups: RuleGroup[]; uncut: Tracker[] } {
  const pairs = trackers.filter(({ form }) => form !== "lastSegment");
  const always = pairs.filter(({ rule }) => !rule.when);
  const named = nameRules(always.filter(isPlain));
  const cut = [...always.filter((tracker) => !isPlain(tracker)), ...named.toCut];
  const conditional = conditionalRules(pairs.filter(({ rule }) => rule.when));
  const unsettled = [...conditional.unsettled, ...cut.filter(({ rule }) => rule.values?.some(isApproximate))];
  const groups = [
    ...named.groups,
    ...trackers.filter(({ form }) => form === "lastSegment").flatMap(lastSegmentRules),
    ...cutRules(cut, PRIORITY.cut),
    ...tooManyParametersRules(always, toUnwrapPage),
    ...conditional.groups,
    ...judgedByEngine(unsettled, PRIORITY.value, toUnwrapPage),
  ];
  // `uncut` go by `removeParams`, and so need another rule beside a bare flag. `utm_source` does not, as `utm_` is cut.
  const settled = new Set([...cut, ...unsettled]);
  const prefixes = new Map(
    byScope(cut.filter(({ form, rule }) => form === "prefix" && !rule.values)).map((each) => [each[0].scope.key, each]),
  );
  const hasPrefix = ({ scope, text }: Tracker): boolean =>
    prefixes.get(scope.key)?.some((prefix) => text.startsWith(prefix.text)) ?? false;
  return { groups, uncut: pairs.filter((tracker) => !settled.has(tracker) && !hasPrefix(tracker)) };
}

/** These are cut on the spot even beside a bare flag, so that the commonest trackers never cost a Referer. */
const ALWAYS_CUT = /^(?:utm_|fbclid$|gclid$)/;

export function besideBareFlag(uncut: readonly Tracker[], toUnwrapPage: Action): RuleGroup[] {
  const isAlwaysCut = ({ rule, text }: Tracker): boolean => !rule.when && ALWAYS_CUT.test(text);
  return [
    ...cutRules(uncut.filter(isAlwaysCut), PRIORITY.besideBareFlag),
    ...bareFlagRules(
      uncut.filter((tracker) => !isAlwaysCut(tracker)),
      toUnwrapPage,
    ),
  ];
}
