import { CATALOGUE } from "../../core/catalogue/index.ts";
import type { CatalogueRule, Rule } from "../../core/engine/index.ts";
import {
  entriesOf,
  entryId,
  type ImportedList,
  MAX_ENTRIES,
  namesOfRule,
  type SettingsEdit,
} from "../../core/settings/index.ts";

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

const disabling = (value: string, present: boolean): SettingsEdit => ({
  type: "member",
  of: "disabledRules",
  value,
  present,
});

/** A former name may stand for several of today's rules. The others stay off, under their own names. */
function enabling(
  rule: CatalogueRule,
  catalogue: readonly CatalogueRule[],
  disabled: readonly string[],
): SettingsEdit[] {
  const names = namesOfRule(rule).filter((name) => disabled.includes(name));
  const others = catalogue.filter((other) => other !== rule && namesOfRule(other).some((name) => names.includes(name)));
  return [
    ...namesOfRule(rule).map((name) => disabling(name, false)),
    ...others.map(({ name }) => disabling(name, true)),
  ];
}

export function builtInRows(disabled: readonly string[], catalogue: readonly CatalogueRule[] = CATALOGUE): RuleRow[] {
  return catalogue.map((rule) => ({
    key: rule.name,
    list: null,
    id: rule.name,
    rules: [rule],
    on: !namesOfRule(rule).some((name) => disabled.includes(name)),
    editsFor: (on) => (on ? enabling(rule, catalogue, disabled) : [disabling(rule.name, true)]),
  }));
}

export function listRows({ name: list, rules, disabledRules }: ImportedList): RuleRow[] {
  const disabled = new Set(disabledRules?.map(entryId));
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
