import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cleanText, explain } from "../../../../src/core/index.ts";
import { findLinks } from "../../../../src/core/links/index.ts";

const PAGE = "https://a.example/p";
const DIRTY = `${PAGE}?utm_source=x`;
const QUICK = { seed: 6, numRuns: 500 };

/** `@` stands for the link. */
const SURROUNDINGS = [
  ...["@", "\ufeff@\r\n", "See @.", "See @, then", "@?", "@!", "@...and", "@: yes", "@—yes", "@’s"],
  ...["请看@，谢谢", "（@）", "“@”很好", "「@」です", "@。", "ببین @، خوب", "@؟", "«@»", "@\u200f"],
  ...['"@"', "'@'", '"@," she said', "“@”", "(@)", "(see @).", "[@]", "{@}", "@😀"],
  ...["[a](@)", '[a](@ "t")', "[@](@)", "<@>", "<@|title>", "**@**", "**@**bold", "*@*", "_@_", "_see @_", "~~@~~"],
  ...['<a href="@">@</a>', "<a href=@>", "&quot;@&quot;", "@&nbsp;a", "&lt;@&gt;", "@&#39;", "@&hellip;"],
  ...["1,@,2", "@\tnext", "|@|cell|", '"@","b"', "@,b.example/?a=1&b=2", '"@\\n"'],
  ...["@@", "@,@", "@;@", "@，@", "@|@"],
];

describe("what stands around a link stays", () => {
  test.each(SURROUNDINGS)("%j", (template) => {
    expect(cleanText(template.replaceAll("@", DIRTY)).text).toBe(template.replaceAll("@", PAGE));
  });
});

test.each(SURROUNDINGS)("explain finds the same link in %j", (template) => {
  expect(explain(template.replaceAll("@", DIRTY))).toMatchObject({ url: DIRTY });
});

test("a comma in the last value starts a cell only in a table", () => {
  expect(cleanText(`${DIRTY}\n${DIRTY},y\n${DIRTY}\n`).text).toBe(`${PAGE}\n${DIRTY},y\n${PAGE}\n`);
  expect(cleanText(`Links\nurl,note\n${DIRTY},y\n`).text).toBe(`Links\nurl,note\n${PAGE},y\n`);
});

describe("what belongs to a link is cleaned with it", () => {
  test.each([
    ["@?s[]=1&utm_source=x&t[a]=2", "@?s[]=1&t[a]=2"],
    ["@?ids=1,2;3&utm_source=x", "@?ids=1,2;3"],
    ["[a](@_(b)?utm_source=x)", "[a](@_(b))"],
    ["@/中文，标题?utm_source=x。", "@/中文，标题。"],
    ["@?utm_campaign=2024春季&id=1", "@?id=1"],
    ["@?utm_campaign=春季", "@"],
    ["@?utm_campaign=café", "@"],
    ["@?utm_source=(direct)", "@"],
    ["@?fbclid=abc_", "@"],
    ["See @?id=5&utm_campaign=mother's_day.", "See @?id=5."],
    ["@?utm_content=a,b&utm_term=c", "@"],
    ['"@?utm_content=a,b",2', '"@",2'],
    ['<a href="@?utm_content=end.">', '<a href="@">'],
    ["@?utm_source=https://b.example/&id=1", "@?id=1"],
    ["@?a=1&amp;utm_source=x&amp;b=2", "@?a=1&amp;b=2"],
    ["@?utm_source=x&#38;a=1&#x26;b=2&c=3&amp;gclid=1", "@?a=1&#x26;b=2&c=3"],
    ["@?utm_source=x&amp;amp;a=1", "@?a=1"],
  ])("%s", (input, result) => {
    expect(cleanText(input.replace("@", PAGE)).text).toBe(result.replace("@", PAGE));
  });

  test.each([
    "@/@52.52,13.40",
    "@/Murphy's_law",
    "@/中文",
    "@?_gl=1*a*_ga*MA..",
    "@?_gl=1*a*_ga*MTI.",
    "https://[::1]:8/?a",
    "@/v3/__https://b.example/__;!!a$",
  ])("%s is one link", (template) => {
    const link = template.replace("@", PAGE);
    expect(findLinks(link)).toMatchObject([{ start: 0, end: link.length }]);
  });
});

