import { append } from "../../grouping.ts";
import { hashOf, isLocalHost } from "../../url/index.ts";
import { ANY_KEY, pathKey, prefixKey } from "./keys.ts";
import type { Keep, NormalRule, Removal, Shape, ShortLink, Wrapper } from "./model.ts";
import { compilePagePattern } from "./page-pattern.ts";
import { isOnSite, matchesPieces } from "./scope.ts";
import { withoutTitles } from "./titles.ts";

/** A rule with its path patterns split. */
export class Entry<Kind extends NormalRule> {
  readonly rule: Kind;
  readonly when: Kind["when"];
  /** Null where the index alone decides on the host. */
  readonly #fitsHost: ((host: string) => boolean) | null;
  readonly #anyCase: boolean;
  readonly #notInTitles: boolean;
  readonly #paths: readonly (readonly string[])[] | undefined;

  constructor(rule: Kind, paths = rule.paths) {
    const { sites, hosts, exceptSites } = rule;
    const onlyLocal = rule.type === "keep" && rule.onlyLocal;
    const fitsHost = (host: string): boolean =>
      !exceptSites.some((site) => isOnSite(host, site)) &&
      (!hosts?.length || hosts.includes(host) || Boolean(sites?.some((site) => isOnSite(host, site)))) &&
      (!onlyLocal || isLocalHost(host));
    this.rule = rule;
    this.when = rule.when;
    this.#fitsHost = hosts?.length || exceptSites.length || onlyLocal ? fitsHost : null;
    this.#anyCase = rule.type === "keep" && rule.anyCase;
    this.#notInTitles = rule.type === "keep" && rule.notInTitles;
    this.#paths = paths?.map((pattern) => pattern.split("*"));
  }

  /** The index has matched `sites` already. This checks the rest of the host and the path. */
  fits(host: string, path: string): boolean {
    if (this.#fitsHost && !this.#fitsHost(host)) return false;
    return this.#fitsPath(path) && (!this.#notInTitles || this.#fitsPath(withoutTitles(path)));
  }

  #fitsPath(path: string): boolean {
    if (!this.#paths) return true;
    const text = this.#anyCase ? path.toLowerCase() : path;
    return this.#paths.some((pieces) => matchesPieces(text, pieces));
  }
}

export interface Prefix {
  readonly text: string;
  readonly entry: Entry<Removal>;
}

/** The rules that are filed under one parameter name, or one start of a path. */
export interface Bucket {
  readonly removals: Entry<Removal>[];
  readonly wrappers: Entry<Wrapper>[];
  readonly keeps: Entry<Keep>[];
}

/** The rules of one site, or the global ones, filed so that a look-up costs the same however many there are. */
export interface RuleTable {
  /** By `hashOf`. */
  readonly byName: Map<number, (Bucket & { readonly name: string })[]>;
  /** By the low bits of `hashOf`: whether such a name may bring in a wrapper or a keep rule. Few do. */
  readonly mayTrigger: Uint8Array;
  /** By `prefixKey`. */
  readonly byPrefix: Map<number, Prefix[]>;
  /** By `pathKey`: the wrappers and keep rules that name no parameter, and the removals of a last segment. */
  readonly byPath: Map<number, Bucket>;
  /** Those of `ANY_KEY`, apart, because every URL reads them. */
  readonly everyPath: Bucket;
  readonly shortPrefixes: Prefix[];
  /** Keep rules that never stop an ordinary removal, and so are read only when another kind is about to happen. */
  readonly lazyKeeps: Entry<Keep>[];
  readonly shapes: { readonly entry: Entry<Shape>; readonly pages: readonly RegExp[] }[];
  readonly shortLinks: Entry<ShortLink>[];
  /** Filed once more, to know a mail link that has lost the parameter with its target. */
  readonly mailWrappers: Entry<Wrapper>[];
}

export const TRIGGER_MASK = 1023;

const newBucket = (): Bucket => ({ removals: [], wrappers: [], keeps: [] });

function atPath({ byPath }: RuleTable, key: number): Bucket {
  const bucket = byPath.get(key) ?? newBucket();
  byPath.set(key, bucket);
  return bucket;
}

export function findName({ byName }: RuleTable, name: string, hash: number): Bucket | undefined {
  const candidates = byName.get(hash);
  if (candidates) for (const candidate of candidates) if (candidate.name === name) return candidate;
  return undefined;
}

function atName(table: RuleTable, name: string): Bucket {
  const found = findName(table, name, hashOf(name));
  if (found) return found;
  const added = { removals: [], wrappers: [], keeps: [], name };
  append(table.byName, hashOf(name), added);
  return added;
}

function triggeredBy(table: RuleTable, name: string): Bucket {
  table.mayTrigger[hashOf(name) & TRIGGER_MASK] = 1;
  return atName(table, name);
}

function fileByPath<Kind extends NormalRule>(
  table: RuleTable,
  rule: Kind,
  listOf: (bucket: Bucket) => Entry<Kind>[],
): void {
  if (!rule.paths) listOf(table.everyPath).push(new Entry(rule));
  for (const pattern of rule.paths ?? []) listOf(atPath(table, pathKey(pattern))).push(new Entry(rule, [pattern]));
}

function fileKeep(table: RuleTable, rule: Keep): void {
  const entry = new Entry(rule);
  if (rule.against !== "all" || rule.keeps === "recipient" || rule.keeps === "wrappers") table.lazyKeeps.push(entry);
  else if (rule.when) for (const [first] of rule.when) triggeredBy(table, first?.name ?? "").keeps.push(entry);
  else fileByPath(table, rule, ({ keeps }) => keeps);
}

function fileWrapper(table: RuleTable, rule: Wrapper): void {
  const entry = new Entry(rule);
  if (rule.isMail) table.mailWrappers.push(entry);
  if (rule.target.in === "param") for (const name of rule.target.names) triggeredBy(table, name).wrappers.push(entry);
  else fileByPath(table, rule, ({ wrappers }) => wrappers);
}

function fileRemoval(table: RuleTable, rule: Removal): void {
  const entry = new Entry(rule);
  for (const name of rule.params) atName(table, name).removals.push(entry);
  for (const text of rule.prefixes) append(table.byPrefix, prefixKey(text), { text, entry });
  if (rule.lastSegment) table.everyPath.removals.push(entry);
}

export function tableOf(rules: readonly NormalRule[]): RuleTable {
  const everyPath = newBucket();
  const shortPrefixes: Prefix[] = [];
  const table: RuleTable = {
    byName: new Map(),
    mayTrigger: new Uint8Array(TRIGGER_MASK + 1),
    byPrefix: new Map([[ANY_KEY, shortPrefixes]]),
    byPath: new Map([[ANY_KEY, everyPath]]),
    everyPath,
    shortPrefixes,
    lazyKeeps: [],
    shapes: [],
    shortLinks: [],
    mailWrappers: [],
  };
  for (const rule of rules) {
    if (rule.type === "keep") fileKeep(table, rule);
    else if (rule.type === "wrapper") fileWrapper(table, rule);
    else if (rule.type === "remove") fileRemoval(table, rule);
    else if (rule.type === "shape")
      table.shapes.push({ entry: new Entry(rule), pages: (rule.pages ?? ["/**"]).map(compilePagePattern) });
    else table.shortLinks.push(new Entry(rule));
  }
  return table;
}
