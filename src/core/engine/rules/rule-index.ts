import { append } from "../../grouping.ts";
import { codeAt, isLocalHost } from "../../url/index.ts";
import { extend, hashOf, NO_KEY, pathKey, prefixKey } from "./keys.ts";
import {
  isFromList,
  isNotFromList,
  type Keep,
  type NormalRule,
  type Removal,
  type Shape,
  type ShortLink,
  type Wrapper,
} from "./model.ts";
import { compilePagePattern } from "./page-pattern.ts";
import { type Prefilter, prefilterOf } from "./prefilter.ts";
import { isOnSite, matchesPieces } from "./scope.ts";
import { withoutTitles } from "./titles.ts";

// Finds the few rules that may apply to a URL, at a cost that does not grow with the number of rules.

export interface Indexed<Kind extends NormalRule> {
  readonly rule: Kind;
  /** For a removal of a prefix or a last segment: the text that it starts with. */
  readonly start: string;
  /** Checks the rest of the scope, once the index has matched `sites`. Null if there is no more to it. */
  readonly fits: ((host: string, path: string) => boolean) | null;
}

/** The rules of one site, or the global ones. */
export interface RuleTable {
  readonly removalsByName: Map<string, Indexed<Removal>[]>;
  /** By `prefixKey`. */
  readonly removalsByPrefix: Map<number, Indexed<Removal>[]>;
  /** Prefixes of one or two characters, which have no key. */
  readonly shortPrefixes: Indexed<Removal>[];
  readonly lastSegments: Indexed<Removal>[];
  /** Wrappers and keep rules that need a parameter, like `url` or `sig`. */
  readonly byParameter: Map<string, Indexed<Wrapper | Keep>[]>;
  /** The other wrappers and keep rules, by `pathKey`. */
  readonly byPath: Map<number, Indexed<Wrapper | Keep>[]>;
  /** Those whose path has no key, like `/a*` or `*login*`. */
  readonly onAnyPath: Indexed<Wrapper | Keep>[];
  /** Keep rules that never stop an ordinary removal. They are many, so they are read only when one could matter. */
  readonly narrowKeeps: Indexed<Keep>[];
  readonly shapes: (Indexed<Shape> & { readonly pages: readonly RegExp[] })[];
  readonly shortLinks: Indexed<ShortLink>[];
  /** These are also in `byParameter`. Here they are found when that parameter is missing, as in a link that was cut short. */
  readonly mailWrappers: Indexed<Wrapper>[];
}

/** The tables that apply to a host: its own first, then its parents', then the global one. */
type TablesFor = (host: string) => readonly RuleTable[];

export interface RuleIndex {
  readonly mayChange: Prefilter;
  readonly tablesFor: TablesFor;
  /** Lists stand apart, because they get only what all other rules have left. */
  readonly listTablesFor: TablesFor;
}

function indexed<Kind extends NormalRule>(rule: Kind, start = "", paths = rule.paths): Indexed<Kind> {
  const { sites, hosts, exceptSites } = rule;
  const { onlyLocal, anyCase, notInTitles }: Partial<Keep> = rule.type === "keep" ? rule : {};
  if (!paths && !hosts?.length && exceptSites.length === 0 && !onlyLocal) return { rule, start, fits: null };
  const patterns = paths?.map((pattern) => pattern.split("*"));

  function fitsHost(host: string): boolean {
    if (exceptSites.some((site) => isOnSite(host, site)) || (onlyLocal && !isLocalHost(host))) return false;
    return !hosts?.length || hosts.includes(host) || Boolean(sites?.some((site) => isOnSite(host, site)));
  }

  function fitsPath(path: string): boolean {
    const text = anyCase ? path.toLowerCase() : path;
    return !patterns || patterns.some((pieces) => matchesPieces(text, pieces));
  }

  return {
    rule,
    start,
    fits: (host, path) => fitsPath(path) && fitsHost(host) && (!notInTitles || fitsPath(withoutTitles(path))),
  };
}

function addByPath({ byPath, onAnyPath }: RuleTable, rule: Wrapper | Keep): void {
  if (!rule.paths) onAnyPath.push(indexed(rule));
  for (const pattern of rule.paths ?? []) {
    const key = pathKey(pattern);
    if (key === NO_KEY) onAnyPath.push(indexed(rule, "", [pattern]));
    else append(byPath, key, indexed(rule, "", [pattern]));
  }
}

