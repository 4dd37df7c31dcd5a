import { decodeQueryText, type Link, type Pair, pathOf, splitPairs } from "../url/index.ts";
import { appendedFrom, type Remover, spares } from "./keeps.ts";
import { keyAt } from "./rules/keys.ts";
import type { Condition, Keep, NormalRule, Removal, Shape, ShortLink, Wrapper } from "./rules/model.ts";
import { MAX_PAGE_PATH_LENGTH } from "./rules/page-pattern.ts";
import type { RuleIndex, UnlistedSwitches } from "./rules/rule-index.ts";
import { type Bucket, type Entry, findName, type Prefix, type RuleTable, TRIGGER_MASK } from "./rules/rule-table.ts";
import { matchesValue } from "./rules/values.ts";

const LONG_PATH = 500;

function hasPrefix(name: string, { text, entry }: Prefix): boolean {
  return name.startsWith(text) || (entry.rule.anyCase && name.slice(0, text.length).toLowerCase() === text);
}

function addOnce<Item>(items: Item[], item: Item): void {
  if (!items.includes(item)) items.push(item);
}

/** A page's shape, and the pattern that its path matches. */
interface ShapeMatch {
  readonly shape: Shape;
  readonly page: RegExp;
}

/** One parsed URL, and the rules that apply to it. */
export class Match {
  readonly link: Link;
  readonly switches: UnlistedSwitches;
  readonly pairs: readonly Pair[];
  readonly wrappers: Entry<Wrapper>[] = [];
  readonly lastSegments: Entry<Removal>[] = [];
  /** Shortened as parts of it are cut. */
  path: string;
  readonly #tables: readonly RuleTable[];
  /** A list only adds removals. Its page shapes and short links would stop guesses, so they are never looked up. */
  readonly #listTables: readonly RuleTable[];
  readonly #removesRecipients: boolean;
  #keeps: Entry<Keep>[] = [];
  /** For the keep rules that have `exceptAtEnd`: the offset at which they end. */
  #keptUpTo: Map<Keep, number> | undefined;
  #shape: ShapeMatch | undefined;
  #lazyKeeps: Entry<Keep>[] | undefined;
  /** Judging a long path or a condition anew for each of many pairs would take quadratic time. */
  #longPath: Map<Entry<NormalRule>, { length: number; fits: boolean }> | undefined;
  #conditions: Map<Entry<NormalRule>, { pairs: readonly Pair[]; holds: boolean }> | undefined;

  constructor(link: Link, index: RuleIndex, removesRecipients: boolean) {
    const { url, pathEnd, queryEnd } = link;
    this.link = link;
    this.switches = index.switches;
    this.pairs = pathEnd < queryEnd ? splitPairs(url, pathEnd + 1, queryEnd) : [];
    this.path = pathOf(link);
    this.#tables = index.tablesFor(link.host);
    this.#listTables = index.listTablesFor(link.host);
    this.#removesRecipients = removesRecipients;
    for (const table of this.#tables) this.#collectFrom(table);
    for (const table of this.#listTables) this.#collectFrom(table);
  }

  #collectFrom(table: RuleTable): void {
    const { byPath, everyPath, mayTrigger } = table;
    const { url, pathStart, pathEnd } = this.link;
    if (everyPath.removals.length > 0) this.lastSegments.push(...everyPath.removals);
    this.#collect(everyPath);
    this.#collect(byPath.get(keyAt(url, pathStart + 1, pathEnd)));
    for (const { name, hash, nameEnd, end } of this.pairs)
      if (mayTrigger[hash & TRIGGER_MASK] && nameEnd < end) this.#collect(findName(table, name, hash));
  }

  #collect(bucket: Bucket | undefined): void {
    if (!bucket) return;
    for (const entry of bucket.wrappers) if (this.#inScope(entry)) addOnce(this.wrappers, entry);
    for (const entry of bucket.keeps) if (this.#inScope(entry)) addOnce(this.#keeps, entry);
  }

  #inScope(entry: Entry<NormalRule>, pairs = this.pairs): boolean {
    if (!this.#fits(entry)) return false;
    if (!entry.when) return true;
    this.#conditions ??= new Map();
    const known = this.#conditions.get(entry);
    const holds = known?.pairs === pairs ? known.holds : this.#holds(entry, pairs);
    this.#conditions.set(entry, { pairs, holds });
    return holds;
  }

  #fits(entry: Entry<NormalRule>): boolean {
    const { path } = this;
    if (path.length < LONG_PATH) return entry.fits(this.link.host, path);
    this.#longPath ??= new Map();
    const known = this.#longPath.get(entry);
    const fits = known?.length === path.length ? known.fits : entry.fits(this.link.host, path);
    this.#longPath.set(entry, { length: path.length, fits });
    return fits;
  }

  #holds({ when }: Entry<NormalRule>, pairs: readonly Pair[]): boolean {
    const isMet = ({ name, value }: Condition): boolean =>
      pairs.some(
        (pair) =>
          pair.name === name && pair.nameEnd < pair.end && (value === null || matchesValue(this.valueOf(pair), value)),
      );
    return when?.some((all) => all.every(isMet)) ?? true;
  }

