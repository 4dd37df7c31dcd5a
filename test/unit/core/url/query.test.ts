import fc from "fast-check";
import { expect, test } from "vitest";
import * as core from "../../../../src/core/index.ts";
import { nastyText, rawPairs, SEEDED } from "./arbitraries.ts";

const BASE = "https://example.com/p";
const LINK = `${BASE}?a=%2B&tag=x&&debug&t%61g=y+z#top`;

test.each([
  ["set", core.setParam(LINK, "tag", "a b"), "?a=%2B&tag=a+b&&debug#top"],
  ["set a new name", core.setParam(LINK, "n", 1), "?a=%2B&tag=x&&debug&t%61g=y+z&n=1#top"],
  ["append a flag", core.appendParam(`${BASE}#top`, "debug", null), "?debug#top"],
  ["append behind a bare ?", core.appendParam(`${BASE}?`, "a", "&"), "?a=%26"],
  ["delete", core.deleteParam(LINK, "tag"), "?a=%2B&&debug#top"],
  ["delete the last", core.deleteParam(`${BASE}?a=1#top`, "a"), "#top"],
  ["keep only", core.keepParams(LINK, ["debug", "a"]), "?a=%2B&debug#top"],
  ["clear", core.clearQuery(LINK), "#top"],
  ["replace", core.replaceQuery(LINK, new Map([["q", "中"]])), "?q=%E4%B8%AD#top"],
])("%s", (_edit, result, ending) => {
  expect(result).toBe(BASE + ending);
});

test("reads names and values, decoded", () => {
  expect(core.paramNames(LINK)).toEqual(["a", "tag", "debug"]);
  expect(core.paramValues(LINK, "tag")).toEqual(["x", "y z"]);
  expect(core.paramValues(LINK, "debug")).toEqual([null]);
});

test("encodes a segment and a query", () => {
  expect(core.encodeSegment("a b/c")).toBe("a%20b%2Fc");
  expect(core.encodeQuery({ "a c": 1, "+": 2, CS笔记: 3 })).toBe("a+c=1&%2B=2&CS%E7%AC%94%E8%AE%B0=3");
});

test.each(["https://files.example.com/users/sara/", "https://files.example.com/users/sara"])("builds on %s", (base) => {
  const additions = { segments: ["My Files", "report 2026/Q3.pdf"], query: { download: 1, tag: ["finance", "q3"] } };
  expect(core.buildUrl(base, additions)).toBe(
    "https://files.example.com/users/sara/My%20Files/report%202026%2FQ3.pdf?download=1&tag=finance&tag=q3",
  );
});

test("refuses to build what would not mean what it says", () => {
  expect(core.buildUrl(BASE, { segments: [".."] })).toBeNull();
  expect(core.buildUrl("mailto:a@example.com", { segments: ["a"] })).toBeNull();
  expect(core.buildUrl("nonsense")).toBeNull();
});

test("an edit changes only its own pair", () => {
  const link = (...pairs: string[]): string => `${BASE}?${pairs.join("&")}#a&own=1`;
  fc.assert(
    fc.property(rawPairs, rawPairs, nastyText, (before, after, value) => {
      const url = link("z", ...before, "own=old", ...after, "z");
      const pair = core.encodeQuery({ own: value });
      expect(core.setParam(url, "own", value)).toBe(link("z", ...before, pair, ...after, "z"));
      expect(core.deleteParam(url, "own")).toBe(link("z", ...before, ...after, "z"));
      expect(core.appendParam(url, "own", value)).toBe(link("z", ...before, "own=old", ...after, "z", pair));
      expect(core.paramValues(core.setParam(url, "own", value), "own")).toEqual([value.toWellFormed()]);
    }),
    SEEDED,
  );
});
