import { append } from "../grouping.ts";
import { ANY_KEY, hashOf, pathKey, prefixKey } from "./keys.ts";
import { expandSites, isOnSite, matchesPieces } from "./scope.ts";
import { isKeepRule, isWrapperRule, type KeepRule, type RemoveRule, type Rule, type WrapperRule } from "./types.ts";

/** A rule with its scope made ready. Rules come in many shapes, and one shape is much faster to read. */
export class Entry<Kind extends Rule> {
  readonly rule: Kind;
  readonly name: string;
  readonly about: string;
  readonly copyOnly: boolean;
  readonly #exceptSites: readonly string[] | undefined;
  readonly #paths: readonly (readonly string[])[] | undefined;

  constructor(rule: Kind, paths = rule.paths) {
    this.rule = rule;
    this.name = rule.name;
    this.about = rule.about;
    this.copyOnly = !isKeepRule(rule) && (rule.kind === "recipient" || rule.kind === "mail");
    this.#exceptSites = rule.exceptSites && expandSites(rule.exceptSites);
    this.#paths = paths?.map((pattern) => pattern.split("*"));
  }

  /** The index has matched `sites` already. This checks the rest of the scope. */
  fits(host: string, path: string): boolean {
    if (this.#exceptSites?.some((site) => isOnSite(host, site))) return false;
    return this.#paths?.some((pieces) => matchesPieces(path, pieces)) ?? true;
  }
}

export interface Prefix {
  readonly text: string;
  readonly anyCase: boolean;
  readonly entry: Entry<RemoveRule>;
}

/** What one parameter name, or one start of a path, sets off. */
export interface Triggered {
  readonly removals: Entry<RemoveRule>[];
  readonly wrappers: Entry<WrapperRule>[];
  readonly keeps: Entry<KeepRule>[];
}

/** The rules of one site, or the global ones, filed so that a look-up costs the same however many there are. */
export interface RuleTable {
  /** By `hashOf`. */
  readonly byName: Map<number, (Triggered & { readonly name: string })[]>;
  /** By `prefixKey`. */
  readonly byPrefix: Map<number, Prefix[]>;
  /** By `pathKey`: the wrappers and keep rules that name no parameter, and the removals of a last segment. */
  readonly byPath: Map<number, Triggered>;
  /** Those of `ANY_KEY`, apart, because every URL reads them. */
  readonly everyPath: Triggered;
  readonly shortPrefixes: Prefix[];
  /** Read only when a recipient id is about to go. */
  readonly recipientKeeps: Entry<KeepRule>[];
}

function atPath({ byPath }: RuleTable, key: number): Triggered {
  const triggered = byPath.get(key) ?? { removals: [], wrappers: [], keeps: [] };
  byPath.set(key, triggered);
  return triggered;
}

export function findName({ byName }: RuleTable, name: string, hash: number): Triggered | undefined {
  const candidates = byName.get(hash);
  if (candidates) for (const candidate of candidates) if (candidate.name === name) return candidate;
  return undefined;
}

function atName(table: RuleTable, name: string): Triggered {
  const found = findName(table, name, hashOf(name));
  if (found) return found;
  const added = { removals: [], wrappers: [], keeps: [], name };
  append(table.byName, hashOf(name), added);
  return added;
}

function fileByPath<Kind extends Rule>(
  table: RuleTable,
  rule: Kind,
  listOf: (triggered: Triggered) => Entry<Kind>[],
): void {
  if (!rule.paths) listOf(table.everyPath).push(new Entry(rule));
  for (const pattern of rule.paths ?? []) listOf(atPath(table, pathKey(pattern))).push(new Entry(rule, [pattern]));
}

function file(table: RuleTable, rule: Rule): void {
  if (isKeepRule(rule)) {
    const entry = new Entry(rule);
    if (rule.when) for (const names of rule.when) atName(table, names.split("&")[0] ?? "").keeps.push(entry);
    else if (rule.keep === "recipient") table.recipientKeeps.push(entry);
    else fileByPath(table, rule, ({ keeps }) => keeps);
  } else if (isWrapperRule(rule)) {
    const entry = new Entry(rule);
    if (rule.unwrap.in === "param") for (const name of rule.unwrap.names) atName(table, name).wrappers.push(entry);
    else fileByPath(table, rule, ({ wrappers }) => wrappers);
  } else {
    const entry = new Entry(rule);
    for (const name of rule.params ?? []) atName(table, name).removals.push(entry);
    for (const text of rule.prefixes ?? [])
      append(table.byPrefix, prefixKey(text), { text, anyCase: rule.anyCase ?? false, entry });
    if (rule.lastSegment) table.everyPath.removals.push(entry);
  }
}

export function tableOf(rules: readonly Rule[]): RuleTable {
  const everyPath: Triggered = { removals: [], wrappers: [], keeps: [] };
  const shortPrefixes: Prefix[] = [];
  const [byPath, byPrefix] = [new Map([[ANY_KEY, everyPath]]), new Map([[ANY_KEY, shortPrefixes]])];
  const table: RuleTable = { byName: new Map(), byPrefix, byPath, everyPath, shortPrefixes, recipientKeeps: [] };
  for (const rule of rules) file(table, rule);
  return table;
}