function addRemoval(table: RuleTable, rule: Removal): void {
  const entry = indexed(rule);
  for (const name of rule.params) append(table.removalsByName, name, entry);
  for (const prefix of rule.prefixes) {
    const key = prefixKey(prefix);
    if (key === NO_KEY) table.shortPrefixes.push(indexed(rule, prefix));
    else append(table.removalsByPrefix, key, indexed(rule, prefix));
  }
  if (rule.lastSegment) table.lastSegments.push(indexed(rule, rule.lastSegment));
}

function addRule(table: RuleTable, rule: NormalRule): void {
  switch (rule.type) {
    case "remove":
      addRemoval(table, rule);
      return;
    case "keep":
      if (rule.against !== "all" || rule.keep === "recipient" || rule.keep === "wrappers")
        table.narrowKeeps.push(indexed(rule));
      else if (rule.when) for (const [first] of rule.when) append(table.byParameter, first?.name ?? "", indexed(rule));
      else addByPath(table, rule);
      return;
    case "wrapper":
      if (rule.kind === "mail") table.mailWrappers.push(indexed(rule));
      if (rule.unwrap.in === "param")
        for (const name of rule.unwrap.names) append(table.byParameter, name, indexed(rule));
      else addByPath(table, rule);
      return;
    case "shape":
      table.shapes.push({ ...indexed(rule), pages: rule.pages.map(compilePagePattern) });
      return;
    case "shortLink":
      table.shortLinks.push(indexed(rule));
  }
}

function tableOf(rules: readonly NormalRule[]): RuleTable {
  const table: RuleTable = {
    removalsByName: new Map(),
    removalsByPrefix: new Map(),
    shortPrefixes: [],
    lastSegments: [],
    byParameter: new Map(),
    byPath: new Map(),
    onAnyPath: [],
    narrowKeeps: [],
    shapes: [],
    shortLinks: [],
    mailWrappers: [],
  };
  for (const rule of rules) addRule(table, rule);
  return table;
}

const DOT = 46;
const SLOT_MASK = 0xffff;
const NO_TABLES: readonly RuleTable[] = [];

function indexByHost(rules: readonly NormalRule[]): TablesFor {
  if (rules.length === 0) return () => NO_TABLES;
  const globalOnly = [tableOf(rules.filter((rule) => !rule.sites))];
  const rulesBySite = new Map<string, NormalRule[]>();
  for (const rule of rules)
    for (const site of [...(rule.sites ?? []), ...(rule.hosts ?? [])]) append(rulesBySite, site, rule);
  // Hashed from the end, so that one pass over `www.shop.example` tries `example`, `shop.example` and the whole host.
  const mayBeSite = new Uint8Array(SLOT_MASK + 1);
  for (const site of rulesBySite.keys()) mayBeSite[hashOf([...site].reverse().join("")) & SLOT_MASK] = 1;
  // Most sites are never visited, so a site's table is built when it is first needed.
  const tablesBySite = new Map<string, readonly RuleTable[]>();

  function tablesOfSite(site: string, parents: readonly RuleTable[]): readonly RuleTable[] {
    const built = tablesBySite.get(site);
    if (built) return built;
    const siteRules = rulesBySite.get(site);
    if (!siteRules) return parents;
    const tables = [tableOf(siteRules), ...parents];
    tablesBySite.set(site, tables);
    return tables;
  }

  return (host) => {
    let tables: readonly RuleTable[] = globalOnly;
    let hash = 0;
    for (let index = host.length - 1; index >= -1; index--) {
      const code = index < 0 ? DOT : codeAt(host, index);
      if (code === DOT && mayBeSite[hash & SLOT_MASK]) tables = tablesOfSite(host.slice(index + 1), tables);
      hash = extend(hash, code);
    }
    return tables;
  };
}

export function indexRules(rules: readonly NormalRule[]): RuleIndex {
  return {
    mayChange: prefilterOf(rules),
    tablesFor: indexByHost(rules.filter(isNotFromList)),
    listTablesFor: indexByHost(rules.filter(isFromList)),
  };
}
