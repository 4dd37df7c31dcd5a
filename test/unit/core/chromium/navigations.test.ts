import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CATALOGUE } from "../../../../src/core/catalogue/index.ts";
import { isOnAnySite } from "../../../../src/core/engine/index.ts";
import { cleanerFor } from "../../../../src/core/settings/index.ts";
import { asSent } from "../../../browser/chromium-rules-support.ts";
import { REPORTS } from "../../../fixtures/reports.ts";
import { catalogueUrl } from "../engine/arbitraries.ts";
import { settingsWith } from "../support.ts";
import { chromiumUnder } from "./evaluator.ts";
import { many, mixture, named, SOURCES } from "./kinds.ts";

const EXAMPLES = [...CATALOGUE.map(({ example }) => example[0]), ...REPORTS.map(({ input }) => input)];
const withBareFlag = (url) => url.replace("?", "?flag&");

/** Gives the URLs for which the server gets something else than the engine's result. */
function disagreementsUnder(fields) {
  const settings = settingsWith(fields);
  const [chromium, cleaner] = [chromiumUnder(settings), cleanerFor(settings)];
  const core = (url) => cleaner.clean(url, "navigate").url;
  const disagreements = (urls) =>
    urls
      .map((url) => ({ url, sent: asSent(chromium(url).sent), expected: asSent(core(url)) }))
      .filter(({ sent, expected }) => sent !== expected);
  return { chromium, core, disagreements };
}

describe("under the default settings", () => {
  const { chromium, core, disagreements } = disagreementsUnder({});

  test("the server gets the engine's result for every example and report, also beside a bare flag", () => {
    expect(disagreements([...EXAMPLES, ...EXAMPLES.map(withBareFlag)])).toEqual([]);
  });

  test("in seeded mixtures, at worst a tracker stays", () => {
    const found = disagreements(fc.sample(catalogueUrl, { seed: 3, numRuns: 3000 }));
    expect(found.filter(({ sent, expected }) => asSent(core(sent)) !== expected)).toEqual([]);
  });

  test("in a smaller sample, a tracker stays only in the documented cases", () => {
    // A name with an escaped letter, and an unlisted utm_ name on a site that keeps another.
    const keepingSites = CATALOGUE.filter(({ keep }) => keep?.params?.some((kept) => kept.startsWith("utm_"))).flatMap(
      ({ sites }) => sites,
    );
    const isDocumented = (url) =>
      url.includes("utm%5F") || (isOnAnySite(new URL(url).hostname, keepingSites) && /utm_[x=]/i.test(url));
    const found = disagreements(fc.sample(catalogueUrl, { seed: 3, numRuns: 120 }));
    expect(found.filter(({ sent }) => !isDocumented(sent))).toEqual([]);
  });

  test.each(["utm_source=a", "UTM_x", "fbclid=1", "gclid=1"])(
    "%s is cut on the spot, whatever stands beside it",
    (tracker) => {
      for (const [query, left] of [
        ["flag&T", "?flag"],
        ["T&flag", "?flag"],
        ["a=1&&T#top", "?a=1&#top"],
        ["T", ""],
      ]) {
        for (const page of ["https://a.example/", "https://www.google.com/search", "https://www.youtube.com/watch"]) {
          const result = chromium(`${page}?${query.replace("T", tracker)}`, { fromOwnSite: true });
          expect(result).toMatchObject({ sent: page + left, viaUnwrapPage: false });
        }
      }
    },
  );

  test("beside a bare flag, a site's own request loses a global name, and never its Referer for a site's name", () => {
    const own = (url) => chromium(url, { fromOwnSite: true });
    expect(own("https://a.example/?flag&msclkid=1").sent).toBe("https://a.example/?flag");
    expect(own("https://www.youtube.com/watch?flag&si=1").viaUnwrapPage).toBe(false);
  });

  test("a URL without a tracker keeps its Referer", () => {
    const clean = [
      "a.example/?flag",
      "a.example/?",
      "a.example/?flag&next=/p?msclkid=1",
      "www.google.com/search?q=a&si=1",
    ];
    expect(clean.filter((address) => chromium(`https://${address}`).viaUnwrapPage)).toEqual([]);
  });
});

test.each(["own", "list"])("%s rules of every kind remove no more than the engine does", (source) => {
  const urls = fc.sample(mixture, { seed: 12, numRuns: 2000 });
  const found = disagreementsUnder(SOURCES[source]).disagreements(urls);
  const pairsOf = (url) => asSent(url).split(/[?&]/);
  const isLess = ({ url, sent, expected }) =>
    pairsOf(sent).every((pair) => pairsOf(url).includes(pair)) &&
    (asSent(url) === sent || pairsOf(expected).every((pair) => pairsOf(sent).includes(pair)));
  expect(found.filter((each) => !isLess(each))).toEqual([]);
  expect(found.length).toBeLessThan(urls.length / 4);
});

test.each([
  ["names on their own sites", (index) => ({ sites: [`s${index}.example`], params: [`p${index}`] })],
  ["names under a built-in site", (index) => ({ sites: [`s${index}.youtube.com`], params: [`p${index}`] })],
  ["global names", (index) => ({ params: [`p${index}`, `q${index}`] })],
  ["prefixes", (index) => ({ sites: [`s${index}.example`], prefixes: ["p_"] })],
  ["paths", (index) => ({ sites: ["google.com"], paths: [`/search${index}*`], params: [`p${index}`] })],
  ["wrappers", (index) => ({ sites: [`s${index}.example`], unwrap: { in: "param", names: [`to${index}`] } })],
])("6,000 own %s push out no built-in rule", (_what, make) => {
  const { disagreements } = disagreementsUnder({ ownRules: named(many(6000, make)) });
  expect(disagreements([...EXAMPLES, ...EXAMPLES.map(withBareFlag)])).toEqual([]);
});
