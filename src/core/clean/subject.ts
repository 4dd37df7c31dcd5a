import { keyAt } from "../rules/keys.ts";
import { type Entry, findName, type Prefix, type RuleTable, type Triggered } from "../rules/rule-table.ts";
import { coversName } from "../rules/scope.ts";
import type { KeepRule, RemoveRule, Rule, WrapperRule } from "../rules/types.ts";
import { type Link, type Pair, pathOf, splitPairs } from "./link.ts";
import type { Context } from "./types.ts";

const LONG_PATH = 500;

function hasPrefix(name: string, { text, anyCase }: Prefix): boolean {
  return name.startsWith(text) || (anyCase && name.slice(0, text.length).toLowerCase() === text);
}

function addOnce<Item>(items: Item[], item: Item): void {
  if (!items.includes(item)) items.push(item);
}

/** One URL, and the rules that it sets off. */
export class Subject {
  readonly link: Link;
  readonly pairs: readonly Pair[];
  readonly wrappers: Entry<WrapperRule>[] = [];
  readonly lastSegments: Entry<RemoveRule>[] = [];
  /** Shortened when a last segment is cut. */
  path: string;
  readonly #tables: readonly RuleTable[];
  readonly #context: Context;
  #keeps: KeepRule[] = [];
  #keepsRecipients: boolean | undefined;
  #longPath: Map<Entry<Rule>, { length: number; fits: boolean }> | undefined;

  constructor(link: Link, tables: readonly RuleTable[], context: Context) {
    const { url, pathEnd, queryEnd } = link;
    this.link = link;
    this.pairs = pathEnd < queryEnd ? splitPairs(url, pathEnd + 1, queryEnd) : [];
    this.path = pathOf(link);
    this.#tables = tables;
    this.#context = context;
    for (const table of tables) {
      const { byPath, everyPath } = table;
      if (everyPath.removals.length > 0) this.lastSegments.push(...everyPath.removals);
      this.#collect(everyPath);
      this.#collect(byPath.get(keyAt(url, link.pathStart + 1, pathEnd)));
      for (const pair of this.pairs) if (pair.nameEnd < pair.end) this.#collect(findName(table, pair.name, pair.hash));
    }
    if (this.#keeps.length > 0)
      this.#keeps = this.#keeps.filter(({ when }) => when?.some((names) => this.#hasAll(names)) ?? true);
  }

  #collect(triggered: Triggered | undefined): void {
    if (!triggered) return;
    for (const entry of triggered.wrappers) if (this.#fits(entry)) addOnce(this.wrappers, entry);
    for (const entry of triggered.keeps) if (this.#fits(entry)) addOnce(this.#keeps, entry.rule);
  }

  #fits(entry: Entry<Rule>): boolean {
    const { path } = this;
    if (path.length < LONG_PATH) return entry.fits(this.link.host, path);
    // Matching a long path anew for each of many pairs would take quadratic time.
    this.#longPath ??= new Map();
    const known = this.#longPath.get(entry);
    const fits = known?.length === path.length ? known.fits : entry.fits(this.link.host, path);
    this.#longPath.set(entry, { length: path.length, fits });
    return fits;
  }

  #hasAll(names: string): boolean {
    return names.split("&").every((name) => this.pairs.some((pair) => pair.name === name && pair.nameEnd < pair.end));
  }

  /** A signature does not stop an unwrap, because wrappers often sign their own links. */
  get mayUnwrap(): boolean {
    return !this.#keeps.some(({ keep, when }) => keep === "all" && !when);
  }

  applies(entry: Entry<RemoveRule>): boolean {
    return (!entry.copyOnly || this.#context === "copy") && this.#fits(entry);
  }

  /** A site's generic names, like `s` or `ref`, are the app's own state in a fragment, so only global rules count there. */
  findRemoval({ name, hash }: Pair, inFragment: boolean): Entry<RemoveRule> | undefined {
    for (const table of inFragment ? this.#tables.slice(-1) : this.#tables) {
      const { byPrefix, shortPrefixes } = table;
      const named = findName(table, name, hash);
      if (named) for (const entry of named.removals) if (this.applies(entry)) return entry;
      const entry =
        this.#findPrefix(byPrefix.get(keyAt(name, 0, name.length)), name) ?? this.#findPrefix(shortPrefixes, name);
      if (entry) return entry;
    }
    return undefined;
  }

  #findPrefix(prefixes: readonly Prefix[] | undefined, name: string): Entry<RemoveRule> | undefined {
    return prefixes?.find((prefix) => hasPrefix(name, prefix) && this.applies(prefix.entry))?.entry;
  }

  spares(name: string, { copyOnly }: Entry<RemoveRule>): boolean {
    for (const { keep } of this.#keeps) {
      if (typeof keep === "string" ? keep === "all" || copyOnly : coversName(keep, name)) return true;
    }
    if (!copyOnly) return false;
    this.#keepsRecipients ??= this.#tables.some((table) => table.recipientKeeps.some((entry) => this.#fits(entry)));
    return this.#keepsRecipients;
  }
}
