import { describe, expect, test } from "vitest";
import { cleanText } from "../../../../src/core/index.ts";

// `GOES` is a link that must lose its tracker, and `STAYS` one that must be left whole and listed as skipped.

const PAGE = "https://a.example/p";
const DIRTY = `${PAGE}?utm_source=x`;

function expectCleaned(template, format, lineEnd) {
  const written = template.replaceAll("\n", lineEnd);
  const { text, skipped } = cleanText(written.replace(/GOES|STAYS/g, DIRTY), { format });
  expect(text).toBe(written.replaceAll("GOES", PAGE).replaceAll("STAYS", DIRTY));
  expect(skipped).toHaveLength(written.split("STAYS").length - 1);
}

const DOCUMENTS = {
  rst: [
    "See GOES, `a label <GOES>`_, `another\nlabel\n<GOES>`__ and `<GOES>`_.",
    ".. _a name: GOES\n.. _`a: b`:\n   GOES\n\n__ GOES\n\n.. [1] GOES",
    "Run ``curl STAYS`` or :code:`STAYS` or `STAYS`, then GOES",
    "Like GOES ::\n\n    STAYS\n\n\tSTAYS\n\nGOES",
    "- An item::\n\n    STAYS\n\n  GOES\n- GOES",
    "Quoted::\n\n> STAYS\n\nGOES",
    ".. code-block:: sh\n   :linenos:\n\n   curl STAYS\n\nGOES",
    ".. note:: GOES\n\n   .. some-extension::\n\n      STAYS\n\n   GOES",
    ".. |badge| image:: GOES\n   :target: GOES",
    ".. A comment\n   with STAYS\n\nGOES",
    ">>> get('STAYS')\nSTAYS\n\nGOES",
    "+---+\n| STAYS |\n+---+\n\n=== ===\na   b\n=== ===\nSTAYS  c\n\nSTAYS  d\n=== ===\n\nGOES",
    "`a <STAYS\n&id=7>`_",
  ],
  asciidoc: [
    "See GOES, GOES[a label], link:GOES[], link:++GOES++[b] and <GOES>.\n\nimage::GOES[]\n\n:site: GOES",
    "Run `curl STAYS`, +STAYS+, pass:[STAYS] or \\STAYS then GOES[]",
    ...["----", "....", "++++", "////", "```"].map((mark) => `Text\n\n${mark}\nSTAYS\n\nSTAYS\n${mark}\nGOES`),
    "------\n----\nSTAYS\n------\nGOES",
    "[source,sh]\n.A title\ncurl STAYS\nSTAYS\n\nGOES",
    "[,ruby]\n--\nSTAYS\n\nSTAYS\n--\nGOES",
    "[NOTE]\n====\nGOES[a]\n\n curl STAYS\n====\n\n  * GOES[b]",
    "// STAYS\nGOES",
    "====\nRun:\n----\nSTAYS\n----\n curl STAYS\n\n====\nGOES",
    '"Its" title\n-----------\n\nGOES\n\n----\nSTAYS\n----',
    ":shop: STAYS\n\n{shop}&id=7[A shop]",
  ],
};

describe.each(Object.entries(DOCUMENTS))("%s", (format, templates) => {
  test.each(templates)("%j", (template) => {
    for (const lineEnd of ["\n", "\r\n"]) expectCleaned(template, format, lineEnd);
  });
});

test("both are known by their content too", () => {
  expectCleaned(".. code:: sh\n\n  STAYS\n\nGOES", undefined, "\n");
  expectCleaned("= A title\n\nGOES[a]\n\n....\nSTAYS\n....", undefined, "\n");
});

test("a wrapper's target cannot end its link", () => {
  const wrapper = `https://www.google.com/url?q=${encodeURIComponent("https://b.example/a[1]>`__{x}")}`;
  expect(cleanText(`${wrapper}[a]`, { format: "asciidoc" }).text).toBe(
    "https://b.example/a%5B1%5D%3E%60_%5F%7Bx%7D[a]",
  );
  expect(cleanText(`\`a <${wrapper}>\`_`, { format: "rst" }).text).toBe("`a <https://b.example/a[1]%3E%60__{x}>`_");
});

