import { isKeepRule, isRemoveRule, isWrapperRule, type Names, type Rule } from "../engine/index.ts";
import { append, groupBy } from "../grouping.ts";
import type { ImportedList } from "./schema.ts";

// The importer merges a list's lines into few rules, and merges them anew at each update.
// So what the user turns off is one name on one site, which an update leaves recognisable.

/** One name of one of a list's rules, on one of its sites. */
export interface ListEntry {
  /** Like `remove ref on shop.example`. Entries that differ only in their paths or conditions share it. */
  readonly id: string;
  /** The entry as a rule of its own. */
  readonly rule: Rule;
}

const EVERY_SITE = "*";
/** Two versions of one list differ in a few entries. A fork or another list differs in more. */
const SHARED_BY_VERSIONS = 0.9;
/** No imported list has this many entries. It bounds the work on a settings file that was written by hand. */
export const MAX_ENTRIES = 500_000;

/** ClearURLs lists `?spm` beside `spm`, for links with a doubled question mark. To the user they are one name. */
const plainName = (name: string): string => name.replace(/^\?(?=[^?])/, "");

/** Splits `params: ["a", "b"]` into a rule for `a` and one for `b`. A rule without names, like a wrapper, stays whole. */
function splitByName(rule: Rule): (readonly [action: string, part: Rule])[] {
  const singly = ({ params = [], prefixes = [] }: Names): (readonly [string, Names])[] => [
    ...groupBy(prefixes, plainName).map((alike) => [`${plainName(alike[0])}*`, { prefixes: alike }] as const),
    ...groupBy(params, plainName).map((alike) => [plainName(alike[0]), { params: alike }] as const),
  ];
  if (isRemoveRule(rule)) {
    const { params, prefixes, lastSegment, ...rest } = rule;
    const parts = [...singly(rule), ...(lastSegment ? [[`/${lastSegment}`, { lastSegment }] as const] : [])];
    return parts.map(([name, part]) => [`remove ${name}`, { ...rest, ...part }]);
  }
  if (isKeepRule(rule)) {
    if (typeof rule.keep === "string") return [[`protect ${rule.keep}`, rule]];
    return singly(rule.keep).map(([name, keep]) => [`keep ${name}`, { ...rule, keep }]);
  }
  if (!isWrapperRule(rule)) return [["know", rule]];
  return [[`unwrap ${rule.unwrap.in === "param" ? rule.unwrap.names.join(",") : rule.unwrap.in}`, rule]];
}

/** The rule on those of its sites and hosts that pass the test, or null if none does. */
function onSites(rule: Rule, passes: (site: string) => boolean): Rule | null {
  const { sites, hosts, ...rest } = rule;
  if (!sites && !hosts) return passes(EVERY_SITE) ? rule : null;
  const [keptSites = [], keptHosts = []] = [sites?.filter(passes), hosts?.filter(passes)];
  if (keptSites.length + keptHosts.length === 0) return null;
  return {
    ...rest,
    ...(keptSites.length > 0 && { sites: keptSites }),
    ...(keptHosts.length > 0 && { hosts: keptHosts }),
  };
}

/** Lazy, because names times sites can be many. */
export function* entriesOf(rule: Rule): Generator<ListEntry> {
  for (const [action, { sites, hosts, ...part }] of splitByName(rule)) {
    if (!sites && !hosts) yield { id: `${action} on ${EVERY_SITE}`, rule: part };
    for (const site of sites ?? []) yield { id: `${action} on ${site}`, rule: { ...part, sites: [site] } };
    for (const host of hosts ?? []) yield { id: `${action} on ${host}`, rule: { ...part, hosts: [host] } };
  }
}

/** Undoes `splitByName`, because Chromium has room for few rules. */
function join(parts: readonly Rule[]): Rule[] {
  const [first] = parts;
  if (!first || parts.length === 1) return [...parts];
  const all = parts.map((part) => (isKeepRule(part) ? part.keep : part) as Names);
  const names = {
    params: all.flatMap(({ params = [] }) => params),
    prefixes: all.flatMap(({ prefixes = [] }) => prefixes),
  };
  return [isKeepRule(first) ? { ...first, keep: names } : { ...first, ...parts.at(-1), ...names }];
}

/** The list's rules, less the entries that the user turned off. */
export function enabledRules({ rules, disabledRules = [] }: ImportedList): readonly Rule[] {
  if (disabledRules.length === 0) return rules;
  const sitesByAction = new Map<string, string[]>();
  for (const id of disabledRules) {
    const on = id.lastIndexOf(" on ");
    append(sitesByAction, id.slice(0, on), id.slice(on + 4));
  }
  return rules.flatMap((rule) => {
    const parts = splitByName(rule).map(([action, part]) => {
      const off = sitesByAction.get(action);
      const isTouched = off && onSites(part, (site) => off.includes(site));
      return { isTouched, left: isTouched ? onSites(part, (site) => !off.includes(site)) : part };
    });
    if (!parts.some(({ isTouched }) => isTouched)) return rule;
    const left = (touched: boolean): Rule[] =>
      parts.flatMap((part) => (Boolean(part.isTouched) === touched && part.left) || []);
    return [...join(left(false)), ...left(true)];
  });
}

/** The popup names a change by its rule, so each rule goes by its list's name. */
export function namedList(name: string, rules: readonly Rule[]): ImportedList {
  return { name, rules: rules.map((rule) => ({ ...rule, name })) };
}

function entryIdsOf(rules: readonly Rule[]): Set<string> {
  const ids = new Set<string>();
  for (const rule of rules) for (const { id } of entriesOf(rule)) if (ids.add(id).size > MAX_ENTRIES) return ids;
  return ids;
}

/**
 * The stored list of which these rules are another version: the one of this name, or one with nearly the same entries.
 */
export function findSameList(
  lists: readonly ImportedList[],
  name: string | null,
  rules: readonly Rule[],
): ImportedList | undefined {
  const named = lists.find((list) => list.name === name);
  if (named || lists.length === 0) return named;
  const ids = entryIdsOf(rules);
  return lists.find((list) => {
    const others = [...entryIdsOf(list.rules)];
    return others.filter((id) => ids.has(id)).length >= SHARED_BY_VERSIONS * Math.max(ids.size, others.length);
  });
}

export function unusedName(wanted: string, lists: readonly ImportedList[]): string {
  let name = wanted;
  for (let count = 2; lists.some((list) => list.name === name); count++) name = `${wanted} (${count})`;
  return name;
}

/** The lists that the options page offers by name, at their makers' own addresses. */
export const KNOWN_LISTS = {
  adGuard: { name: "AdGuard URL Tracking filter", url: "https://filters.adtidy.org/extension/ublock/filters/17.txt" },
  clearUrls: { name: "ClearURLs", url: "https://rules2.clearurls.xyz/data.minify.json" },
} as const;
