import { expect, test } from "vitest";
import { applyEdit, DEFAULT_SETTINGS } from "../../../../src/core/settings/index.ts";
import { builtInRows } from "../../../../src/options/rules/rows.ts";

test("a rule that is off under a former name shows as off, and comes on without its sibling", () => {
  const catalogue = ["Left", "Right"].map((name) => ({ name, about: "", params: [name], formerNames: ["Old"] }));
  const before = { ...DEFAULT_SETTINGS, disabledRules: ["Old", "Other"] };
  const rows = builtInRows(before.disabledRules, catalogue);
  expect(rows.map(({ on }) => on)).toEqual([false, false]);
  const { disabledRules } = rows[0].editsFor(true).reduce(applyEdit, before);
  expect(disabledRules).toEqual(["Other", "Right"]);
  expect(builtInRows(disabledRules, catalogue).map(({ on }) => on)).toEqual([true, false]);
});
