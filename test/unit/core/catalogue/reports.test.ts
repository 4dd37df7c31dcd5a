import { expect, test } from "vitest";
import { cleanerFor } from "../../../../src/core/settings/index.ts";
import { readFixture } from "./support.ts";

// Each case is rebuilt from the public report in its `source`. `expected` is model-labelled.
const reports = ["reports.jsonl", "reports-2.jsonl", "reports-3.jsonl", "reports-4.jsonl"].flatMap(readFixture);
const cleaner = cleanerFor();

test.each(reports)("$kind: $why", ({ kind, context, input, expected }) => {
  expect(cleaner.clean(input, context).url).toBe(expected);
  if (kind === "short") expect(cleaner.shortLink(input)).not.toBeNull();
});
