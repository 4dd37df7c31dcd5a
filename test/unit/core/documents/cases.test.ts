import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cleanText } from "../../../../src/core/index.ts";

const CASES = readFileSync(new URL("../../../fixtures/text.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** The cases in which the link's end is unclear, or the link is code. Every other case must be cleaned. */
const LEFT = [
  "Balanced brackets belong to the value.",
  "Advertisers write bars in values.",
  "id=5 must not become id=5,b.",
  "A cut must never change the host.",
  "This site writes a lone bracket in a value.",
  "This may be a row of a table, so no cell may go.",
  "Nobody can tell where the link ends, so it stays and is reported as skipped.",
  "A bookmarklet is code.",
];

test.each(CASES)("$format, named or not: $why", ({ format, input, accept, why }) => {
  for (const { text } of [cleanText(input, { format }), cleanText(input)]) {
    expect(accept).toContain(text);
    expect(text === input).toBe(LEFT.includes(why));
  }
  if (LEFT.includes(why)) expect(cleanText(input, { format }).skipped).not.toEqual([]);
});