describe("a link whose end is in doubt stays whole", () => {
  test.each([
    `${DIRTY},a&b=1`,
    `${DIRTY}-https://b.example/`,
    `${DIRTY}\\u0026id=1`,
    `${DIRTY}&#39;s&amp;id=1`,
    `请看${PAGE}?utm_campaign=春季这个很好。`,
    ...["'s", "这个很好", "を見て", "را", "를 보세요", "(sic)", "[1]", ",R&D", ";next;3"].map((rest) => DIRTY + rest),
    ...[".Then we", "--and then", "’s_day", "🎄2026", " y&id=5", "\ny&id=5", "\\&id=5"].map((rest) => DIRTY + rest),
    ...["(not set)", "🎄sale", '"x"', "<name>", "3Dspr=\r\ning"].map((value) => `${PAGE}?id=5&utm_term=${value}`),
    ...["(see below)", "+(Feed", "[b", "привет", "'été", "’été", "・Summer", "｜夏", ",b.example/a", "^^", ":-)"].map(
      (rest) => DIRTY + rest,
    ),
    ...[`*${DIRTY}*s`, `++${DIRTY}++`, `/login?next=${DIRTY}&utm_term=y`, `${PAGE}?utm_campaign=Spring Sale`],
    ...["&utm_ca\n> mpaign=y", "&utm_ca=\r\nmpaign=3Dy"].map((rest) => DIRTY + rest),
    `<${DIRTY}\ny>`,
    `"${DIRTY} Sale"`,
  ])("%j", (text) => {
    const skipped = [{ start: text.indexOf(PAGE), reason: "ambiguousEnd" }];
    expect(cleanText(text, { format: "text" })).toMatchObject({ text, changes: [], skipped });
  });
});

describe("an unwrapped target stays where its wrapper stood", () => {
  const wrap = (tail: string): string =>
    `https://l.facebook.com/l.php?u=${encodeURIComponent(PAGE + tail).replace(/['()]/g, escape)}`;

  test.each([
    ["@", "?a=1,2&b='", "?a=1,2&b='"],
    ['<a href="@">', '?a="><b>&c=1', "?a=&quot;&gt;&lt;b&gt;&amp;c=1"],
    ["<a href='@'>", "?a='", "?a=&#39;"],
    ["<@>", "?a=1&b=2", "?a=1&b=2"],
    ["[a](@)", "/a)b", "/a\\)b"],
    ["[a](@)", "/a_(b)", "/a_(b)"],
    ["1,see @ now,2", "?a=1,2", "?a=1%2C2"],
    ['1,"@",2', "?a=1,2", "?a=1,2"],
    ["1;@", "?a=1;2,3", "?a=1%3B2,3"],
  ])("%s with %s", (template, tail, written) => {
    expect(cleanText(template.replace("@", wrap(tail))).text).toBe(template.replace("@", PAGE + written));
  });
});

describe("properties", () => {
  const pieces = [DIRTY, PAGE, "&amp;", "&gclid=1", "&a=1", "https://", ..."?&#=,;()[]\"'_*. \n中，a"];
  const soup = fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join(""));

  test("each change points at its text, and nothing but the changes and their separators goes", () => {
    const withoutSeparators = (text: string): string => text.replace(/amp;|[?&#]/g, "");
    fc.assert(
      fc.property(soup, (input) => {
        const { text, changes } = cleanText(input);
        let rest = input;
        for (const change of changes.toReversed()) {
          expect(input.startsWith(change.text, change.start)).toBe(true);
          rest = rest.slice(0, change.start) + rest.slice(change.start + change.text.length);
        }
        expect(withoutSeparators(text)).toBe(withoutSeparators(rest));
      }),
      QUICK,
    );
  });

  test("a document of many lines is cleaned line by line", () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...SURROUNDINGS)), fc.constantFrom("\n", "\r\n"), (lines, lineEnd) => {
        const template = lines.join(lineEnd);
        expect(cleanText(template.replaceAll("@", DIRTY), { format: "text" }).text).toBe(
          template.replaceAll("@", PAGE),
        );
      }),
      QUICK,
    );
  });

  test("text without a link comes back unchanged", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (text) => {
        expect(cleanText(text)).toEqual({ text, links: [], changes: [], skipped: [] });
      }),
      QUICK,
    );
  });
});
