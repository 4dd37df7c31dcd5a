import fc from "fast-check";
import { expect, test } from "vitest";
import { ANY, expandRegex, ONE, RUN } from "../../../../src/core/lists/expand-regex.ts";

test.each([
  ["a(?:b|cd)?", ["a", "ab", "acd"]],
  ["[a-c_]\\.", ["a.", "b.", "c.", "_."]],
  ["x{1,2}", ["x", "xx"]],
  ["a.*?b", [`a${ANY}b`]],
  ["a{99999999999}", [ONE + RUN]],
  ["(a+)+", [`a${RUN}${RUN}`]],
])("spells out %s", (source, branches) => {
  expect(expandRegex(source, { steps: 0 })).toEqual(branches);
});

test.each(["(a", "a)", "[a", "*a", "a\\", "(?!a)b", "(a)\\1", "a{2,1}", "(a|b)".repeat(40), "(".repeat(1999)])(
  "gives up on %s",
  (source) => {
    expect(expandRegex(source, { steps: 0 })).toBeNull();
  },
);

test("a finite expression is spelled out into exactly the texts that it matches", () => {
  const { expression } = fc.letrec<{ expression: string }>((tie) => ({
    expression: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom("a", "b", "[ab]"),
      fc.tuple(tie("expression"), fc.constantFrom("", "|"), tie("expression")).map((parts) => parts.join("")),
      fc.tuple(tie("expression"), fc.constantFrom("?", "{2}", "{0,1}")).map(([inner, times]) => `(${inner})${times}`),
    ),
  }));
  fc.assert(
    fc.property(expression, fc.stringMatching(/^[ab]{0,4}$/), (source, text) => {
      expect(expandRegex(source, { steps: 0 })?.includes(text)).toBe(new RegExp(`^(?:${source})$`).test(text));
    }),
    { seed: 6, numRuns: 1000 },
  );
});
