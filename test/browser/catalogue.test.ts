import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CATALOGUE } from "../../src/core/catalogue/index.ts";
import { clean } from "../../src/core/index.ts";
import { applyEdit, cleanerFor, DEFAULT_SETTINGS } from "../../src/core/settings/index.ts";
import { REPORTS } from "../fixtures/reports.ts";
import { BROWSERS, useSession } from "../support/index.ts";
import { switched } from "../support/pages.ts";
import { SHARED_PROCESSES } from "../support/thrift.ts";
import { chromiumUnder } from "../unit/core/chromium/evaluator.ts";
import { catalogueUrl } from "../unit/core/engine/arbitraries.ts";
import { disagreements as disagreementsIn } from "./chromium-rules-support.ts";

const reports = REPORTS.map(({ input }) => input);
const examplesOf = (rules) => rules.map((rule) => rule.example[0]);

describe.each(BROWSERS)("%s agrees with the core", (name) => {
  const session = useSession(name, SHARED_PROCESSES[name]);

  // Firefox keeps every extension away from its add-on store.
  const isReachable = (url) => name !== "firefox" || !url.includes("//addons.mozilla.org/");
  const disagreements = (urls, expected) => disagreementsIn(session, [...new Set(urls)].filter(isReachable), expected);
  const byDefault = (url) => clean(url, { context: "navigate" }).url;

  test("on every catalogue example and report", { timeout: 240_000 }, async () => {
    expect(await disagreements([...examplesOf(CATALOGUE), ...reports], byDefault)).toEqual([]);
  });

  test.runIf(name === "chromium")("on every removal's example beside a bare flag", { timeout: 240_000 }, async () => {
    const examples = examplesOf(CATALOGUE.filter((rule) => rule.params || rule.prefixes));
    expect(
      await disagreements(
        examples.map((url) => url.replace("?", "?flag&")),
        byDefault,
      ),
    ).toEqual([]);
  });

  test.runIf(name === "chromium")("or, on seeded mixtures, with the evaluator", { timeout: 240_000 }, async () => {
    const chromium = chromiumUnder(DEFAULT_SETTINGS);
    expect(
      await disagreements(fc.sample(catalogueUrl, { seed: 3, numRuns: 120 }), (url) => chromium(url).sent),
    ).toEqual([]);
  });

  test("on the affiliate examples, with that switch on", async () => {
    const edit = switched("affiliate", true);
    await session.edit(edit);
    const cleaner = cleanerFor(applyEdit(DEFAULT_SETTINGS, edit));
    const examples = examplesOf(CATALOGUE.filter((rule) => rule.kind === "affiliate"));
    expect(await disagreements(examples, (url) => cleaner.cleanAutomatically(url, "navigate").url)).toEqual([]);
  });
});
