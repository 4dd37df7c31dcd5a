import { expect, test } from "vitest";
import { TEXT_FORMATS } from "../../../../src/core/documents/index.ts";
import { cleanText } from "../../../../src/core/index.ts";

const PAGE = "https://a.example/p";
const DIRTY = `${PAGE}?utm_source=x`;
const wrap = (tail) => `https://l.facebook.com/l.php?u=${encodeURIComponent(PAGE + tail)}`;

test.each(TEXT_FORMATS)("in %s, an unwrapped target keeps its invisible characters escaped", (format) => {
  const hidden = "/a\u202eb\u200bc\u2066\ufeff\u00ad\u{e0061}d";
  expect(cleanText(`"${wrap(hidden)}"`, { format }).text).toBe(`"${PAGE}${encodeURI(hidden)}"`);
});

test.each([
  ["a,b\n1,@\n", '1,"@?a=1,2%3B=3%7C4"'],
  ["a;b\n1;@\n", '1;"@?a=1%2C2;=3%7C4"'],
  ['a\tb\n1\t"@"\n', '1\t"@?a=1%2C2%3B=3%7C4"'],
])("in the table %j, a target starts no cell under any separator", (table, row) => {
  const { text } = cleanText(table.replace("@", wrap("?a=1,2;=3|4")), { format: "csv" });
  expect(text.split("\n")[1]).toBe(row.replace("@", PAGE));
});

test.each([
  ["https://youtu.be/abc?si=1&t=1&amp; ok", "https://youtu.be/abc?t=1&amp; ok"],
  ["https://youtu.be/abc?t=1&amp; ok", "https://youtu.be/abc?t=1&amp; ok"],
  ["https://youtu.be/abc?si=1&t=1&#38;. ok", "https://youtu.be/abc?t=1&#38;. ok"],
])("an escaped ampersand at the end of %s is not cut in two", (input, result) => {
  expect(cleanText(input, { format: "text" }).text).toBe(result);
});

const serialized = (value, quote = '"') => `a:1:{i:0;s:${Buffer.byteLength(value)}:${quote}${value}${quote};}`;

test.each([
  ["text", serialized(DIRTY)],
  ["text", serialized(`春季 a{content:"";} see ${DIRTY} now`)],
  ["text", `INSERT INTO t VALUES ('${serialized(`see ${DIRTY} now`, '\\"')}');`],
  ["csv", `a,b\n1,"${serialized(DIRTY, '""')}"`],
  ["json", JSON.stringify({ meta: serialized(`<a href="${DIRTY}">a</a>`) })],
  ["html", `<wp:meta_value><![CDATA[${serialized(DIRTY)}]]></wp:meta_value>`],
  ["html", `<guid isPermaLink="true">${DIRTY}</guid>`],
  ["html", `<guid><![CDATA[${DIRTY}]]></guid>`],
  ["html", `<entry><id>${DIRTY}</id></entry>`],
  ["json", JSON.stringify({ id: DIRTY })],
])("in %s, the identity in %s stays, and a link behind it does not", (format, identity) => {
  const next = (link) => (format === "json" ? `"${link}"` : link);
  const { text, skipped } = cleanText(`${identity}\n${next(DIRTY)}`, { format });
  expect(text).toBe(`${identity}\n${next(PAGE)}`);
  expect(skipped).toMatchObject([{ reason: "code" }]);
});

test("prose that speaks of an <id> is cleaned", () => {
  expect(cleanText(`Put the <id> into ${DIRTY}`, { format: "text" }).text).toBe(`Put the <id> into ${PAGE}`);
});
