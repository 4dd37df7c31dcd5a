import { expect, test } from "vitest";
import { CATALOGUE } from "../../../../src/core/catalogue/index.ts";
import { expandSites, isKeepRule, isOnAnySite } from "../../../../src/core/engine/index.ts";
import { cleanerFor } from "../../../../src/core/settings/index.ts";
import { settingsWith } from "../support.ts";
import { readFixture } from "./support.ts";

/** Each rule of the first release, with its example's input, its names and its sites. Settings may name any of them. */
const released = readFixture("released-rules.jsonl");

/** Their released examples no longer depend on them: one link is now kept, and the other unwrapped. */
const OUTDATED_EXAMPLES = ["Finnish news share tags", "AMP cache settings"];

const scoped = CATALOGUE.map((rule) => ({
  rule,
  domains: expandSites([...(rule.sites ?? []), ...(rule.hosts ?? [])]),
}));

/** Indexing only the rules that can apply to the link makes the test several times faster. */
function cleanerWithout(name, hostname, affiliate = true) {
  const near = scoped.filter(({ domains }) => domains.length === 0 || isOnAnySite(hostname, domains));
  return cleanerFor(
    settingsWith({ disabledRules: [name], switches: { affiliate } }),
    near.map(({ rule }) => rule),
  );
}

const cleanWithout = (name, input) => cleanerWithout(name, new URL(input).hostname).clean(input);

test("the fixture is whole", () => {
  expect(new Set(released.map(({ name }) => name)).size).toBe(414);
});

test.each(released)("settings can still turn off $name", ({ name, input }) => {
  const heirs = CATALOGUE.filter((rule) => rule.name === name || rule.formerNames?.includes(name));
  expect(heirs).not.toEqual([]);
  const { url } = cleanWithout(name, input);
  // A keep rule that is off lets its example change, and any other rule leaves it.
  if (heirs.every(isKeepRule)) expect(url).not.toBe(input);
  else expect(url).toBe(input);
  expect(cleanWithout("No such rule", input).url === url).toBe(OUTDATED_EXAMPLES.includes(name));
});

test.each(released.filter(({ names }) => names))("turning off $name spares all its names", (rule) => {
  const example = new URL(rule.input);
  for (const host of [example.hostname, ...(rule.sites ?? [])])
    for (const affiliate of [false, true]) {
      const cleaner = cleanerWithout(rule.name, host, affiliate);
      for (const value of ["a1b2c3d4e5f6", "letter.example", "rss"]) {
        const query = rule.names.map((name) => `${encodeURIComponent(name)}=${value}`).join("&");
        const url = `https://${host}${example.pathname}?${query}`;
        expect(cleaner.clean(url).url).toBe(url);
      }
    }
});
