import { expect, test } from "vitest";
import { cleanerFor } from "../../../../src/core/settings/index.ts";
import { REPORTS } from "../../../fixtures/reports.ts";

// Each case is rebuilt from the public report in its `source`. `expected` is model-labelled.
const cleaner = cleanerFor();

test.each(REPORTS)("$kind: $why", ({ kind, context, input, expected }) => {
  expect(cleaner.clean(input, context).url).toBe(expected);
  if (kind === "short") expect(cleaner.shortLink(input)).not.toBeNull();
});
