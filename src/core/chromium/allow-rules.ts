import type { Condition, Keep, NormalRule, Wrapper } from "../engine/index.ts";
import { LOCAL_SUFFIXES } from "../url/index.ts";
import { amongAnyPairs, inQuery, isApproximate, MAX_CONDITIONS, orders, widePair } from "./conditions.ts";
import { keepsManyNames, type NameKeep } from "./parts.ts";
import { ANY_PLACE, type Place, packQueries, placesOf } from "./places.ts";
import { percentEncode, UNESCAPED_PUNCTUATION } from "./regex.ts";
import { ALLOW, type Draft, domainsOf, PRIORITY, type ReportGap } from "./types.ts";

// An allow rule that matches too much only leaves a tracker in. So these are urlFilters, which cost no regex, although
// they cannot tell where a path starts or ends.

/** Beyond this, exact hosts are not worth a filter each, and their subdomains are spared too. */
const MAX_FILTERED_HOSTS = 8;

/** Text as a browser sends it, with `*` for what a filter cannot hold. */
function asSent(text: string): string {
  return text.replace(/[^\w.~-]/gu, (character) =>
    UNESCAPED_PUNCTUATION.test(character) && !"*^|".includes(character) ? character : "*",
  );
}

const escapesOf = (character: string): string[] => [percentEncode(character), percentEncode(character).toLowerCase()];

/** The name up to each of its punctuation marks, with that mark escaped. */
function escapedStarts(name: string): string[] {
  return [...name.matchAll(/[^a-zA-Z\d]/gu)].flatMap(({ 0: mark, index }) =>
    escapesOf(mark).map((end) => asSent(name.slice(0, index)) + end),
  );
}

/** Filters for a query that meets all these conditions, from the first of its names on. */
function filtersFor(all: readonly Condition[]): string[] {
  const conditions = all
    .slice(0, MAX_CONDITIONS)
    .map(({ name, value }) => ({ name, value: value === null || isApproximate(value) ? "*" : value }));
  const pairs = conditions.map(({ name, value }) => `${asSent(name)}=${asSent(value)}`.replace(/\*+$/, ""));
  const escaped = conditions.flatMap(({ name, value }) => [
    ...escapedStarts(name),
    ...[...new Set(value.replaceAll("*", ""))].flatMap(escapesOf).map((end) => `${asSent(name)}=*${end}`),
  ]);
  return [...orders(pairs).map((order) => order.join("*&")), ...escaped];
}

/** `queries` start at a pair's name. Without them, any query or none will do. */
function allowByFilter(place: Place, priority: number, queries: readonly string[] | null): Draft[] {
  const { sites, dots, excluded } = place;
  const hosts = sites && dots !== null && sites.length <= MAX_FILTERED_HOSTS ? sites : [null];
  const paths = place.paths?.map((path) => path.replace(/[|^]/g, "*").replace(/^\*(?!\/)/, "/*")) ?? [""];
  return hosts.flatMap((host) => {
    const filters = paths.flatMap((path) => {
      // Behind `://`, the next slash starts the path.
      const lead = host ? `^${host}*${path}` : path && `://*${path}`;
      if (!queries) return lead === "" || lead.endsWith("*") ? lead : `${lead}?`;
      return queries.flatMap((query) => [`${lead}?${query}`, lead ? `${lead}?*&${query}` : `&${query}`]);
    });
    const domains = domainsOf(host ? [host] : sites, excluded);
    return [...new Set(filters.map((filter) => filter.replace(/\*+/g, "*")))].map((urlFilter) => ({
      priority,
      action: ALLOW,
      condition: { ...domains, ...(urlFilter && { urlFilter }) },
    }));
  });
}

const allowInScope = (rule: NormalRule, priority: number): Draft[] =>
  placesOf(rule).flatMap((place) => allowByFilter(place, priority, rule.when?.flatMap(filtersFor) ?? null));

const needsRegex = (all: readonly Condition[]): boolean => all.some(({ value }) => value && isApproximate(value));

