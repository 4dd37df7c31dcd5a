import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { clean } from "../../../../src/core/index.ts";
import { cleanerOfRules } from "../support.ts";
import { nastyText, SEEDED } from "../url/arbitraries.ts";
import { catalogueUrl, INNOCENT, TRACKERS } from "./arbitraries.ts";

const wrap = (url) => `https://www.google.com/url?q=${encodeURIComponent(url)}`;

test.each([
  [
    "https://shop.example/item/42?color=red&utm_source=news&utm_medium=email#reviews",
    "https://shop.example/item/42?color=red#reviews",
  ],
  ["https://blog.example/post?fbclid=IwAR0abc", "https://blog.example/post"],
  [
    "https://example.com/search?q=salam%20lang&utm_campaign=fall&page=2&debug",
    "https://example.com/search?q=salam%20lang&page=2&debug",
  ],
  ["https://example.com/?utm_anything=1&a=1&UTM_Source=2&gclid", "https://example.com/?a=1"],
  ["https://example.com/?k=%B2%E8&&s[]=1&t=a==&gclid=1", "https://example.com/?k=%B2%E8&&s[]=1&t=a=="],
  ["https://example.com/a#utm_source=rss&utm_medium=feed", "https://example.com/a"],
  ["https://example.com/#/inbox?id=7&utm_source=x", "https://example.com/#/inbox?id=7"],
  ["https://example.com/#/inbox?utm_source=x", "https://example.com/#/inbox"],
  ["https://example.com?gclid=1", "https://example.com"],
  ["https://example.com/?q=a &gclid=1", "https://example.com/?q=a%20"],
  ["https://example.com/a \t?gclid=1", "https://example.com/a%20"],
  ["https://example.com/?q=a &gclid=1#b", "https://example.com/?q=a #b"],
  ["https://example.com/page&utm_source=x&utm_medium=y", "https://example.com/page"],
  ["https://example.com/page&utm_source=x&id=5?gclid=1#top", "https://example.com/page&id=5#top"],
  [" https://example.com/?gclid=1\r\n", " https://example.com/\r\n"],
  ["HTTPS://user@WWW.YouTube.COM.:443/watch?v=1&si=2", "HTTPS://user@WWW.YouTube.COM.:443/watch?v=1"],
  ["https://münchen.de/?utm_source=x", "https://münchen.de/"],
  ["https://www.amazon.de/dp/1/ref=sr_1?th=1", "https://www.amazon.de/dp/1?th=1"],
  ["https://www.amazon.de/a/dp/1/ref=pd_1/260-2153258-8850103?psc=1", "https://www.amazon.de/a/dp/1?psc=1"],
  ["https://www.amazon.de/ref=nav_logo", "https://www.amazon.de/"],
  [`${wrap("https://a.example/")}#part`, "https://a.example/#part"],
  [wrap("https://a.example/a b?x=%2541"), "https://a.example/a%20b?x=%2541"],
  ["https://www.google.com/amp/s/a.example/story#aoh=16&referrer=x", "https://a.example/story"],
])("%j becomes %j", (input, result) => {
  expect(clean(input).url).toBe(result);
});

test.each(
  [
    "https://example.com/?a=utm_x&fbclid1=2&next=/p?utm_y=1",
    "https://example.com/?FBCLID=1",
    "https://example.com/a&utm_source=x/b",
    "https://example.com/R&D",
    "https://example.com/go/https://b.example/a&utm_source=x",
    "https://example.com/manual#utm_source",
    "https://www.youtube.com/watch?v=1#si=2",
    "https://youtube.com.evil.example/watch?si=1",
    "https://youtube.com@notyoutube.example/watch?si=1",
    "https://amazon.example/dp/1/ref=a",
    "ftp://example.com/?gclid=1",
    "example.com/?gclid=1",
    "https://example.com:99999/?gclid=1",
    "https://exa mple.com/?gclid=1",
    "https://example.com /?gclid=1",
    "https://example.0x7g.1/?gclid=1",
    "https://xn--a.com/?gclid=1",
    `https://${"中文".repeat(50_000)}/?gclid=1`,
    wrap("javascript:alert(1)"),
    wrap("https://a.example/\r\nSet-Cookie: x"),
    `${wrap("https://a.example/")}&q=https://b.example/`,
    `https://a.example/go?url=${encodeURIComponent("https://b.example/?gclid=1")}`,
    `https://a.example/?gclid=${"1".repeat(2 * 1024 * 1024)}`,
  ].map((url) => [url.slice(0, 70), url]),
)("%j stays as it is", (_start, url) => {
  expect(clean(url)).toEqual({ url, changes: [] });
});

test("a path scope holds on a long path too", () => {
  const index = cleanerOfRules([{ name: "", about: "", paths: ["*/item/*"], params: ["x"] }]);
  const [inside, outside] = ["item", "other"].map((part) => `https://a.example/${"a".repeat(1000)}/${part}/1`);
  expect(index.clean(`${inside}?x=1&x=2`, "copy").url).toBe(inside);
  expect(index.clean(`${outside}?x=1&x=2`, "copy").changes).toEqual([]);
});

test("each change names its rule and its place", () => {
  const target = "https://a.example/?id=1&fbclid=2";
  expect(clean(` ${wrap(target)}`).changes).toMatchObject([
    { kind: "wrapper", rule: "Google redirect", start: 1, text: wrap(target), target },
    { kind: "query", rule: "Meta click id", name: "fbclid", start: 24, text: "fbclid=2" },
  ]);
});

describe("for any input", () => {
  const anyInput = fc.oneof(catalogueUrl, nastyText);

  test.each(["navigate", "copy", "shortest"])("cleaning twice equals cleaning once, on %s", (context) => {
    fc.assert(
      fc.property(anyInput, (input) => {
        const { url } = clean(input, { context });
        expect(clean(url, { context }).url).toBe(url);
      }),
      SEEDED,
    );
  });

  test("each change points at its own text, and the result stays on the origin of the last target", () => {
    fc.assert(
      fc.property(anyInput, (input) => {
        const { url, changes } = clean(input);
        let source = input;
        for (const change of changes) {
          expect(source.slice(change.start, change.start + change.text.length)).toBe(change.text);
          source = change.target ?? source;
        }
        if (changes.length > 0) expect(new URL(url.trim()).origin).toBe(new URL(source.trim()).origin);
        else expect(url).toBe(input);
      }),
      SEEDED,
    );
  });

  test("kept pairs keep their bytes and their order", () => {
    const urlOf = (pairs) => `https://a.example/p${pairs.length ? `?${pairs.join("&")}` : ""}#top`;
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...INNOCENT, ...TRACKERS)), (pairs) => {
        expect(clean(urlOf(pairs)).url).toBe(urlOf(pairs.filter((pair) => INNOCENT.includes(pair))));
      }),
      SEEDED,
    );
  });
});
