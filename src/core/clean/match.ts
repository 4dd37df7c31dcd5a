import { ANY_KEY, keyAt, type PrefixEntry, type RuleTable } from "../rules/rule-table.ts";
import { coversName, fitsScope } from "../rules/scope.ts";
import type { KeepRule, RemoveRule, WrapperRule } from "../rules/types.ts";
import type { Pair } from "./link.ts";
import type { Context } from "./types.ts";

/** What the rules are matched against. */
export interface Subject {
  readonly tables: readonly RuleTable[];
  readonly host: string;
  readonly path: string;
  readonly pairs: readonly Pair[];
}

const NONE: readonly never[] = [];

export function findWrappers({ tables, host, path, pairs }: Subject): readonly WrapperRule[] {
  let found: readonly WrapperRule[] = NONE;
  const consider = (rules: readonly WrapperRule[] | undefined): void => {
    for (const rule of rules ?? NONE)
      if (!found.includes(rule) && fitsScope(rule, host, path)) found = [...found, rule];
  };
  for (const table of tables) {
    consider(table.byPath.get(keyAt(path, 1)));
    consider(table.byPath.get(ANY_KEY));
    for (const pair of pairs) if (pair.nameEnd < pair.end) consider(table.byName.get(pair.name)?.wrappers);
  }
  return found;
}

export function findKeeps({ tables, host, path, pairs }: Subject): KeepRule[] {
  const keeps: KeepRule[] = [];
  let conditional: Set<KeepRule> | undefined;
  for (const table of tables) {
    for (const rule of table.keeps) if (fitsScope(rule, host, path)) keeps.push(rule);
    for (const pair of pairs) {
      for (const rule of table.byName.get(pair.name)?.keeps ?? NONE) conditional = (conditional ?? new Set()).add(rule);
    }
  }
  const hasValue = (name: string): boolean => pairs.some((pair) => pair.name === name && pair.nameEnd < pair.end);
  for (const rule of conditional ?? NONE) {
    if (fitsScope(rule, host, path) && rule.when?.some((names) => names.split("&").every(hasValue))) keeps.push(rule);
  }
  return keeps;
}

function hasPrefix(name: string, { prefix, rule }: PrefixEntry): boolean {
  return name.startsWith(prefix) || (rule.anyCase === true && name.slice(0, prefix.length).toLowerCase() === prefix);
}

export function appliesIn(rule: RemoveRule, { host, path }: Subject, context: Context): boolean {
  return (context === "copy" || rule.kind !== "recipient") && fitsScope(rule, host, path);
}

export function findRemoval(subject: Subject, name: string, context: Context): RemoveRule | undefined {
  for (const { byName, byPrefix } of subject.tables) {
    for (const rule of byName.get(name)?.removals ?? NONE) if (appliesIn(rule, subject, context)) return rule;
    for (const key of [keyAt(name, 0), ANY_KEY]) {
      for (const entry of byPrefix.get(key) ?? NONE) {
        if (hasPrefix(name, entry) && appliesIn(entry.rule, subject, context)) return entry.rule;
      }
    }
  }
  return undefined;
}

export function isSpared(keeps: readonly KeepRule[], name: string, rule: RemoveRule): boolean {
  return keeps.some(({ keep }) =>
    typeof keep === "string" ? keep === "all" || keep === rule.kind : coversName(keep, name),
  );
}
