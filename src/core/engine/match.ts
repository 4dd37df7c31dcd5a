import { decodeQueryText, type Link, locate, MAX_URL_LENGTH, type Pair, pathOf, splitPairs } from "../url/index.ts";
import { keyAt, prefixKey } from "./rules/keys.ts";
import type { Condition, Keep, NormalRule, Removal, Shape, ShortLink, Wrapper } from "./rules/model.ts";
import { MAX_PAGE_PATH_LENGTH } from "./rules/page-pattern.ts";
import type { Indexed, RuleIndex, RuleTable } from "./rules/rule-index.ts";
import { matchesValue } from "./rules/scope.ts";
import type { Change } from "./types.ts";

// Step 1 of a cleaning: which rules apply to a URL. It does not ask which of them wins.

interface ParsedUrl {
  readonly link: Link;
  /** What rules' paths are matched against: the link's path, less what `pathChanges` have cut from it. */
  readonly path: string;
  /** The query's. */
  readonly pairs: readonly Pair[];
}

export interface Match extends ParsedUrl {
  readonly pathChanges: readonly Change[];
  /** The built-in and the user's own rules for this host. */
  readonly tables: readonly RuleTable[];
  readonly listTables: readonly RuleTable[];
  /** Built-in and own ones come before a list's. */
  readonly wrappers: readonly Wrapper[];
  /** The keep rules that can stop any removal. `narrowKeepsOf` gives the others. */
  readonly keeps: readonly Keep[];
}

export const valueOfPair = ({ url }: Link, { nameEnd, end }: Pair): string =>
  decodeQueryText(url.slice(nameEnd + 1, end));

export function meetsConditions({ when }: NormalRule, link: Link, pairs: readonly Pair[]): boolean {
  if (!when) return true;
  const isMetBy = (pair: Pair, { name, value }: Condition): boolean =>
    pair.name === name && pair.nameEnd < pair.end && (value === null || matchesValue(valueOfPair(link, pair), value));
  return when.some((all) => all.every((condition) => pairs.some((pair) => isMetBy(pair, condition))));
}

function applies({ rule, fits }: Indexed<NormalRule>, { link, path, pairs }: ParsedUrl): boolean {
  return (!fits || fits(link.host, path)) && meetsConditions(rule, link, pairs);
}

function applying<Kind extends NormalRule>(entries: readonly Indexed<Kind>[], url: ParsedUrl): Kind[] {
  return entries.filter((entry) => applies(entry, url)).map(({ rule }) => rule);
}

const NO_CHANGES: readonly Change[] = [];

function addOnce<Item>(items: Item[], item: Item): void {
  if (!items.includes(item)) items.push(item);
}

/** Null unless the URL is a valid http or https one. */
export function matchUrl(index: RuleIndex, url: string): Match | null {
  const link = url.length <= MAX_URL_LENGTH ? locate(url) : null;
  if (!link) return null;
  const { host, pathStart, pathEnd, queryEnd } = link;
  const pairs = pathEnd < queryEnd ? splitPairs(url, pathEnd + 1, queryEnd) : [];
  const tables = index.tablesFor(host);
  const listTables = index.listTablesFor(host);

  const wrappers: Wrapper[] = [];
  const keeps: Keep[] = [];
  const match = { link, path: pathOf(link), pathChanges: NO_CHANGES, pairs, tables, listTables, wrappers, keeps };
  // Each rule is checked once, however often its parameter is repeated.
  const candidates: Indexed<Wrapper | Keep>[] = [];
  for (const table of listTables.length > 0 ? [...tables, ...listTables] : tables) {
    for (const entry of table.onAnyPath) candidates.push(entry);
    const onPath = table.byPath.size > 0 && table.byPath.get(keyAt(url, pathStart + 1, pathEnd));
    if (onPath) for (const entry of onPath) candidates.push(entry);
    for (const pair of pairs) {
      const named = table.byParameter.size > 0 && pair.nameEnd < pair.end && table.byParameter.get(pair.name);
      if (named) for (const entry of named) addOnce(candidates, entry);
    }
  }
  for (const entry of candidates) {
    if (!applies(entry, match)) continue;
    if (entry.rule.type === "wrapper") addOnce(wrappers, entry.rule);
    else addOnce(keeps, entry.rule);
  }
  return match;
}

/** The keep rules that hold only against recipient ids, unwrapping, lists or guesses. */
export function narrowKeepsOf(match: Match): Keep[] {
  return [...match.tables, ...match.listTables].flatMap(({ narrowKeeps }) => applying(narrowKeeps, match));
}

