import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeQueryText, encodeQueryText, reEncode } from "../../../../src/core/url/index.ts";
import { nastyText, SEEDED } from "./arbitraries.ts";

const QUERY = { decode: decodeQueryText, encode: encodeQueryText };

test.each([
  ["a%20b%2fc", "a b/c&d", "a%20b%2fc%26d"],
  ["%B2%E8+1", "%B2%E8 2", "%B2%E8+2"],
  ["%e4%b8%ad1%7e", "中文~", "%e4%b8%ad%E6%96%87%7e"],
  ["aa", "a", "a"],
  ["100%", "100%41", "100%2541"],
])("%s edited to read %s is %s", (raw, wanted, spelled) => {
  expect(reEncode(raw, wanted, QUERY)).toBe(spelled);
});

test("the result always reads as wanted, and no edit changes no byte", () => {
  fc.assert(
    fc.property(nastyText, nastyText, (raw, added) => {
      const wanted = (decodeQueryText(raw) + added).toWellFormed();
      expect(decodeQueryText(reEncode(raw, wanted, QUERY))).toBe(wanted);
      expect(reEncode(raw, decodeQueryText(raw), QUERY)).toBe(raw);
    }),
    SEEDED,
  );
});
