import { afterEach, expect, test, vi } from "vitest";
import { clean } from "../../../src/core/index.ts";
import { describeRemovals } from "../../../src/platform/sentences.ts";
import { messagesIn } from "../messages.ts";

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["en", "_hsenc, gclid"],
  ["fa", "\u2066_hsenc\u2069، \u2066gclid\u2069"],
])("a removed name keeps its own direction in %s", (language, expected) => {
  const messages = messagesIn(language);
  vi.stubGlobal("chrome", { i18n: { getMessage: (key) => messages[key].message } });
  expect(describeRemovals(clean("https://a.example/?_hsenc=1&gclid=2").changes)).toBe(expected);
});
