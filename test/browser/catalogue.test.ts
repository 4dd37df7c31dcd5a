import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CATALOGUE } from "../../src/core/catalogue/index.ts";
import { isOnAnySite } from "../../src/core/engine/index.ts";
import { clean } from "../../src/core/index.ts";
import { applyEdit, cleanerFor, DEFAULT_SETTINGS } from "../../src/core/settings/index.ts";
import { BROWSERS, useSession } from "../support/index.ts";
import { switched } from "../support/pages.ts";
import { SHARED_PROCESSES } from "../support/thrift.ts";
import { catalogueUrl } from "../unit/core/engine/arbitraries.ts";
import { asSent, disagreements as disagreementsIn } from "./chromium-rules-support.ts";

const reports = ["reports", "reports-2", "reports-4"]
  .flatMap((file) => readFileSync(`test/fixtures/${file}.jsonl`, "utf8").trim().split("\n"))
  .map((line) => JSON.parse(line).input);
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

  test.runIf(name === "chromium")(
    "on seeded mixtures, where at worst a tracker stays",
    { timeout: 240_000 },
    async () => {
      const urls = fc.sample(catalogueUrl, { seed: 3, numRuns: 120 });
      const found = await disagreements(urls, byDefault);
      expect(found.filter(({ received, expected }) => asSent(byDefault(received)) !== asSent(expected))).toEqual([]);
      // The documented gaps: a name with an escaped letter, and an unlisted utm_ name on a site that keeps another.
      const keepingSites = CATALOGUE.filter(({ keep }) =>
        keep?.params?.some((kept) => kept.startsWith("utm_")),
      ).flatMap(({ sites }) => sites);
      const isGap = (url) =>
        url.includes("utm%5F") || (isOnAnySite(new URL(url).hostname, keepingSites) && /utm_[x=]/i.test(url));
      expect(found.filter(({ received }) => !isGap(received))).toEqual([]);
    },
  );

  test("on the affiliate examples, with that switch on", async () => {
    const edit = switched("affiliate", true);
    await session.edit(edit);
    const cleaner = cleanerFor(applyEdit(DEFAULT_SETTINGS, edit));
    const examples = examplesOf(CATALOGUE.filter((rule) => rule.kind === "affiliate"));
    expect(await disagreements(examples, (url) => cleaner.cleanAutomatically(url, "navigate").url)).toEqual([]);
  });
});
