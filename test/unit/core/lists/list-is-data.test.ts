import { expect, test } from "vitest";
import { cleanerFor } from "../../../../src/core/settings/index.ts";
import { settingsWith } from "../support.ts";
import { CHANGED, HOSTILE_LISTS, PROTECTED } from "./hostile.ts";

const cleaner = cleanerFor(settingsWith({ lists: HOSTILE_LISTS }));

test.each(["navigate", "copy"])("a list weakens no keep rule and no switch, and invents no host: %s", (context) => {
  expect(PROTECTED.map((url) => cleaner.clean(url, context).url)).toEqual(PROTECTED);
  expect(CHANGED.map(([url]) => [url, cleaner.clean(url, context).url])).toEqual(CHANGED);
});
