import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cleanText } from "../../../../src/core/index.ts";

const CASES = readFileSync(new URL("../../../fixtures/text.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(CASES)("$format: $why", ({ format, input, accept }) => {
  const { text, skipped } = cleanText(input, { format });
  expect(accept).toContain(text);
  if (text === input) expect(skipped).not.toEqual([]);
});

test.each(CASES)("without its format, it is right or left: $why", ({ input, accept }) => {
  expect([...accept, input]).toContain(cleanText(input).text);
});