  #lazy(): Entry<Keep>[] {
    this.#lazyKeeps ??= [...this.#tables, ...this.#listTables].flatMap(({ lazyKeeps }) =>
      lazyKeeps.filter((entry) => this.#inScope(entry)),
    );
    return this.#lazyKeeps;
  }

  valueOf({ nameEnd, end }: Pair): string {
    return decodeQueryText(this.link.url.slice(nameEnd + 1, end));
  }

  /** Whether a built-in rule or the user's own knows it as a wrapper. Those come before a list's. */
  get isWrapper(): boolean {
    return this.wrappers.length > 0 && this.wrappers[0]?.rule.source !== "list";
  }

  /** A mail wrapper has no page of its own, even if cut short to `safelinks.protection.outlook.com/?data=05`. */
  get isMailWrapper(): boolean {
    return this.#tables.some(({ mailWrappers }) => mailWrappers.some((entry) => this.#inScope(entry)));
  }

  /** A signature does not stop an unwrap, because wrappers often sign their own links. It does stop a list's. */
  mayUnwrap(wrapper: Wrapper): boolean {
    if (wrapper.source !== "list") return !this.#keeps.some(({ rule }) => rule.keeps === "all" && !rule.when);
    return !this.isWrapper && !this.#spares("", wrapper);
  }

  get isOptOut(): boolean {
    return this.#lazy().some(({ rule }) => rule.keeps === "recipient" && rule.against === "all");
  }

  /** Whether links to this page are opened through their wrappers. */
  get keepsWrappers(): boolean {
    return this.#lazy().some(({ rule }) => rule.keeps === "wrappers" && rule.against === "all");
  }

  /** Found once, because it must still hold after it has shortened the path. */
  findShape(): ShapeMatch | undefined {
    this.#shape ??= this.#matchShape();
    return this.#shape;
  }

  #matchShape(): ShapeMatch | undefined {
    if (this.path.length > MAX_PAGE_PATH_LENGTH) return undefined;
    for (const table of this.#tables) {
      for (const { entry, pages } of table.shapes) {
        const page = this.#inScope(entry) ? pages.find((pattern) => pattern.test(this.path)) : undefined;
        if (page) return { shape: entry.rule, page };
      }
    }
    return undefined;
  }

  get shortLink(): ShortLink | undefined {
    // A shortener's home page hides nothing.
    if (this.path === "/" && this.pairs.length === 0) return undefined;
    for (const { shortLinks } of this.#tables)
      for (const entry of shortLinks) if (this.#inScope(entry)) return entry.rule;
    return undefined;
  }

  /** Whether the rule is in force here, and no keep rule spares the name from it. `start` is the name's offset. */
  removes(entry: Entry<Removal>, name: string, start: number, pairs = this.pairs): boolean {
    if ((entry.rule.recipient && !this.#removesRecipients) || !this.#inScope(entry, pairs)) return false;
    return !this.#spares(name, entry.rule, pairs === this.pairs ? start : 0);
  }

  #removesPair(entry: Entry<Removal>, pair: Pair, pairs: readonly Pair[]): boolean {
    const { values, sites } = entry.rule;
    // Outside the query, a site's generic names like `s` or `ref` may be an app's own state, unless a condition vouches.
    if (pairs !== this.pairs && sites && !entry.when) return false;
    if (values && !values.some((value) => matchesValue(this.valueOf(pair), value))) return false;
    return this.removes(entry, pair.name, pair.start, pairs);
  }

  /** `pairs` are the pair's neighbours, on which conditions are judged: the query's, a fragment's or a path's. */
  findRemoval(pair: Pair, pairs = this.pairs): Removal | undefined {
    return this.#findIn(this.#tables, pair, pairs);
  }

  get hasLists(): boolean {
    return this.#listTables.length > 0;
  }

  /** The same among the lists' rules. */
  findListed(pair: Pair, pairs = this.pairs): Removal | undefined {
    return this.#findIn(this.#listTables, pair, pairs);
  }

  #findIn(tables: readonly RuleTable[], pair: Pair, pairs: readonly Pair[]): Removal | undefined {
    const { name, hash } = pair;
    for (const table of tables) {
      const named = findName(table, name, hash);
      if (named) for (const entry of named.removals) if (this.#removesPair(entry, pair, pairs)) return entry.rule;
      const rule =
        this.#findPrefix(table.byPrefix.get(keyAt(name, 0, name.length)), pair, pairs) ??
        this.#findPrefix(table.shortPrefixes, pair, pairs);
      if (rule) return rule;
    }
    return undefined;
  }

  #findPrefix(prefixes: readonly Prefix[] | undefined, pair: Pair, pairs: readonly Pair[]): Removal | undefined {
    if (!prefixes) return undefined;
    for (const prefix of prefixes)
      if (hasPrefix(pair.name, prefix) && this.#removesPair(prefix.entry, pair, pairs)) return prefix.entry.rule;
    return undefined;
  }

  /** Whether a keep rule spares the name from page shapes and guesses. */
  sparesUnlisted(name: string): boolean {
    return this.#spares(name, "unlisted");
  }

  /** The keep rules that apply, for explaining why something stays. */
  get keeps(): Keep[] {
    return [...this.#keeps, ...this.#lazy()].map(({ rule }) => rule);
  }

  #spares(name: string, remover: Remover, start = 0): boolean {
    for (const { rule } of this.#keeps) if (spares(rule, name, remover) && start < this.#endOf(rule)) return true;
    const isOrdinary = remover !== "unlisted" && remover.type === "remove" && !remover.recipient && !remover.list;
    return !isOrdinary && this.#lazy().some(({ rule }) => spares(rule, name, remover));
  }

  #endOf(keep: Keep): number {
    if (keep.exceptAtEnd.length === 0) return Infinity;
    this.#keptUpTo ??= new Map();
    const end = this.#keptUpTo.get(keep) ?? appendedFrom(keep, this.pairs);
    this.#keptUpTo.set(keep, end);
    return end;
  }

  /** Drops the keep rules whose condition has gone with the pairs that were cut. Tells whether there were any. */
  dropLapsedKeeps(pairsLeft: () => readonly Pair[]): boolean {
    if (this.#keeps.length === 0 && !this.#lazyKeeps?.length) return false;
    const pairs = pairsLeft();
    const before = this.#keeps.length + this.#lazy().length;
    this.#keeps = this.#keeps.filter((entry) => this.#holds(entry, pairs));
    this.#lazyKeeps = this.#lazy().filter((entry) => this.#holds(entry, pairs));
    return this.#keeps.length + this.#lazyKeeps.length < before;
  }
}
