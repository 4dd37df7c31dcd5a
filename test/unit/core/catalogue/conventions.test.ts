import { expect, test } from "vitest";
import { CATALOGUE, FORMER_NAMES } from "../../../../src/core/catalogue/index.ts";
import {
  expandSites,
  isKeepRule,
  isRemoveRule,
  isShapeRule,
  isShortLinkRule,
  isWrapperRule,
  type Rule,
} from "../../../../src/core/engine/index.ts";
import { COUNTRY_SUFFIXES } from "../../../../src/core/engine/rules/scope.ts";
import { DEFAULT_SETTINGS, readSettings } from "../../../../src/core/settings/index.ts";

const rules: Rule[] = CATALOGUE.map(({ example: _example, ...rule }) => rule);
const removals = rules.filter(isRemoveRule);
const wrappers = rules.filter(isWrapperRule);
const isGlobal = (rule: Rule) => !rule.sites && !rule.hosts;
const globals = removals.filter((rule) => isGlobal(rule) && !rule.when && !rule.values);
const siteRules = removals.filter((rule) => !isGlobal(rule));
const globalPrefixes = globals.flatMap((rule) => rule.prefixes ?? []);
const globalParams = globals.flatMap((rule) => rule.params ?? []);

const repeats = (items: readonly string[]) => items.filter((item, index) => items.indexOf(item) !== index);
const namesOf = (some: readonly Rule[]) => some.map((rule) => rule.name);

/** `open.spotify.com` and `spotify.*` are both `spotify`. */
function brandOf(site: string): string | undefined {
  return site
    .replace(/(\.(com?|ne|or))?\.[^.]+$/, "")
    .split(".")
    .at(-1);
}

const domainsOf = ({ sites = [], hosts = [] }: Rule) => [...sites, ...hosts];
const countBrands = (some: readonly Rule[]) => new Set(some.flatMap(domainsOf).map(brandOf)).size;

// A migration would turn a rule's own name into those of the former rule's heirs.
test("names are unique, and none is also a former name", () => {
  expect(repeats([...namesOf(rules), ...FORMER_NAMES.keys()])).toEqual([]);
});

test("each rule explains itself in one sentence", () => {
  expect(namesOf(rules.filter(({ about }) => !/^[A-Z].{15,110}\.$/.test(about) || /[.!?] /.test(about)))).toEqual([]);
});

test("no list repeats an entry, and each global name has one rule", () => {
  expect(rules.flatMap((rule) => Object.values(rule).filter(Array.isArray).flatMap(repeats))).toEqual([]);
  expect(repeats(globalParams)).toEqual([]);
  expect(siteRules.flatMap((rule) => rule.params ?? []).filter((name) => globalParams.includes(name))).toEqual([]);
});

test("no generic name is global without a condition", () => {
  const generic =
    `ref ref_ referer referrer source src from via id cid sid uid pid mid aid tag tags campaign campaign_id
    medium content term keyword channel partner affiliate aff share feature origin token key code hash email user_id
    click_id clickid session_id tracking tracking_id track trk spm pk_id itm_id`.split(/\s+/);
  expect(globalParams.filter((name) => name.length < 3 || generic.includes(name))).toEqual([]);
  expect(generic.filter((name) => globalPrefixes.some((prefix) => name.startsWith(prefix)))).toEqual([]);
});

test("a global prefix also lists full names, for where Chromium cannot use its regex", () => {
  expect(globalPrefixes.filter((prefix) => !globalParams.some((name) => name.startsWith(prefix)))).toEqual([]);
  expect(namesOf(removals.filter((rule) => rule.anyCase))).toEqual(["UTM campaign tags"]);
});

test("each brand has its country suffixes, and each suffix list is used", () => {
  const brands = rules
    .flatMap((rule) => [...domainsOf(rule), ...(rule.exceptSites ?? [])])
    .filter((site) => site.endsWith(".*"));
  expect(brands.filter((site) => expandSites([site]).length === 0)).toEqual([]);
  expect(new Set(brands.map(brandOf))).toEqual(new Set(COUNTRY_SUFFIXES.keys()));
});

test("each rule has the shape that settings accept", () => {
  expect(readSettings({ ...DEFAULT_SETTINGS, ownRules: rules })).toMatchObject({ ok: true });
});

test("a wrapper's scope is tight", () => {
  expect(namesOf(wrappers.filter((rule) => rule.unwrap.in !== "param" && !rule.paths))).toEqual([]);
  const byShape = wrappers.filter(isGlobal);
  expect(
    namesOf(byShape.filter((rule) => rule.kind !== "mail" || !rule.paths?.every((path) => /^\/\w[\w/]{2}/.test(path)))),
  ).toEqual([]);
});

test("the catalogue is broad", () => {
  const families = globalParams.filter((name) => !globalPrefixes.some((prefix) => name.startsWith(prefix)));
  const counts = {
    globalNames: families.length + globalPrefixes.length,
    brands: countBrands(siteRules),
    wrappers: wrappers.length,
    keeps: rules.filter(isKeepRule).length,
    shapes: rules.filter(isShapeRule).length,
    shapedBrands: countBrands(rules.filter(isShapeRule)),
    shortLinks: rules.filter(isShortLinkRule).flatMap((rule) => (isGlobal(rule) ? (rule.paths ?? []) : domainsOf(rule)))
      .length,
    rules: rules.length,
  };
  console.info(counts);
  expect(counts.globalNames).toBeGreaterThanOrEqual(250);
  expect(counts.brands).toBeGreaterThanOrEqual(150);
  expect(counts.wrappers).toBeGreaterThanOrEqual(100);
  expect(counts.shapedBrands).toBeGreaterThanOrEqual(90);
  expect(counts.shortLinks).toBeGreaterThanOrEqual(80);
});