describe("a link without a scheme", () => {
  // What stands in brackets must go.
  test.each([
    ["text", "See www.shop.example/p[[?utm_source=x]], (youtu.be/ID[[?si=ab12]]) and shop.com[[?gclid=1]]."],
    ["text", "看b23.example/v?id=1[[&utm_source=x]] Link:shop.example:8080/p[[?gclid=1]]"],
    ["markdown", "[www.a.example/[[?gclid=1]]](www.a.example/[[?gclid=1]]) `a.example/?gclid=1` [a](a.b/c?gclid=1)"],
    [
      "html",
      '<a href="//a.example/?id=1[[&amp;gclid=1]]" data-to="//a.example/[[?gclid=1]]">a.example/[[?gclid=1]]</a>',
    ],
    ["html", '<img srcset="//a.example/[[?gclid=1]] 2x"><a href="a.example/?gclid=1"><pre>a.example/?gclid=1</pre>'],
    ["csv", "name,link\nAnn,a.example/[[?utm_campaign=Spring Sale]]\nBo,youtu.be/ID[[?si=ab12]]\n"],
    ["json", '{"url":"a.example\\/p[[?gclid=1]]","id":"a.example/?gclid=1"}'],
    ["text", "index.php?gclid=1 readme.md?gclid=1 node.js/a?gclid=1 ./a.b/c?gclid=1 ann@a.example/?gclid=1"],
    ["text", "ftp://a.example/?gclid=1 C:\\a.example/?gclid=1 v1.2/a?gclid=1 // a?gclid=1"],
  ])("in %s: %s", (format, marked) => {
    const [dirty, cleaned] = ["$1", ""].map((kept) => marked.replace(/\[\[(.*?)\]\]/g, kept));
    const { text, changes } = cleanText(dirty, { format });
    expect(text).toBe(cleaned);
    for (const { start, text: removed } of changes) expect(dirty.slice(start, start + removed.length)).toBe(removed);
  });

  test("is listed as skipped if its end is unclear, and unwrapped if it is a wrapper", () => {
    expect(cleanText("a.example/?id=5&utm_content=a,b").skipped).toMatchObject([{ start: 0, reason: "ambiguousEnd" }]);
    expect(cleanText("At www.google.com/url?q=http%3A%2F%2Fb.example%2F now").text).toBe("At http://b.example/ now");
  });
});

test("`links` has each changed link as it was written and as it is written now", () => {
  const input = `<a href="${PAGE}?a=1&amp;gclid=2&amp;b=3">${PAGE}</a> <code>${DIRTY}</code> youtu.be/a?si=1`;
  expect(cleanText(input).links).toEqual([
    { from: `${PAGE}?a=1&amp;gclid=2&amp;b=3`, to: `${PAGE}?a=1&amp;b=3`, start: 9 },
    { from: "youtu.be/a?si=1", to: "youtu.be/a", start: input.indexOf("youtu") },
  ]);
});

test.each([
  ["markdown", "<!-- plainlink-ignore-next-line -->\n"],
  ["markdown", "Text <!--plainlink-ignore-next-line: our sponsor-->\r\n\r\n"],
  ["html", "  <!-- plainlink-ignore-next-line -->\n  "],
  ["rst", ".. plainlink-ignore-next-line\n\n"],
  ["asciidoc", "// plainlink-ignore-next-line\n"],
])("in %s, %j spares one line", (format, comment) => {
  const spared = `${comment}${DIRTY} and ${DIRTY}\n`;
  expect(cleanText(spared + DIRTY, { format })).toMatchObject({ text: spared + PAGE, skipped: [] });
});

test("a comment that is only quoted spares nothing", () => {
  expect(cleanText(`Write \`<!-- plainlink-ignore-next-line -->\`.\n${DIRTY}`).links).toHaveLength(1);
});
