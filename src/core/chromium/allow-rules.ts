import type { Condition, Keep, NormalRule, Wrapper } from "../engine/index.ts";
import { LOCAL_SUFFIXES, percentEncode } from "../url/index.ts";
import { amongAnyPairs, inQuery, isApproximate, MAX_CONDITIONS, orders, widePair } from "./conditions.ts";
import { fits, UNESCAPED_PUNCTUATION, WITH_BARE_FLAG } from "./regex.ts";
import { ALLOW, type DnrRule, PRIORITY } from "./rule.ts";
import { ANY_PAGE, domainsOf, packQueries, scopesOf, type UrlScope } from "./scopes.ts";
import { keepsManyNames, type NameKeep } from "./trackers.ts";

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

/** `my_key` may arrive as `my%5Fkey`. These are the beginnings of such spellings: `my%5F` and `my%5f`. */
function escapedStarts(name: string): string[] {
  return [...name.matchAll(/[^a-zA-Z\d]/gu)].flatMap(({ 0: mark, index }) =>
    escapesOf(mark).map((end) => asSent(name.slice(0, index)) + end),
  );
}

/** For `a&b`: `a=*&b=` and `b=*&a=`, and whatever an escaped name or value could look like. */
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

/** Each of `queries` is a filter that starts at a pair's name. Without them, the scope alone decides. */
function allowByFilter(scope: UrlScope, priority: number, queries: readonly string[] | null): DnrRule[] {
  const { sites, dots, excluded } = scope;
  const hosts = sites && dots !== null && sites.length <= MAX_FILTERED_HOSTS ? sites : [null];
  const paths = scope.paths?.map((path) => path.replace(/[|^]/g, "*").replace(/^\*(?!\/)/, "/*")) ?? [""];
  return hosts.flatMap((host) => {
    const filters = paths.flatMap((path) => {
      // Behind `://`, the next slash starts the path.
      const lead = host ? `^${host}*${path}` : path && `://*${path}`;
      if (!queries) return lead === "" || lead.endsWith("*") ? lead : `${lead}?`;
      return queries.flatMap((query) => [`${lead}?${query}`, lead ? `${lead}?*&${query}` : `&${query}`]);
    });
    const domains = domainsOf({ sites: host ? [host] : sites, excluded });
    return [...new Set(filters.map((filter) => filter.replace(/\*+/g, "*")))].map((urlFilter) => ({
      priority,
      action: ALLOW,
      condition: { ...domains, ...(urlFilter && { urlFilter }) },
    }));
  });
}

const allowInScope = (rule: NormalRule, priority: number): DnrRule[] =>
  scopesOf(rule).flatMap((scope) => allowByFilter(scope, priority, rule.when?.flatMap(filtersFor) ?? null));

const needsRegex = (all: readonly Condition[]): boolean => all.some(({ value }) => value && isApproximate(value));

/** For `{token}` and `{domain}`, which no filter can tell from other values. Null if they do not fit into regexes. */
function allowByRegex(rule: Keep, priority: number): DnrRule[] | null {
  const when = rule.when?.filter(needsRegex) ?? [];
  const alternatives = when.flatMap((all) => amongAnyPairs(all.map(widePair)));
  const escaped = when.flat().flatMap(({ name }) => escapedStarts(name));
  const rules = scopesOf(rule).flatMap((scope) => [
    ...packQueries(scope, alternatives, inQuery).map((condition) => ({ priority, action: ALLOW, condition })),
    ...allowByFilter(scope, priority, escaped),
  ]);
  return rules.every(fits) ? rules : null;
}

function inCaseOf({ anyCase }: Keep, rules: DnrRule[]): DnrRule[] {
  if (!anyCase) return rules;
  return rules.map((rule) => ({ ...rule, condition: { ...rule.condition, isUrlFilterCaseSensitive: false } }));
}

const AFTER_SCHEME = "^[^/]*//(?:[^/]*@)?";
/** The addresses of `isLocalHost` that are not domains. */
const LOCAL_HOSTS = [
  "[^./:[]+\\.?[:/]",
  "(?:(?:0|10|127)\\.\\d+|192\\.168|169\\.254)\\.\\d+\\.\\d+[:/]",
  "(?:172\\.(?:1[6-9]|2\\d|3[01])|100\\.(?:6[4-9]|[7-9]\\d|1[01]\\d|12[0-7]))\\.\\d+\\.\\d+[:/]",
  "\\[(?:::1?\\]|f[cd][0-9a-f][0-9a-f]:|fe[89ab][0-9a-f]:)",
];

function localRules(priority: number): DnrRule[] {
  const conditions = [
    { requestDomains: LOCAL_SUFFIXES },
    ...LOCAL_HOSTS.map((host) => ({ regexFilter: AFTER_SCHEME + host })),
  ];
  return conditions.map((condition) => ({ priority, action: ALLOW, condition }));
}

export const isSignature = ({ source, exceptAtEnd }: Keep): boolean =>
  source === "builtIn" && exceptAtEnd !== undefined;

export function keepAllRules(rule: Keep): DnrRule[] {
  if (rule.onlyLocal) return localRules(PRIORITY.keepAll);
  // A rule with a condition stands below `unwrap`, because wrappers often sign their own links.
  let priority: number = PRIORITY.keepAll;
  if (rule.when) priority = isSignature(rule) ? PRIORITY.signed : PRIORITY.guard;
  const byRegex = allowByRegex(rule, priority);
  const when = byRegex && rule.when ? rule.when.filter((all) => !needsRegex(all)) : rule.when;
  return inCaseOf(rule, [...(byRegex ?? []), ...allowInScope({ ...rule, when }, priority)]);
}

/** A wrapper that is not skipped must arrive whole: it may sign or count its own parameters. */
export function wholeWrapperRules(rule: Wrapper): DnrRule[] {
  const when =
    rule.unwrap.in === "param"
      ? rule.unwrap.names.flatMap((name) => (rule.when ?? [[]]).map((all) => [{ name, value: null }, ...all]))
      : rule.when;
  return allowInScope({ ...rule, when }, PRIORITY.guard);
}

/** None of these may be a regex rule, because `besideKeptName` would hide it whenever it changes nothing. */
export function keptNameRules(rule: NameKeep): DnrRule[] {
  if (rule.when || keepsManyNames(rule)) return inCaseOf(rule, allowInScope(rule, PRIORITY.keptName));
  const { params, prefixes } = rule.keep;
  const queries = [
    ...params.map((name) => `${asSent(name)}^`),
    ...prefixes.map(asSent),
    ...[...params, ...prefixes].flatMap(escapedStarts),
  ];
  return inCaseOf(
    rule,
    scopesOf(rule).flatMap((scope) => allowByFilter(scope, PRIORITY.keptName, queries)),
  );
}

export const GUARDS: readonly DnrRule[] = [
  // `%73ig=` is `sig=`. A name with an escaped letter or digit could be any name that a keep rule looks for.
  {
    priority: PRIORITY.guard,
    action: ALLOW,
    condition: { regexFilter: `^${ANY_PAGE}${inQuery("[^=&#]*%(?i:3\\d|[46][1-9a-f]|[57][0-9a])")}` },
  },
  { priority: PRIORITY.bareFlag, action: ALLOW, condition: { regexFilter: `^${ANY_PAGE}${WITH_BARE_FLAG}` } },
];
