import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CATALOGUE, FORMER_NAMES } from "../../../../src/core/catalogue/index.ts";
import { cleaningRules, readSettings } from "../../../../src/core/settings/index.ts";

/** Every name that a released rule has had. Settings may hold any of them. */
const released = readFileSync("test/fixtures/released-rule-names.txt", "utf8").trim().split("\n");

/** What is left of a rule that is off: a wrapper is known but not skipped, and a removal's names are kept from guesses. */
const isInForce = (rule) => rule.unwraps !== "never" && rule.against !== "guesses";

test.each(released)("settings can still turn off %s", (name) => {
  const heirs = CATALOGUE.filter((rule) => rule.name === name || FORMER_NAMES.get(name)?.includes(rule.name));
  const inForce = (disabledRules) => {
    const { settings } = readSettings({ disabledRules, switches: { affiliate: true } });
    return new Set(
      cleaningRules(settings, heirs)
        .filter(isInForce)
        .map((rule) => rule.name),
    ).size;
  };
  expect(inForce([])).toBe(FORMER_NAMES.get(name)?.length ?? 1);
  expect(inForce([name])).toBe(0);
});
