import { expect, test } from "vitest";
import { compare, sameSite } from "../../../../src/core/index.ts";

test.each([
  ["www.example.com", "login.Example.com", true],
  ["10.0.0.5:8080", "10.0.0.5", true],
  ["example.com", "example.org", false],
  ["alice.github.io", "bob.github.io", false],
  ["10.0.0.5", "11.0.0.5", false],
])("%s and %s as one site: %s", (a, b, same) => {
  expect(sameSite(a, b)).toBe(same);
  expect(sameSite(`https://${a}/x`, `http://${b}`)).toBe(same);
});

test("what has no host is on no site", () => {
  expect(sameSite("", "")).toBe(false);
  expect(sameSite("tel:1", "tel:1")).toBe(false);
});

test.each([
  ["HTTPS://example.com:443/apr/?utm_source=x#top", "samePage", []],
  ["https://example.com/apr", "probablySamePage", ["trailingSlash"]],
  ["https://example.com//apr/", "probablySamePage", ["repeatedSlashes"]],
  ["https://example.com/apr//", "probablySamePage", ["repeatedSlashes"]],
  ["https://example.com//APR", "probablySamePage", ["repeatedSlashes", "trailingSlash", "letterCase"]],
  ["https://example.com/apr?a=1", "sameOrigin", []],
  ["http://example.com/apr/", "sameSite", []],
  ["https://example.org/apr/", "unrelated", []],
])("https://example.com/apr/ against %s", (other, relation, quirks) => {
  expect(compare("https://example.com/apr/", other)).toMatchObject({ relation, quirks });
});

test("lists what differs, and not what is only spelled differently", () => {
  expect(compare("https://example.com/a?q=a+b&x=1&y", "https://example.com:8/a?q=a%20b&x=2")?.differences).toEqual([
    { part: "port", a: null, b: "8" },
    { part: "parameter", name: "x", a: "x=1", b: "x=2" },
    { part: "parameter", name: "y", a: "y", b: null },
  ]);
  expect(compare("https://example.com/?a&b", "https://example.com/?b&a")?.differences).toEqual([
    { part: "order", a: "?a&b", b: "?b&a" },
  ]);
  expect(compare("https://example.com/", "nonsense")).toBeNull();
});
