import { describe, expect, test } from "vitest";
import { CATALOGUE } from "../../../../src/core/catalogue/index.ts";
import {
  expandSites,
  isKeepRule,
  isRemoveRule,
  isShapeRule,
  isShortLinkRule,
  isWrapperRule,
} from "../../../../src/core/engine/index.ts";
import { cleanerFor } from "../../../../src/core/settings/index.ts";
import { cleanerOfRules } from "../support.ts";

const everything = cleanerOfRules(CATALOGUE);
const byDefault = cleanerFor();

/** An address for each host and path of the rule. */
function pagesOf({ sites, hosts, paths }) {
  const names = sites || hosts ? expandSites([...(sites ?? []), ...(hosts ?? [])]) : ["site.example"];
  const spell = (path) => path.replace(/[[\]]|\/\*\*/g, "").replace(/\*|\{digits\}/g, "101");
  return names.flatMap((host) => (paths ?? ["/page"]).map((path) => `https://${host}${spell(path)}`));
}

const spellValue = (pattern = "*") =>
  ({ "{domain}": "a.example", "{token}": "a1b2" })[pattern] ?? pattern.replaceAll("*", "1");
const pairOf = (name, value) => `${encodeURIComponent(name.replace(/\*$/, "size"))}=${spellValue(value)}`;
const pairsMeeting = (condition) => condition?.split("&").map((pair) => pairOf(...pair.split("="))) ?? [];

test.each(CATALOGUE)("$name: its example holds, and is written as a browser sends it", ({ example }) => {
  const [input, copy, shortest = copy] = example;
  expect(everything.clean(input, "copy").url).toBe(copy);
  expect(everything.clean(input, "shortest").url).toBe(shortest);
  expect(everything.clean(shortest, "shortest").url).toBe(shortest);
  for (const url of example) expect(new URL(url).href).toBe(url);
});

test.each(CATALOGUE.filter(isKeepRule))("$name: by default its example stays, and needs it", (rule) => {
  const [input] = rule.example;
  const others = CATALOGUE.filter((other) => other !== rule);
  expect(byDefault.clean(input).url).toBe(input);
  const switches = { affiliate: false, guesses: rule.against === "lists" };
  expect(cleanerOfRules(others, { switches }).clean(input).url).not.toBe(input);
});

test.each([...CATALOGUE.filter(isRemoveRule), ...CATALOGUE.filter(isWrapperRule)])(
  "$name: it makes its example's change, in the contexts of its kind",
  ({ name, kind, example: [input, copy] }) => {
    expect(everything.clean(input, "copy").changes[0]?.rule).toBe(name);
    expect(byDefault.clean(input, "copy").url).toBe(kind === "affiliate" ? input : copy);
    expect(byDefault.clean(input, "navigate").url).toBe(kind ? input : copy);
  },
);

test.each(CATALOGUE.filter(isRemoveRule))("$name: each of its names goes on each of its sites and paths", (rule) => {
  const names = [...(rule.params ?? []), ...(rule.prefixes ?? []).map((prefix) => `${prefix}x`)];
  const query = [...names.map((name) => pairOf(name, rule.values?.[0])), ...pairsMeeting(rule.when?.[0])].join("&");
  for (const page of pagesOf(rule)) {
    const left = new URL(everything.clean(`${page}?stays=1&${query}`, "navigate").url).searchParams;
    const copied = new URL(everything.clean(`${page}?${query}`, "copy").url).searchParams;
    expect(left.has("stays"), page).toBe(true);
    expect(
      names.filter((name) => copied.has(name) || (rule.kind !== "recipient" && left.has(name))),
      page,
    ).toEqual([]);
  }
});

test.each(CATALOGUE.filter((rule) => isRemoveRule(rule) && rule.kind === "affiliate"))(
  "$name: by default no other rule takes its names",
  (rule) => {
    for (const page of pagesOf(rule)) {
      const url = `${page}?${rule.params.map((name) => pairOf(name)).join("&")}`;
      expect(byDefault.clean(url, "shortest").url).toBe(url);
    }
  },
);

describe.each(CATALOGUE.filter(isShapeRule))("$name", (rule) => {
  const [input] = rule.example;

  test("it changes its example, but never on a navigation", () => {
    const rulesBehind = (context) => everything.clean(input, context).changes.map((change) => change.rule);
    expect(rulesBehind("shortest")).toContain(rule.name);
    expect(rulesBehind("navigate")).not.toContain(rule.name);
  });

  test("on each of its pages, no rule takes a name that it keeps, and it takes the others", () => {
    const condition = pairsMeeting(rule.when?.[0]);
    const isDecoration = (pair) => rule.decoration?.includes(pair.split("=")[0]);
    const needed = [...condition.filter((pair) => !isDecoration(pair)), ...rule.only.map((name) => pairOf(name))];
    const decoration = [...condition.filter(isDecoration), ...(rule.decoration ?? []).map((name) => pairOf(name))];
    const unlisted = rule.only.includes("*") ? [] : ["zz=9"];
    const queryOf = (url, context) => new URL(byDefault.clean(url, context).url).search.slice(1);
    for (const page of pagesOf(rule)) {
      const url = `${page}?${[...needed, ...decoration, ...unlisted].join("&")}`;
      expect(queryOf(url, "copy"), page).toBe([...needed, ...decoration].join("&"));
      expect(queryOf(url, "shortest"), page).toBe(needed.join("&"));
    }
  });
});

test.each(CATALOGUE.filter(isShortLinkRule))("$name: it is the rule for its example and its pages", (rule) => {
  const query = pairsMeeting(rule.when?.[0]).join("&");
  for (const url of [rule.example[0], ...pagesOf(rule).map((page) => `${page}?${query}`)]) {
    expect(byDefault.shortLink(url), url).toMatchObject({ rule: rule.name, hides: rule.hides });
  }
});
