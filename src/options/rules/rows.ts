import { CATALOGUE } from "../../core/catalogue/index.ts";
import type { Rule } from "../../core/engine/index.ts";
import { entriesOf, type ImportedList, MAX_ENTRIES, type SettingsEdit } from "../../core/settings/index.ts";

/** What one switch in a list of rules stands for. */
export interface RuleRow {
  readonly key: string;
  /** The list that it belongs to, or null for a built-in rule. */
  readonly list: string | null;
  readonly id: string;
  readonly rules: [Rule, ...Rule[]];
  readonly on: boolean;
  editsFor(on: boolean): SettingsEdit[];
}

export function builtInRows(disabled: readonly string[]): RuleRow[] {
  return CATALOGUE.map((rule) => ({
    key: rule.name,
    list: null,
    id: rule.name,
    rules: [rule],
    on: !disabled.includes(rule.name),
    editsFor: (on) => [{ type: "member", of: "disabledRules", value: rule.name, present: !on }],
  }));
}

export function listRows({ name: list, rules, disabledRules }: ImportedList): RuleRow[] {
  const disabled = new Set(disabledRules);
  const rows = new Map<string, RuleRow>();
  let count = 0;
  for (const source of rules) {
    for (const { id, rule } of entriesOf(source)) {
      if (++count > MAX_ENTRIES) return [...rows.values()];
      const row = rows.get(id);
      row?.rules.push(rule);
      if (row) continue;
      const editsFor = (on: boolean): SettingsEdit[] => [{ type: "listRule", list, id, on }];
      rows.set(id, {
        key: `${list}\n${id}`,
        list,
        id,
        rules: [rule],
        on: !disabled.has(id),
        editsFor,
      });
    }
  }
  return [...rows.values()];
}
