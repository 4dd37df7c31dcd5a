import { expect, test } from "vitest";
import { BLOCKING_PATTERNS } from "../../../src/background/blocking-patterns.ts";
import { matchesPieces } from "../../../src/core/rules/scope.ts";

test.each([
  ["/", false],
  ["/2026/12/an-article.html", false],
  ["/search?q=1", true],
  ["/?", true],
  ["/dp/B0/ref=sr_1", true],
  ["/amp/s/news.example/story", true],
])("whether Firefox holds up %s for the background: %s", (path, held) => {
  const matches = (pattern) => matchesPieces(path, pattern.slice("*://*".length).split("*"));
  expect(BLOCKING_PATTERNS.some(matches)).toBe(held);
});
