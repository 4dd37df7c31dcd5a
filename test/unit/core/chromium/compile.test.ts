import { expect, test } from "vitest";
import { CATALOGUE } from "../../../../src/core/catalogue/index.ts";
import { compilePauses, compileRules, PAUSE_RULE_IDS } from "../../../../src/core/chromium/index.ts";
import { automaticRules, DEFAULT_SETTINGS } from "../../../../src/core/settings/index.ts";
import { hasRealLists, LISTS, realLists } from "../lists/real-lists.ts";
import { multiplied } from "./multiplied.mjs";

// What the rules do is tested in Chromium itself. These tests hold what the compiler reports, and its limits.

const rulesOf = (settings, catalogue) => automaticRules({ ...DEFAULT_SETTINGS, ...settings }, catalogue);
const compile = (settings, catalogue) => compileRules(rulesOf(settings, catalogue), "chrome-extension://id/unwrap?");
const named = (rules) => rules.map((rule) => ({ name: "Rule", about: "", ...rule }));
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const ALL_ON = { switches: { ...DEFAULT_SETTINGS.switches, affiliate: true, mailWrappers: true, spareLocal: true } };

function expectWithinLimits({ dynamic, session }) {
  expect([...dynamic, ...session].filter(({ condition }) => condition.regexFilter).length).toBeLessThanOrEqual(1000);
  expect(dynamic.filter(({ action }) => action.type === "redirect").length).toBeLessThanOrEqual(5000);
  expect(dynamic.length + PAUSE_RULE_IDS.length).toBeLessThanOrEqual(30_000);
  expect(session.length).toBeLessThanOrEqual(4000);
}

test("every built-in rule has room, with every switch on", () => {
  const { gaps } = compile(ALL_ON);
  expect(gaps.filter(({ reason }) => reason === "noRoom" || reason === "besideBareFlag")).toEqual([]);
  // A value and a condition together are left to the unwrap page.
  const tooComplex = gaps.filter(({ reason }) => reason === "tooComplex").map(({ rule }) => rule);
  expect(CATALOGUE.filter(({ name, when, values }) => tooComplex.includes(name) && !(when && values))).toEqual([]);
});

test("five times the catalogue fits", () => {
  const compiled = compile({}, multiplied(CATALOGUE, 5));
  expectWithinLimits(compiled);
  expect(compiled.gaps.filter(({ reason }) => reason === "noRoom")).toEqual([]);
});

test.each([
  ["tooComplex", [{ prefixes: ["p".repeat(200)] }]],
  ["tooComplex", [{ paths: [`/${"p".repeat(200)}`], unwrap: { in: "query" } }]],
  ["tooComplex", [{ params: ["a"], when: ["a&b&c&d"] }]],
  ["tooComplex", [{ lastSegment: "ref=", when: ["a"] }]],
  [
    "keptNearby",
    [
      { params: ["q"], prefixes: ["p_"] },
      { name: "Keep", sites: ["a.example"], keep: { params: ["p_1"] } },
    ],
  ],
  [
    "keepsMore",
    [
      { paths: ["/cart"], keep: { params: ["p"] } },
      { name: "Remove", params: ["p"] },
    ],
  ],
  ["keepsMore", [{ keep: "all", when: ["a&b&c&d"] }]],
  ["besideBareFlag", many(1100, (index) => ({ sites: [`s${index}.example`], params: [`${"p".repeat(60)}${index}`] }))],
  ["noRoom", many(600, (index) => ({ sites: [`s${index}.example`], prefixes: ["p_"] }))],
])("a gap is reported: %s", (reason, rules) => {
  const compiled = compile({ ownRules: named(rules) }, []);
  expect(compiled.gaps).toEqual([{ rule: "Rule", reason, name: reason === "keptNearby" ? "p_" : undefined }]);
  expectWithinLimits(compiled);
});

test("a keep rule that spares nothing that would go is no gap", () => {
  const ownRules = named([{ paths: ["/cart"], keep: { params: ["p"] } }, { params: ["q"] }]);
  expect(compile({ ownRules }, []).gaps).toEqual([]);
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
  expect(withList.gaps.filter(({ rule }) => rule !== "Rule")).toEqual(without.gaps);
  expect(withList.gaps).toContainEqual({ rule: "Rule", reason: "noRoom" });
});

test.skipIf(!hasRealLists)(`no built-in rule loses force to both real lists (skipped without ${LISTS})`, () => {
  const compiled = compile({ lists: realLists() });
  expectWithinLimits(compiled);
  const isBuiltIn = ({ rule }) => CATALOGUE.some(({ name }) => name === rule);
  expect(compiled.gaps.filter(isBuiltIn)).toEqual(compile({}).gaps);
  expect(compiled.gaps.filter(({ reason }) => reason === "noRoom")).toEqual([]);
});

test("keep rules that do not fit spare their whole sites", () => {
  const paths = many(100, (index) => `/${index}`);
  const ownRules = named(many(260, (index) => ({ sites: [`s${index}.example`], paths, keep: "all" })));
  const compiled = compile({ ownRules }, []);
  expectWithinLimits(compiled);
  expect(compiled.gaps).toEqual([{ rule: "Rule", reason: "keepsMore" }]);
  const { action, condition } = compiled.dynamic.at(-1);
  expect(action).toEqual({ type: "allow" });
  expect(condition).not.toHaveProperty("urlFilter");
  expect(condition.requestDomains).toContain("s259.example");
});

test("pauses take only the ids that are left for them, and change no other rule", () => {
  const paused = { pausedSites: many(5000, (index) => `s${index}.example`), onlyListedSites: true };
  expect(compilePauses(rulesOf(paused, [])).map(({ id }) => id)).toEqual(PAUSE_RULE_IDS);
  expect(compile(paused)).toEqual(compile({}));
});