/** For `{token}` and `{domain}`, which no filter can tell from other values. Null if they do not fit into regexes. */
function allowByRegex(rule: Keep, priority: number): Draft[] | null {
  const when = rule.when?.filter(needsRegex) ?? [];
  const alternatives = when.flatMap((all) => amongAnyPairs(all.map(widePair)));
  const escaped = when.flat().flatMap(({ name }) => escapedStarts(name));
  let isWhole = true;
  const drafts = placesOf(rule).flatMap((place) => [
    ...packQueries(place, alternatives, inQuery, () => {
      isWhole = false;
    }).map((regexFilter) => ({
      priority,
      action: ALLOW,
      condition: { ...domainsOf(place.sites, place.excluded), regexFilter },
    })),
    ...allowByFilter(place, priority, escaped),
  ]);
  return isWhole ? drafts : null;
}

function inCaseOf({ anyCase }: Keep, drafts: Draft[]): Draft[] {
  if (!anyCase) return drafts;
  return drafts.map((draft) => ({ ...draft, condition: { ...draft.condition, isUrlFilterCaseSensitive: false } }));
}

const AFTER_SCHEME = "^[^/]*//(?:[^/]*@)?";
/** The addresses of `isLocalHost` that are not domains. */
const LOCAL_HOSTS = [
  "[^./:[]+\\.?[:/]",
  "(?:(?:0|10|127)\\.\\d+|192\\.168|169\\.254)\\.\\d+\\.\\d+[:/]",
  "(?:172\\.(?:1[6-9]|2\\d|3[01])|100\\.(?:6[4-9]|[7-9]\\d|1[01]\\d|12[0-7]))\\.\\d+\\.\\d+[:/]",
  "\\[(?:::1?\\]|f[cd][0-9a-f][0-9a-f]:|fe[89ab][0-9a-f]:)",
];

function localRules(priority: number): Draft[] {
  const conditions = [
    { requestDomains: LOCAL_SUFFIXES },
    ...LOCAL_HOSTS.map((host) => ({ regexFilter: AFTER_SCHEME + host })),
  ];
  return conditions.map((condition) => ({ priority, action: ALLOW, condition }));
}

export function keepAllRules(rule: Keep, priority: number, report: ReportGap): Draft[] {
  if (rule.onlyLocal) return localRules(priority);
  const byRegex = allowByRegex(rule, priority);
  const hasManyHosts = (rule.hosts?.length ?? 0) > MAX_FILTERED_HOSTS;
  if (!byRegex || hasManyHosts || rule.when?.some((all) => all.length > MAX_CONDITIONS)) report(rule.name, "keepsMore");
  const when = byRegex && rule.when ? rule.when.filter((all) => !needsRegex(all)) : rule.when;
  return inCaseOf(rule, [...(byRegex ?? []), ...allowInScope({ ...rule, when }, priority)]);
}

/** A wrapper that is not skipped must arrive whole: it may sign or count its own parameters. */
export function wholeWrapperRules(rule: Wrapper, priority: number): Draft[] {
  const { unwrap: target } = rule;
  const when =
    target.in === "param"
      ? target.names.flatMap((name) => (rule.when ?? [[]]).map((all) => [{ name, value: null }, ...all]))
      : rule.when;
  return allowInScope({ ...rule, when }, priority);
}

/**
 * No condition says "not here", so a URL in which the rule keeps a name is let through whole.
 * None of these may be a regex rule, which `besideKeptNameRules` would hide.
 */
export function keptNameRules(rule: NameKeep, priority: number): Draft[] {
  if (rule.when || keepsManyNames(rule)) return inCaseOf(rule, allowInScope(rule, priority));
  const { params, prefixes } = rule.keep;
  const queries = [
    ...params.map((name) => `${asSent(name)}^`),
    ...prefixes.map(asSent),
    ...[...params, ...prefixes].flatMap(escapedStarts),
  ];
  return inCaseOf(
    rule,
    placesOf(rule).flatMap((place) => allowByFilter(place, priority, queries)),
  );
}

/** A name with an escaped letter or digit could be any name that a keep rule looks for. */
export const ESCAPED_NAME_GUARD: Draft = {
  priority: PRIORITY.guard,
  action: ALLOW,
  condition: { regexFilter: `^${ANY_PLACE}${inQuery("[^=&#]*%(?i:3\\d|[46][1-9a-f]|[57][0-9a])")}` },
};
