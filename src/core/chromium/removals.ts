import type { Keep, Removal } from "../engine/index.ts";
import { conditionalRules } from "./conditional-rules.ts";
import { isApproximate } from "./conditions.ts";
import { exactRules, lastSegmentRules } from "./exact-rules.ts";
import { nameRules } from "./name-rules.ts";
import { conditionsByPageRules, crowdedRules } from "./page-rules.ts";
import { byPlace, isPlain, listParts, type NameKeep, type Part } from "./parts.ts";
import { sitesMayMeet } from "./places.ts";
import { type Action, type Bundle, PRIORITY, type ReportGap } from "./types.ts";

/** How the removals of one ruleset are carried out. */
export interface Plan {
  /** The keep rules that excluded sites cannot express. */
  readonly keeps: readonly NameKeep[];
  readonly bundles: readonly Bundle[];
  /** The parts that `bundles` remove with `removeParams`, and so from regular queries alone. */
  readonly regularOnly: readonly Part[];
  readonly parts: readonly Part[];
}

function withoutPrefixedNames(parts: readonly Part[], prefixes: readonly Part[]): Part[] {
  const inPlace = new Map(
    byPlace(prefixes.filter(({ rule }) => !rule.values)).map((group) => [group[0].place.key, group]),
  );
  return parts.filter(({ place, text }) => !inPlace.get(place.key)?.some((prefix) => text.startsWith(prefix.text)));
}

/** Chooses for each part the cheapest kind of rule that removes exactly it. */
export function planRemovals(
  rules: readonly Removal[],
  keeps: readonly Keep[],
  toPage: Action,
  report: ReportGap,
): Plan {
  const nameKeeps = keeps.filter((rule): rule is NameKeep => typeof rule.keep === "object");
  const parts = listParts(rules, nameKeeps, report);
  const pairs = parts.filter(({ form }) => form !== "lastSegment");
  const always = pairs.filter(({ rule }) => !rule.when);
  const prefixes = always.filter(({ form }) => form === "prefix");
  const named = nameRules(always.filter(isPlain), report);
  const conditional = conditionalRules(pairs.filter(({ rule }) => rule.when));
  const exact = [...always.filter((part) => !isPlain(part)), ...named.leftOver];
  const byPage = [...conditional.leftOver, ...exact.filter(({ rule }) => rule.values?.some(isApproximate))];
  const tooComplex = (rule: string): void => report(rule, "tooComplex");
  // The page takes no request that a site makes of itself.
  for (const { rule } of conditional.leftOver) tooComplex(rule.name);

  const settled = new Set([...exact, ...byPage]);
  const sparing = [...new Set(parts.flatMap(({ sparedBy }) => sparedBy))];
  return {
    parts,
    keeps: sparing,
    bundles: [
      ...named.bundles,
      ...lastSegmentRules(
        parts.filter(({ form }) => form === "lastSegment"),
        report,
      ),
      ...exactRules(exact, PRIORITY.exact, ({ rule }) => tooComplex(rule.name)),
      ...crowdedRules(prefixes, toPage),
      ...conditional.bundles,
      ...conditionsByPageRules(byPage, PRIORITY.exactByPage, toPage, tooComplex),
    ],
    regularOnly: withoutPrefixedNames(
      pairs.filter((part) => !settled.has(part)),
      prefixes,
    ),
  };
}

/** The parts with a condition on a name that one of the `others` may remove first. */
export function dependingOn(parts: readonly Part[], others: readonly Part[]): Part[] {
  const removes = ({ form, text }: Part, name: string): boolean =>
    form === "prefix" ? name.startsWith(text) : name === text;
  const conditional = parts.filter(({ rule, form }) => rule.when && form !== "lastSegment");
  return conditional.filter(({ rule, place, text }) => {
    const names = (rule.when ?? [])
      .flat()
      .map(({ name }) => name)
      .filter((name) => name !== text);
    return others.some(
      (other) => names.some((name) => removes(other, name)) && sitesMayMeet(place.sites, other.place.sites),
    );
  });
}
