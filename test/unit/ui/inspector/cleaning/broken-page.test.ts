import { expect, test } from "vitest";
import { CATALOGUE } from "../../../../../src/core/catalogue/index.ts";
import { cleanerFor, DEFAULT_SETTINGS, readSettings } from "../../../../../src/core/settings/index.ts";
import { bugReport } from "../../../../../src/ui/inspector/cleaning/bug-report.ts";
import { keepRulesFor } from "../../../../../src/ui/inspector/cleaning/keep-rules.ts";

const cleaner = cleanerFor();
const cleaningOf = (original) => ({ original, changes: cleaner.clean(original, "navigate").changes, stage: "sending" });

function keeping(originals) {
  const ownRules = keepRulesFor(cleaner, originals.map(cleaningOf));
  const reading = readSettings({ ...DEFAULT_SETTINGS, ownRules });
  expect(reading.settings.ownRules).toEqual(ownRules);
  return (url, context = "navigate") => cleanerFor(reading.settings).clean(url, context).url;
}

test("the keep rules undo every cleaning that the catalogue's examples show", () => {
  const changed = CATALOGUE.map(({ example }) => example[0]).filter((url) => cleaningOf(url).changes.length > 0);
  expect(changed.length).toBeGreaterThan(100);
  const ownRules = keepRulesFor(cleaner, changed.map(cleaningOf));
  const kept = cleanerFor(readSettings({ ...DEFAULT_SETTINGS, ownRules }).settings);
  expect(changed.filter((url) => kept.clean(url, "navigate").url !== url)).toEqual([]);
});

test("wrappers are kept on the way to the broken site alone, and in no copy", () => {
  const google = (target) => `https://www.google.com/url?q=${encodeURIComponent(target)}`;
  const nested = (target) => google(`https://l.facebook.com/l.php?u=${encodeURIComponent(target)}`);
  const open = keeping([nested("https://www.a.example/")]);
  for (const url of [nested("https://a.example/x"), google("https://www.a.example/y")]) expect(open(url)).toBe(url);
  expect(open(google("https://a.example/"), "copy")).toBe("https://a.example/");
  for (const url of [google("https://b.example/"), nested("https://b.example/")])
    expect(open(url)).toBe("https://b.example/");
  expect(open("https://a.example/?gclid=1&mkt_tok=2", "copy")).toBe("https://a.example/");
});

test("a report has names and hosts, and no value, path or target", () => {
  const url = "https://shop.example/private?utm_source=private&utm_%60%0A=private&id=private";
  const cleanings = [cleaningOf(`https://www.google.com/url?q=${encodeURIComponent(url)}`)];
  const userAgent = "Mozilla/5.0 (Android 14; Mobile; rv:142.0) Gecko/142.0 Firefox/142.0";
  expect(bugReport({ version: "1.2.3", userAgent, url, cleanings }).split("\n")).toEqual([
    "Plainlink: 1.2.3",
    "Browser: Firefox 142 on Android",
    "Host: shop.example",
    "Removed:",
    `- ${cleanings[0].changes[0].rule}: the redirect (www.google.com, before sending)`,
    "- UTM campaign tags: `utm_source`, `utm_%60%0A` (shop.example, before sending)",
  ]);
});
