import fc from "fast-check";
import { expect, test } from "vitest";
import { canonical } from "../../../../src/core/index.ts";
import { nastyText, SEEDED } from "./arbitraries.ts";

test.each([
  ["HTTPS://Example.COM:443", "https://example.com/"],
  ["https://example.com/a?utm_source=x&id=1#top", "https://example.com/a?id=1"],
  ["https://example.com/%7euser/%e4%b8%ad%2f", "https://example.com/~user/%E4%B8%AD%2F"],
  ["https://example.com/a+b?q=a+b%2b", "https://example.com/a+b?q=a%20b%2B"],
  ["https://example.com/#/inbox", "https://example.com/#/inbox"],
  ["https://example.com/#!inbox", "https://example.com/#!inbox"],
  ["https://example.com/%%34%31", "https://example.com/%2541"],
  ["https://example.com:port/", null],
])("%s", (url, key) => {
  expect(canonical(url)).toBe(key);
});

test.each([
  ["/About", "/about"],
  ["/about", "/about/"],
  ["//apr/", "/apr/"],
  ["/?a=1&b=2", "/?b=2&a=1"],
  ["/a%2Fb", "/a/b"],
  ["/?a", "/?a="],
])("keeps %s apart from %s", (a, b) => {
  expect(canonical(`https://example.com${a}`)).not.toBe(canonical(`https://example.com${b}`));
});

test("a key is its own key", () => {
  fc.assert(
    fc.property(nastyText, (text) => {
      const key = canonical(`https://example.com/${text}`);
      expect(canonical(key ?? "")).toBe(key);
    }),
    SEEDED,
  );
});
