import { isKeepRule, isWrapperRule, type KeepRule, type RemoveRule, type Rule, type WrapperRule } from "./types.ts";

export interface PrefixEntry {
  readonly prefix: string;
  readonly rule: RemoveRule;
}

/** What one parameter name sets off. */
export interface NameEntry {
  readonly removals: RemoveRule[];
  readonly wrappers: WrapperRule[];
  readonly keeps: KeepRule[];
}

/** The rules of one site, or the global ones, filed so that a look-up costs the same however many there are. */
export interface RuleTable {
  readonly byName: Map<string, NameEntry>;
  readonly byPrefix: Map<number, PrefixEntry[]>;
  /** Wrappers whose target is not in a named parameter, by `pathKey`. */
  readonly byPath: Map<number, WrapperRule[]>;
  readonly lastSegments: RemoveRule[];
  /** Keep rules without a `when`. */
  readonly keeps: KeepRule[];
}

const KEY_LENGTH = 2;
/** Files the prefixes and path patterns that are too short for a key. */
export const ANY_KEY = 0;

/** Two characters as one number, blind to ASCII letter case. */
export function keyAt(text: string, start: number): number {
  return ((text.charCodeAt(start) | 32) << 8) ^ (text.charCodeAt(start + 1) | 32);
}

function pathKey(pattern: string): number {
  const literal = pattern.split("*")[0] ?? "";
  return literal.length > KEY_LENGTH ? keyAt(literal, 1) : ANY_KEY;
}

export function append<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

export function tableOf(rules: readonly Rule[]): RuleTable {
  const table: RuleTable = { byName: new Map(), byPrefix: new Map(), byPath: new Map(), lastSegments: [], keeps: [] };
  const entryOf = (name: string): NameEntry => {
    const entry = table.byName.get(name) ?? { removals: [], wrappers: [], keeps: [] };
    table.byName.set(name, entry);
    return entry;
  };
  for (const rule of rules) {
    if (isKeepRule(rule)) {
      if (!rule.when) table.keeps.push(rule);
      for (const names of rule.when ?? []) entryOf(names.split("&")[0] ?? "").keeps.push(rule);
    } else if (isWrapperRule(rule)) {
      if (rule.unwrap.in === "param") for (const name of rule.unwrap.names) entryOf(name).wrappers.push(rule);
      else for (const pattern of rule.paths ?? ["*"]) append(table.byPath, pathKey(pattern), rule);
    } else {
      for (const name of rule.params ?? []) entryOf(name).removals.push(rule);
      for (const prefix of rule.prefixes ?? []) {
        append(table.byPrefix, prefix.length < KEY_LENGTH ? ANY_KEY : keyAt(prefix, 0), { prefix, rule });
      }
      if (rule.lastSegment) table.lastSegments.push(rule);
    }
  }
  return table;
}
