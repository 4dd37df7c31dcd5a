import { expect, test } from "vitest";
import { clean, createCleaner } from "../../../../src/core/index.ts";

const withRecipient = (path) => `https://news.example${path}?mkt_tok=ab12`;

test.each([
  "/account/subscription",
  "/manage-your-email-subscription-preferences",
  "/FY24-Q3-EMEA-Partner-Subscription-Center.html",
  "/unsubscribe-from-acme-product-and-event-news",
  "/a-long-campaign-name-here/confirm",
  "/acme-emea-opt-out",
])("%s may be an opt-out page, and keeps its recipient id", (path) => {
  expect(clean(withRecipient(path)).changes).toEqual([]);
});

test.each([
  "/netflix-subscription-price-hike",
  "/2026/confirmed-apple-plans-a-folding-phone/",
  "/how-to-unsubscribe-from-netflix-quickly",
  "/blog/android-webview-gets-faster",
  "/why-voter-preferences-shift.html",
])("%s is a story, and loses it", (path) => {
  expect(clean(withRecipient(path)).url).toBe(`https://news.example${path}`);
});

test.each([
  ["sig=ab12cd&fbclid=1&gclid=2", "sig=ab12cd"],
  ["utm_source=a&sig=ab12cd&msclkid=1#top", "utm_source=a&sig=ab12cd#top"],
  ["fbclid=1&sig=ab12cd&fbclid=2", "fbclid=1&sig=ab12cd"],
  ["sig=ab12cd&fbclid=1&size=2", "sig=ab12cd&fbclid=1&size=2"],
  ["code=1&state=2&sig=ab12cd&fbclid=1", "code=1&state=2&sig=ab12cd&fbclid=1"],
])("a signed link loses only a click id at its end: %s", (query, result) => {
  for (const context of ["navigate", "copy"])
    expect(clean(`https://files.example/a?${query}`, { context }).url).toBe(`https://files.example/a?${result}`);
});

test("a click id that the user keeps stays behind a signature too", () => {
  const cleaner = createCleaner({ ownRules: [{ name: "Keep", about: "", keep: { params: ["fbclid"] } }] });
  expect(cleaner.clean("https://files.example/a?sig=ab12cd&fbclid=1").changes).toEqual([]);
});
