import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canonical, clean, cleanText, createCleaner, explain } from "../../../src/core/index.ts";
import { DEFAULT_SETTINGS } from "../../../src/core/settings/index.ts";

const PAGE = "https://a.example/p";
const DIRTY = `${PAGE}?utm_source=x`;

describe("createCleaner", () => {
  test("every function obeys the user's own rules, even when it is taken off its cleaner", () => {
    const own = createCleaner({ ownRules: [{ name: "zq", about: "", params: ["zq"] }] });
    const { clean: cleanOwn } = own;
    const url = `${PAGE}?zq=1`;
    expect([cleanOwn(url).url, own.cleanText(url).text, own.canonical(url), own.explain(url).destination]).toEqual(
      Array(4).fill(PAGE),
    );
    expect(clean(url).url).toBe(url);
  });

  test("a disabled rule removes nothing", () => {
    const cleaner = createCleaner({ disabledRules: [clean(DIRTY).changes[0].rule], switches: { guesses: false } });
    expect(cleaner.clean(`${DIRTY}&gclid=1`).url).toBe(DIRTY);
  });

  test.each([undefined, {}, { switches: {} }, { version: 1 }, DEFAULT_SETTINGS])(
    "%j gives the defaults",
    (settings) => {
      expect(createCleaner(settings).clean(DIRTY)).toEqual(clean(DIRTY));
    },
  );

  test("a pause counts only for a link that is being opened", () => {
    const cleaner = createCleaner({ pausedSites: ["a.example"] });
    expect(cleaner.clean(DIRTY, { context: "navigate" }).url).toBe(DIRTY);
    expect(cleaner.cleanText(DIRTY, { context: "navigate" }).text).toBe(DIRTY);
    expect(cleaner.clean(DIRTY).url).toBe(PAGE);
  });

  test.each([
    [{ switches: { affiliate: "yes" } }, '"switches.affiliate"'],
    [{ pausedSite: [] }, '"pausedSite"'],
    [{ ownRules: [{ name: "a", about: "", params: [1] }] }, '"ownRules.0.params.0"'],
    [{ version: 2 }, '"version"'],
    [{ version: "1" }, '"version"'],
    [null, "an object"],
    ["{}", "an object"],
  ])("%j is refused by name", (settings, name) => {
    expect(() => createCleaner(settings)).toThrow(name);
  });
});

test("a URL object is taken for its text", () => {
  expect(clean(new URL(DIRTY))).toEqual(clean(DIRTY));
  expect(canonical(new URL(DIRTY))).toBe(PAGE);
});

test("the functions can be given to map", () => {
  expect([DIRTY, DIRTY].map(clean).map(({ url }) => url)).toEqual([PAGE, PAGE]);
  expect([DIRTY, DIRTY].map(cleanText).map(({ text }) => text)).toEqual([PAGE, PAGE]);
  expect([DIRTY, DIRTY].map(canonical)).toEqual([PAGE, PAGE]);
});

test("canonical changes nothing on a second call", () => {
  expect(canonical(`https://l.facebook.com/%6C.php?u=${encodeURIComponent(DIRTY)}`)).toBe(PAGE);
});

test("no function throws on any string, and each change points at its text", () => {
  const wrapper = "https://l.facebook.com/l.php?u=https%3A%2F%2Fa.example%2F";
  const pieces = [DIRTY, wrapper, "https://", "&amp;", "&#0;", "\\u00", "<a href=", "<![CDATA[", "](", "```", "---"];
  const piece = fc.oneof(
    fc.constantFrom(...pieces, ..."\"'\\<>[]{}(),;:|\t\r\n `%\ud800\ufeff春"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  fc.assert(
    fc.property(
      fc.array(piece, { maxLength: 20, size: "max" }).map((parts) => parts.join("")),
      fc.constantFrom(undefined, "text", "markdown", "html", "csv", "json"),
      fc.constantFrom("copy", "navigate", "shortest"),
      (input, format, context) => {
        clean(input, { context });
        canonical(input);
        explain(input);
        const { text, changes, skipped } = cleanText(input, { format, context });
        expect(text === input).toBe(changes.length === 0);
        const inInput = changes.some(({ kind }) => kind === "wrapper") ? [] : changes;
        for (const { text, start } of [...inInput, ...skipped]) expect(input.startsWith(text, start)).toBe(true);
      },
    ),
    { seed: 10, numRuns: 3000 },
  );
});
