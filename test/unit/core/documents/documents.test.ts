import { parser, Table } from "@lezer/markdown";
import fc from "fast-check";
import { parseDocument } from "htmlparser2";
import { expect, test } from "vitest";
import { clean, cleanText } from "../../../../src/core/index.ts";

const VALUES = [
  ...[
    "x",
    "mother's_day",
    "sale(uk)",
    "brand|exact|uk",
    "a,b",
    "a;b",
    "2026春",
    "春季",
    "café",
    "-a]-R",
    "a==",
    "a*b*c",
  ],
  ...["a.b", "%22a%22", "a+b", "(direct)", "a@other.test/", "{keyword}", "a_b_c", "a~b", "1,2,3", "a🎄b", "s[]"],
];
/** Only a format that encloses its links can hold these. */
const ENCLOSED_VALUES = ["Spring Sale", 'a"b', "a<b>c", "end.", "a)", "wow!", "a\\b"];

function linksWith(values) {
  const pair = fc
    .tuple(fc.constantFrom("id", "q", "utm_source", "utm_campaign", "gclid"), fc.constantFrom(...values))
    .map((parts) => parts.join("="));
  const plain = fc
    .tuple(fc.constantFrom("", "/p", "/a_(b)", "/@52.5,13.4"), fc.array(pair, { minLength: 1, maxLength: 3 }))
    .map(([path, pairs]) => `https://a.example${path}?${pairs.join("&")}`);
  const wrapped = plain.map((url) => `https://l.facebook.com/l.php?u=${encodeURIComponent(url)}&h=AT0`);
  return fc.array(fc.oneof({ arbitrary: plain, weight: 4 }, wrapped), { minLength: 1, maxLength: 5 });
}

const escapeHtml = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const outline = (node) => [
  node.name ?? node.data,
  ...Object.values(node.attribs ?? {}),
  ...(node.children ?? []).flatMap(outline),
];

function csv(separator) {
  const cell = (text) => (text.includes(separator) || text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text);
  const cells = new RegExp(`"((?:[^"]|"")*)"|[^${separator}\r\n]+|.`, "gs");
  return {
    format: "csv",
    write: (links) =>
      [["name", "url", "cost"], ...links.map((link) => ["Lee, Ann", link, "4,50"])]
        .map((row) => `${row.map(cell).join(separator)}\r\n`)
        .join(""),
    read: (text) => [...text.matchAll(cells)].map(([all, quoted]) => quoted?.replaceAll('""', '"') ?? all),
  };
}

/** `read` parses a document into a flat list, in which each link is one item. */
const DOCUMENTS = {
  prose: {
    format: "text",
    values: VALUES,
    write: (links) => links.map((link) => `See ${link} today.`).join("\n"),
    read: (text) => text.split(/(\s)/),
  },
  markdown: {
    format: "markdown",
    write: (links) => links.map((link) => `- *a* [b](<${link.replace(/[\\<>]/g, "\\$&")}> "t") \`c\``).join("\n"),
    read(text) {
      const items = [];
      parser
        .configure(Table)
        .parse(text)
        .iterate({
          enter({ name, from, to, node }) {
            if (name === "URL") items.push(text.slice(from + 1, to - 1).replace(/\\(.)/g, "$1"));
            else items.push(node.firstChild ? name : text.slice(from, to));
          },
        });
      return items;
    },
  },
  html: {
    format: "html",
    write: (links) => links.map((link) => `<p>a &amp; <a href="${escapeHtml(link)}" id=b>c</a></p>`).join("\n"),
    read: (text) => outline(parseDocument(text)),
  },
  commas: csv(","),
  semicolons: csv(";"),
  tabs: csv("\t"),
  json: {
    format: "json",
    write: (links) => JSON.stringify(links.map((a) => ({ a, n: 1.5 }))).replaceAll("&", "\\u0026"),
    read: (text) => JSON.parse(text).flatMap((entry) => Object.entries(entry).flat()),
  },
};

test.each(Object.entries(DOCUMENTS))("%s: each link is clean, or unchanged and listed", (_name, document) => {
  const { format, write, read, values = [...VALUES, ...ENCLOSED_VALUES] } = document;
  const totals = { cleaned: 0, skipped: 0 };
  // In a table, a wrapper's target has these escaped.
  const withSeparators = (item) => (format === "csv" ? item.replace(/%(?:2C|3B|7C)/g, decodeURIComponent) : item);
  fc.assert(
    fc.property(linksWith(values), fc.boolean(), (links, statesFormat) => {
      const input = write(links);
      const { text, skipped } = cleanText(input, statesFormat ? { format } : {});
      const [before, after] = [read(input), read(text)];
      expect(after).toHaveLength(before.length);
      let left = 0;
      for (const [index, item] of before.entries()) {
        const wanted = links.includes(item) ? clean(item).url : item;
        if (wanted !== item && after[index] === item) left++;
        else expect(withSeparators(after[index])).toBe(withSeparators(wanted));
        if (after[index] !== item) totals.cleaned++;
      }
      expect(skipped.length).toBeGreaterThanOrEqual(left);
      totals.skipped += left;
    }),
    { seed: 10, numRuns: 300 },
  );
  expect(totals.cleaned).toBeGreaterThan(totals.skipped);
});
