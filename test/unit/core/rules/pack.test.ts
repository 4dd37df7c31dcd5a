import { expect, test } from "vitest";
import { CATALOGUE } from "../../../../src/core/catalogue/index.ts";
import { packRules, shortName, unpackRules } from "../../../../src/core/rules/pack.ts";

test("the content script's catalogue is the catalogue without its prose", () => {
  const expected = CATALOGUE.map(({ example: _example, ...rule }) => ({
    ...rule,
    name: shortName(rule.name),
    about: "",
  }));
  expect(unpackRules(packRules(CATALOGUE))).toEqual(expected);
});

test("no two rules share a short name", () => {
  expect(new Set(CATALOGUE.map((rule) => shortName(rule.name))).size).toBe(CATALOGUE.length);
});
