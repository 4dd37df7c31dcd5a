import { expect, test } from "vitest";
import { markdownLink } from "../../../../../src/ui/inspector/share/formats.ts";

test("a title stays text, and a URL cannot end its link", () => {
  expect(markdownLink("https://example.com/a b)?x&copy;&y", "a\n\n*b* `c` ![d](e) <i> \\")).toBe(
    "[a \\*b\\* \\`c\\` !\\[d\\](e) \\<i\\> \\\\](https://example.com/a%20b\\)?x\\&copy;&y)",
  );
});
