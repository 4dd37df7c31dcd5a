import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readList } from "../../../../src/core/lists/index.ts";
import { hasRealLists, LISTS } from "./real-lists.ts";
import { imported } from "./support.ts";

test.each([
  ["empty", " \r\n"],
  ["brokenJson", '{"providers": {"a": {"urlPat'],
  ["notAList", "<!doctype html>"],
  ["notAList", '{"name": "other"}'],
  ["isSettings", '{"version": 1, "switches": {}}'],
  ["badListField", '{"providers": {"a": {"urlPattern": 1}}}'],
  ["listTooLong", "||ads.test^\n".repeat(200_001)],
  ["listTooLong", "$removeparam=/[a-j]{3}\\w/\n".repeat(1000)],
  ["listTooLong", "$removeparam=x\n".repeat(20_001)],
  ["listTooLong", "$removeparam=/^[a-z]{2}=/\n".repeat(1000)],
])("names the cause: %s", (cause, text) => {
  expect(readList(text, "List")).toMatchObject({ ok: false, cause });
});

test("any pattern is accounted for, and gives valid rules or none", () => {
  const pieces = ["||", "a.test", ".*", "https?://", "[a-z]", "x=", "y=1", "([^&]+)", ..."^*/?&|()\\.$,é #"];
  const pattern = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(pattern, pattern, pattern, (a, b, c) => {
      const provider = { urlPattern: a, rules: [b, "x"], exceptions: [c], redirections: [a + b] };
      const clearUrls = imported(JSON.stringify({ providers: { provider } }));
      expect(clearUrls.exact + clearUrls.notes.length).toBe(4);
      imported(`$removeparam=x\n${a}$removeparam=${b}\n@@${c}$removeparam\n$removeparam=/${c}/,domain=${b}`);
    }),
    { seed: 6, numRuns: 500 },
  );
});

describe.skipIf(!hasRealLists)(`the real lists (skipped where ${LISTS} is absent)`, () => {
  test.each([
    ["clearurls.json", 0.92],
    ["adguard-url-tracking.txt", 0.96],
  ])("%s: more than %d is taken", (file, share) => {
    const { exact, notes } = imported(readFileSync(`${LISTS}/${file}`, "utf8"));
    const skipped = notes.filter(({ outcome }) => outcome === "skipped").length;
    expect(1 - skipped / (exact + notes.length)).toBeGreaterThan(share);
  });
});
