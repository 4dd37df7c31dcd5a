import fc from "fast-check";
import { expect, test } from "vitest";
import { CATALOGUE } from "../../../../src/core/catalogue/index.ts";
import { cleanWith } from "../../../../src/core/engine/cleaner.ts";
import { indexRules } from "../../../../src/core/engine/rules/rule-index.ts";
import { cleaningRules } from "../../../../src/core/settings/index.ts";
import { settingsWith } from "../support.ts";
import { nastyText, SEEDED } from "../url/arbitraries.ts";
import { catalogueUrl } from "./arbitraries.ts";

const RESPELLINGS = [
  (url) => url,
  (url) => url.replace("https:", "http:"),
  (url) => ` ${url} `,
  (url) => url.replace(/^.*?\/\/[^/?#]*/, (origin) => origin.toUpperCase()),
  (url) => url.replace(/(?<=\/\/[^/?#]+)(?=[/?#])/, ":8080"),
  (url) => url.replace(/(?<=\/\/[^/?#]+)(?=[/?#])/, "."),
  (url) => url.replace("//", "//me:pw@a.b."),
];

const indexOf = (rules) => indexRules(cleaningRules(settingsWith({ switches: { affiliate: true } }), rules));

function expectNoDifference(rules, urls) {
  const index = indexOf(rules);
  fc.assert(
    fc.property(urls, fc.constantFrom(...RESPELLINGS), (url, respell) => {
      const { changes } = cleanWith(index, respell(url), { context: "addressBar" });
      expect(changes.length > 0 && !index.mayChange(respell(url))).toBe(false);
    }),
    { ...SEEDED, numRuns: 6000 },
  );
}

test("the prefilter changes no result under the catalogue", () => {
  expectNoDifference(
    CATALOGUE,
    fc.oneof(catalogueUrl, fc.constantFrom(...CATALOGUE.map((rule) => rule.example[0])), nastyText),
  );
});

test.each([
  { prefixes: ["x"] },
  { sites: ["t.co"], prefixes: ["x"] },
  { sites: ["localhost", "10.0.0.1"], params: ["x1"] },
  { sites: ["a.b.c.example"], params: ["x1"] },
  { sites: ["t.co"], lastSegment: "x" },
  { sites: ["a.b.c.example"], lastSegment: "x" },
])("nor under a rule too short for its keys: %j", (rule) => {
  const urls = ["t.co", "www.t.co", "localhost", "10.0.0.1", "a.b.c.example"].flatMap((host) =>
    ["/x1", "/?x1=1", "?x"].map((rest) => `https://${host}${rest}`),
  );
  expectNoDifference([{ name: "", about: "", ...rule }], fc.constantFrom(...urls));
});

test("it turns ordinary URLs away", () => {
  const { mayChange } = indexOf(CATALOGUE);
  const ordinary = [
    "https://www.bbc.co.uk/news/1",
    "https://www.youtube.com/watch?v=1",
    "http://a.example/b?page=2#top",
  ];
  expect(ordinary.filter(mayChange)).toEqual([]);
});
