import { exactRules } from "./exact-rules.ts";
import { ANY_REGULAR_QUERY } from "./name-rules.ts";
import { conditionsByPageRules, namesByPageRules } from "./page-rules.ts";
import type { Part } from "./parts.ts";
import { ANY_PLACE } from "./places.ts";
import { IRREGULAR_QUERY } from "./regex.ts";
import { regexesIn } from "./ruleset.ts";
import { type Action, ALLOW, type Bundle, type Draft, PRIORITY, removeParams } from "./types.ts";

// A query is irregular if it has a bare flag or an empty pair, which `removeParams` would rewrite.

/** The first hides this file's other rules from a regular query. The second keeps `removeParams` from any other. */
export const IRREGULAR_GUARDS: readonly Draft[] = [
  { priority: PRIORITY.regular, action: removeParams([]), condition: { regexFilter: ANY_REGULAR_QUERY } },
  { priority: PRIORITY.irregular, action: ALLOW, condition: { regexFilter: `^${ANY_PLACE}${IRREGULAR_QUERY}` } },
];

/** In case there is no room for all, global names come first, and a rule of a thousand names last. */
export function irregularByPageRules(
  parts: readonly Part[],
  toPage: Action,
  onTooLong: (rule: string) => void,
): Bundle[] {
  const pairs = parts.filter(({ form }) => form !== "lastSegment");
  const conditional = pairs.filter(({ rule }) => rule.when);
  const rankOf = ({ rule, place }: Part): number => (place.sites ? rule.params.length : 0);
  const others = pairs.filter(({ rule }) => !rule.when).sort((a, b) => rankOf(a) - rankOf(b));
  return [
    ...conditionsByPageRules(conditional, PRIORITY.irregularByPage, toPage, onTooLong),
    ...namesByPageRules(others, toPage, ({ rule }) => onTooLong(rule.name)),
  ];
}

/** Global and own names are cut on the spot, if that leaves `room` for the regexes that send the others to the page. */
export function irregularRules(
  parts: readonly Part[],
  room: number,
  toPage: Action,
  onTooLong: (rule: string) => void,
): Bundle[] {
  const byPage = new Set(parts.filter(({ rule, place }) => rule.when || (place.sites && rule.source !== "own")));
  const cut = parts.filter((part) => !byPage.has(part));
  const exact = exactRules(cut, PRIORITY.irregularExact, (part) => byPage.add(part));
  const preferred = [...exact, ...irregularByPageRules([...byPage], toPage, onTooLong)];
  const isAffordable = regexesIn(preferred.flatMap(({ drafts }) => drafts)) <= room;
  return isAffordable ? preferred : irregularByPageRules(parts, toPage, onTooLong);
}
