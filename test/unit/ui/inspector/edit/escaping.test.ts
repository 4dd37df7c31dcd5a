import { expect, test } from "vitest";
import { decodeQueryText, decodeText } from "../../../../../src/core/url/index.ts";
import { AS_IN_ADDRESS_BAR, queryEscaping } from "../../../../../src/ui/inspector/edit/escaping.ts";

/** Types behind what the field shows, one character at a time. */
function type(escaping, raw, text) {
  let shown = escaping.show(raw);
  return [...text].reduce((edited, character) => {
    shown += character;
    return escaping.edit(edited, shown);
  }, raw);
}

test.each([
  ["/", "a%2Fb", "/a%2Fb"],
  ["/", "a%3fb%20c%25", "/a%3fb%20c%25"],
  ["/", "100% é", "/100%25%20%C3%A9"],
  ["/%7e%40%c3%a9%E4/", "%C3%A9", "/%7e%40%c3%a9%E4/%C3%A9"],
  ["/%2541", "x", "/%2541x"],
])("behind the path %s, typing %s gives %s", (raw, text, expected) => {
  expect(type(AS_IN_ADDRESS_BAR, raw, text)).toBe(expected);
});

test("in a value, each character stands for itself, and a space is spelled as the scheme spells it", () => {
  expect(type(queryEscaping(decodeQueryText), "a+b", " +%2F")).toBe("a+b+%2B%252F");
  expect(type(queryEscaping(decodeText), "a+b", " c")).toBe("a+b%20c");
});
