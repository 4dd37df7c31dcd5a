import { expect, test } from "vitest";
import { CATALOGUE } from "../../../../src/core/catalogue/index.ts";
import { compilePauses, compileRules, PAUSE_RULE_IDS } from "../../../../src/core/chromium/index.ts";
import { cleaningRules, DEFAULT_SETTINGS, pauseRules } from "../../../../src/core/settings/index.ts";
import { hasRealLists, LISTS, realLists } from "../lists/real-lists.ts";
import { many, named } from "./kinds.ts";
import { multiplied } from "./multiplied.mjs";

// navigations.test.ts holds what the rules do. These tests hold Chromium's limits, and what is reported as left out.

const compile = (settings, catalogue) =>
  compileRules(cleaningRules({ ...DEFAULT_SETTINGS, ...settings }, catalogue), "chrome-extension://id/unwrap?");
const namesOf = (rules) => rules.map(({ name }) => name);
const ALL_ON = { switches: { ...DEFAULT_SETTINGS.switches, affiliate: true, mailWrappers: true, spareLocal: true } };

function expectWithinLimits({ dynamic, session }) {
  expect([...dynamic, ...session].filter(({ condition }) => condition.regexFilter).length).toBeLessThanOrEqual(1000);
  expect(dynamic.filter(({ action }) => action.type === "redirect").length).toBeLessThanOrEqual(5000);
  expect(dynamic.length + PAUSE_RULE_IDS.length).toBeLessThanOrEqual(30_000);
  expect(session.length).toBeLessThanOrEqual(4000);
}

test("every built-in rule is applied in full, with every switch on", () => {
  expect(namesOf(compile(ALL_ON).incomplete)).toEqual([]);
});

test("five times the catalogue fits", () => {
  const compiled = compile({}, multiplied(CATALOGUE, 5));
  expectWithinLimits(compiled);
  expect(namesOf(compiled.incomplete)).toEqual([]);
});

test.each([
  { prefixes: ["p".repeat(200)] },
  { paths: [`/${"p".repeat(200)}`], unwrap: { in: "query" } },
  { lastSegment: "ref=", when: ["a"] },
])("a rule that no regex can say is reported: %j", (rule) => {
  expect(namesOf(compile({ ownRules: named([rule]) }).unapplied)).toEqual(["Rule 0"]);
});

test("a removal with a field that the compiler does not know is left out, and reported", () => {
  const compiled = compile({ ownRules: named([{ params: ["sid_of_mine"], minLength: 20 }]) });
  expect(compiled.dynamic).toEqual(compile({}).dynamic);
  expect(namesOf(compiled.unapplied)).toEqual(["Rule 0"]);
});

test.each([
  { params: ["q"], prefixes: ["p".repeat(200)] },
  { params: ["a"], when: ["a&b&c&d"] },
  { sites: ["a.example"], keep: { params: ["utm_source"] } },
  { paths: ["/cart"], keep: { params: ["gclid"] } },
])("a rule that does something is not: %j", (rule) => {
  expect(namesOf(compile({ ownRules: named([rule]) }).unapplied)).toEqual([]);
});

test("the own rules that find no room are reported, and no others", () => {
  const compiled = compile({
    ownRules: named(many(600, (index) => ({ sites: [`s${index}.example`], prefixes: ["p_"] }))),
  });
  expectWithinLimits(compiled);
  const served = new Set(compiled.dynamic.flatMap(({ condition }) => condition.requestDomains ?? []));
  const unserved = many(600, (index) => (served.has(`s${index}.example`) ? [] : `Rule ${index}`)).flat();
  expect(unserved.length).toBeGreaterThan(0);
  expect(namesOf(compiled.unapplied)).toEqual(unserved);
});

test("a list that is far too large takes nothing from the built-in rules", () => {
  const rules = named([
    ...many(6000, (index) => ({ sites: [`s${index}.example`], params: [`p${index}`] })),
    ...many(9000, (index) => ({ sites: [`k${index}.example`], paths: ["/a", "/b", "/c"], keep: "all" })),
    ...many(900, (index) => ({ sites: [`t${index}.example`], prefixes: ["p_"] })),
  ]);
  const [without, withList] = [compile({}), compile({ lists: [{ name: "List", rules }] })];
  expectWithinLimits(withList);
  const redirectsOf = ({ dynamic }) =>
    dynamic.filter(({ action }) => action.type === "redirect").map(({ id, ...rule }) => rule);
  expect(redirectsOf(withList).slice(0, redirectsOf(without).length)).toEqual(redirectsOf(without));
  expect(new Set(withList.incomplete.map(({ source }) => source))).toEqual(new Set(["list"]));
});

test.skipIf(!hasRealLists)(`no built-in rule loses force to both real lists (skipped without ${LISTS})`, () => {
  const compiled = compile({ lists: realLists() });
  expectWithinLimits(compiled);
  expect(namesOf(compiled.incomplete.filter(({ source }) => source !== "list"))).toEqual([]);
});

test("keep rules that do not fit spare their whole sites", () => {
  const paths = many(100, (index) => `/${index}`);
  const ownRules = named(many(260, (index) => ({ sites: [`s${index}.example`], paths, keep: "all" })));
  const compiled = compile({ ownRules }, []);
  expectWithinLimits(compiled);
  const { action, condition } = compiled.dynamic.findLast((rule) => rule.action.type === "allow");
  expect(action).toEqual({ type: "allow" });
  expect(condition).not.toHaveProperty("urlFilter");
  expect(condition.requestDomains).toContain("s259.example");
});

test("pauses take only the ids that are left for them, and change no other rule", () => {
  const paused = { pausedSites: many(5000, (index) => `s${index}.example`), onlyListedSites: true };
  expect(compilePauses(pauseRules({ ...DEFAULT_SETTINGS, ...paused })).map(({ id }) => id)).toEqual(PAUSE_RULE_IDS);
  expect(compile(paused)).toEqual(compile({}));
});