const matchesAnyValue = (value: string, patterns: readonly string[]): boolean =>
  patterns.some((pattern) => matchesValue(value, pattern));

function hasPrefix(name: string, { start, rule }: Indexed<Removal>): boolean {
  if (start === "") return true;
  return name.startsWith(start) || (rule.anyCase === true && name.slice(0, start.length).toLowerCase() === start);
}

/** Lets the keep rules of step 2 overrule a removal that applies. `offset` is where a query's pair starts, else 0. */
export interface Veto {
  forbids(rule: Removal, name: string, offset: number): boolean;
}

/** Finds the removals of a list of pairs. They may be a fragment's, and a rule's `when` then looks at those. */
export class RemovalFinder {
  readonly #match: Match;
  readonly #pairs: readonly Pair[];
  readonly #veto: Veto;
  /** Checking a long path or a condition anew for each of many pairs would take quadratic time. */
  #inScope: Map<Indexed<Removal>, boolean> | undefined;

  constructor(match: Match, pairs: readonly Pair[], veto: Veto) {
    this.#match = match;
    this.#pairs = pairs;
    this.#veto = veto;
  }

  /** The first rule that applies and is not vetoed: a site's before the global ones, and a name before a prefix. */
  find(pair: Pair, tables: readonly RuleTable[]): Removal | undefined {
    const { name } = pair;
    for (const { removalsByName, removalsByPrefix, shortPrefixes } of tables) {
      const rule =
        this.#first(removalsByName.get(name), pair) ??
        this.#first(removalsByPrefix.size > 0 ? removalsByPrefix.get(prefixKey(name)) : undefined, pair) ??
        this.#first(shortPrefixes, pair);
      if (rule) return rule;
    }
    return undefined;
  }

  #first(entries: readonly Indexed<Removal>[] | undefined, pair: Pair): Removal | undefined {
    if (entries?.length) for (const entry of entries) if (this.#removes(entry, pair)) return entry.rule;
    return undefined;
  }

  #removes(entry: Indexed<Removal>, pair: Pair): boolean {
    if (!hasPrefix(pair.name, entry)) return false;
    const { link, path, pairs: query } = this.#match;
    const { values, sites, when } = entry.rule;
    const isQuery = this.#pairs === query;
    // In `#/list?s=1`, a site's short name like `s` may be the app's own state. A rule with a condition knows better.
    if (!isQuery && sites && !when) return false;
    if (values && !matchesAnyValue(valueOfPair(link, pair), values)) return false;
    if (entry.fits || when) {
      this.#inScope ??= new Map();
      const isInScope = this.#inScope.get(entry) ?? applies(entry, { link, path, pairs: this.#pairs });
      this.#inScope.set(entry, isInScope);
      if (!isInScope) return false;
    }
    return !this.#veto.forbids(entry.rule, pair.name, isQuery ? pair.start : 0);
  }
}

/** The removals that apply and cut a last path segment. */
export function lastSegmentRemovalsOf(match: Match, tables: readonly RuleTable[], segment: string): Removal[] {
  const naming = ({ start }: Indexed<Removal>): boolean => segment.startsWith(start);
  return tables.flatMap(({ lastSegments }) => applying(lastSegments.filter(naming), match));
}

/** A page's shape, and the pattern that its path matches. */
export interface ShapeMatch {
  readonly shape: Shape;
  readonly page: RegExp;
}

/** A list only adds removals. Its shapes and short links would stop guesses, so they are never looked up. */
export function shapeOf(match: Match): ShapeMatch | undefined {
  if (match.path.length > MAX_PAGE_PATH_LENGTH) return undefined;
  for (const { shapes } of match.tables) {
    for (const entry of shapes) {
      const page = applies(entry, match) && entry.pages.find((pattern) => pattern.test(match.path));
      if (page) return { shape: entry.rule, page };
    }
  }
  return undefined;
}

export function shortLinkOf(match: Match): ShortLink | undefined {
  // A shortener's home page hides nothing.
  if (match.path === "/" && match.pairs.length === 0) return undefined;
  for (const { shortLinks } of match.tables)
    for (const entry of shortLinks) if (applies(entry, match)) return entry.rule;
  return undefined;
}

/** A mail wrapper has no page of its own, even if cut short to `safelinks.protection.outlook.com/?data=05`. */
export function isMailWrapper(match: Match): boolean {
  return match.tables.some(({ mailWrappers }) => applying(mailWrappers, match).length > 0);
}
