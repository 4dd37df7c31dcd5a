import fc from "fast-check";
import { expect, test } from "vitest";
import { inspect, parse } from "../../../../../src/core/index.ts";
import {
  draftOf,
  urlOf,
  withNewRow,
  withoutRow,
  withPart,
  withPastedUrl,
  withRow,
} from "../../../../../src/ui/inspector/edit/draft.ts";
import { nastyText, rawPairs, SEEDED } from "../../../core/url/arbitraries.ts";

test("a draft with no edit is its URL", () => {
  fc.assert(
    fc.property(nastyText, (text) => urlOf(draftOf(text)) === text),
    SEEDED,
  );
});

test("whatever is typed into a value, the other pairs keep their bytes", () => {
  fc.assert(
    fc.property(rawPairs, nastyText, (pairs, typed) => {
      const url = `https://example.com/?${["own=1", ...pairs].join("&")}#top`;
      const edited = parse(urlOf(withRow(draftOf(url), 0, { value: typed })));
      expect([edited.query?.slice(1), edited.fragment]).toEqual([parse(url).query?.slice(1), "top"]);
    }),
    SEEDED,
  );
});

const draft = draftOf("https://example.com:8/p?a=1&#top");

test.each([
  [
    "a path cannot run into the host",
    withPart(draft, "path", ".evil.example?"),
    "https://example.com:8/.evil.example%3F?a=1&#top",
  ],
  ["a user cannot end the host", withPart(draft, "user", "a/b"), "https://a%2Fb@example.com:8/p?a=1&#top"],
  ["an emptied port takes its colon", withPart(draft, "port", ""), "https://example.com/p?a=1&#top"],
  ["the last pair takes the ?", withoutRow(draft, 0), "https://example.com:8/p#top"],
  ["and so does switching it off", withRow(draft, 0, { on: false }), "https://example.com:8/p#top"],
  ["a blank new row is not sent", withNewRow(draft), "https://example.com:8/p?a=1#top"],
])("%s", (_claim, edited, url) => {
  expect(urlOf(edited)).toBe(url);
});

test("knows which rows to mask", () => {
  const { rows } = draftOf("https://example.com/?a=1&&api_key=abcdefgh&flag");
  expect(rows.map((row) => row.kind)).toEqual(["given", "gap", "secret", "given"]);
});

test.each([
  ["host", "https://b.example/x"],
  ["host", "a.example@b.example"],
  ["host", "b.example\\x"],
  ["host", "https:"],
  ["port", "80/x"],
  ["scheme", "https://b.example"],
] as const)("the %s refuses %s", (part, typed) => {
  expect(inspect(urlOf(withPart(draftOf("https://example.com/p"), part, typed))).ok).toBe(false);
});

test.each([
  [" http://b.example/x?y=1 ", "http://b.example/x?y=1"],
  ["b.example:81", "https://b.example:81/p?a=1&#top"],
  ["b.example/x", "https://b.example/x"],
  ["b.example", null],
  ["8080", null],
])("pasting %j into a part's field gives %s", (text, url) => {
  const pasted = withPastedUrl(draft, text);
  expect(pasted && urlOf(pasted)).toBe(url);
});
