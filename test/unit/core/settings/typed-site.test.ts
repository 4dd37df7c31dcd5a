import { expect, test } from "vitest";
import { readTypedSite } from "../../../../src/core/settings/index.ts";

test.each([
  " Example.com ",
  "https://example.com/page?a=b@c",
  "*.example.com",
  "*://*.example.com/*",
  "example.com.:8080",
  "\u200eexample。com",
])("%j is example.com", (typed) => {
  expect(readTypedSite(typed)).toBe("example.com");
});

test.each([
  ["Bücher.example", "xn--bcher-kva.example"],
  ["localhost:3000", "localhost"],
  ["http://[::1]/", "[::1]"],
])("%s is %s", (typed, site) => {
  expect(readTypedSite(typed)).toBe(site);
});

test.each([
  "",
  "com",
  "two words.com",
  "a.com,b.com",
  "a..com",
  "ex*.com",
  "ftp://a.com",
  "me@a.com",
  "/a.html",
  "https://",
])("%j is no site", (typed) => {
  expect(readTypedSite(typed)).toBeNull();
});
