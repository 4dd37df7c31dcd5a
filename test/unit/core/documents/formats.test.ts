import { describe, expect, test } from "vitest";
import { cleanText } from "../../../../src/core/index.ts";

const PAGE = "https://a.example/p?id=5";
const DIRTY = `${PAGE}&utm_source=x`;
const wrapped = (url) => `https://l.facebook.com/l.php?u=${encodeURIComponent(url).replace(/['()]/g, escape)}`;

/** `§` is a tracked link that gets cleaned, and `¶` one that is left. What goes besides is between `⟦` and `⟧`. */
const CASES = {
  markdown: [
    '[a](§) ![b](§ "t") <§> §.',
    "[a](§⟦'s(uk),b⟧) and [b](<§⟦ Sale⟧>)",
    "[![a](§)](§) [§](§)",
    "[r]: §⟦,b⟧\r\n[s]: <§⟦ y⟧> 'title'\r\n\r\n[a][r]\r\n",
    "A[^1]\n\n[^1]: §.\n",
    "**§** *§* _§_ __§__ ~~§~~ ==§== _see [a](§) and §_",
    "|a|b|\n|-|-|\n|§|§|\n| [a](§⟦\\|b⟧) | §|\n",
    "# § #\n\n> §\n\n- §\n  - §\n\n    §\n",
    "`¶` ``a ` ¶`` [`¶`](§) §",
    "```\r\n¶\r\n```\r\n§\r\n~~~\r¶\r~~~\r§",
    "\ufeff```\n¶\n```\n",
    "- a\n  ```\n  [a](¶)\n  ```\n- §\n\n> ```\n> ¶\n> ```\n",
    "# Run\n\n    curl ¶\n\n§",
    "```\n¶\n",
    '[a](§) <code>¶</code> <a href="§⟦\'s⟧">§</a>\n\n<pre>\n¶\n</pre>\n\n<!-- ¶ -->\n',
    '---\nurl: §\nall:\n\n    - "§⟦,b⟧"\n---\n[a](§)\n',
    `${PAGE}⟦\\&utm\\_source=x⟧ and [a](${PAGE}⟦&amp;gclid=1⟧&amp;b=\\(2)`,
    "[a](§)\\\n§\\\nnext",
    `[a](§) ${PAGE}⟦&_gl=1*abc*_ga*MTIz⟧ and *more*`,
    "[a](§) [b](javascript:open('¶'))",
    "[a](¶{{x}})",
    "Run ``a ¶`` as `the docs <§>`_ say.",
    '_Write `<a href="¶">`_ for §',
  ],
  html: [
    `<a href="§⟦'s day⟧">§</a><img src='§⟦"⟧'><a href=§⟦,b⟧>x</a>`,
    '<A HREF=" §\n" ADD_DATE="1">§, and §.</A>',
    '<img srcset="§ 1x,§⟦,b⟧ 2x, §, §" alt="see §, now"><a ping="§ §"></a>',
    '<meta http-equiv="refresh" content="0; url=§"><meta property="og:url" content="§⟦,b⟧">',
    `<a href="${PAGE}&copy=1⟦&#38;gclid=1⟧&amp;reg=2⟦&AMP;utm_term=&quot;a&#39;⟧">x</a>`,
    '<a href="https&#x3A;&#x2F;&#x2F;a.example&#x2F;⟦&#x3F;gclid&#x3D;1⟧">x</a>',
    `<p onclick="go('¶')" style="background:url(¶)" data-href="§" data-json='{"a":"¶"}'><input value="¶"></p>`,
    "<script>if (a<b) go(`¶`)</script><style>a{b:url(¶)}</style><!-- ¶ --><textarea>¶</textarea><p>§</p>",
    '<pre><b>¶</b> <a href="§">a</a></pre><code>¶</code>§',
    "<p>§&nbsp;a &lt;§&gt; §&hellip; &quot;§&quot; §<br>b <§></p>",
    '<a href="§">¶<wbr>y</a><a href="§">¶<wbr>&amp;b=1</a>',
    '<a href="¶<?= $a ?>">a</a><a href="¶{% if a %}&b=1{% endif %}">a</a><a href="§">a</a>',
    '<?xml version="1.0"?><link>§</link><a><![CDATA[<a href="§">a</a>]]></a><b><![CDATA[§]]></b>',
    '<!--[if mso]><v:roundrect href="§⟦\'s⟧"><![endif]--><!--[if !mso]><!--><a href="§">a</a><!--<![endif]-->',
    "<script>go('¶')",
    '<ul>\n\n    <li><a href="§">a</a></li>\n</ul>',
  ],
  csv: [
    "url,n\n§,1\r\n§,2\r§,3",
    "\ufeffReport, May\n\nname;url;cost\nA;§⟦,b⟧;4,50\n",
    "Links\n§,5\n§,6\n",
    "sep=;\nurl;n\n§⟦,b⟧;1\n",
    'name,url\n"A, ""B""\nC","§⟦,b""c⟧"\n',
    'name,note,n\nA,"see §, then §.\n§",1\nB,§ is the page we want,2\n',
    "name,note,n\nA,see §,1\n",
    "name,url\nA, § \nB,§⟦'s(uk)|a;b⟧\nC,§⟦2026春⟧\n",
    `name,url\nA,${PAGE}⟦&utm_campaign=black friday⟧\nB,https://a.example/?⟦utm_term=a b&⟧id=1\n`,
    "name,url\nA,¶ (dead)\nB,¶ see notes\nC,¶，很好\n",
    "name,url\nA,¶,b\nB,¶,c\nC,§\n",
    "url\n§\n¶,b\n§\n",
    'name,urls\nA,§|§\nB,"§,§"\n',
    'a,b\nA,"=HYPERLINK(""§⟦,b⟧"",""a"")"\nB,"=HYPERLINK(""¶""&A1)"\n',
    'a,b\nA,"<a href=""§⟦\'s⟧"">a</a> <code>¶</code>"\nB,"{""url"":""§""}"\n',
    'a,b,c\n5" disk,§,1\n',
    "a\tb\tc\n1,5\t§⟦,b⟧\t\n",
  ],
  json: [
    '{"url":"§⟦\'s,b(uk)⟧","n":1.10,"all":["§", "see §, now"]}',
    '{"a":"§"}\n{"a":"§"}\n',
    '// ¶\n{"¶":1,"b":"§",}',
    `{"a":"${PAGE}⟦\\u0026utm_term=\\"\\u00e9\\ud83d\\ude00b⟧\\u0026b=\\/"}`,
    '{"a":"\\u003ca href=\\"§⟦\'s⟧\\"\\u003e§\\u003c/a\\u003e"}',
    '{"a":"{\\"url\\":\\"§\\",\\"n\\":1}"}',
    '{"body":"[a](§)\\n```\\n¶\\n```"}',
    '{"a":"javascript:open(\'¶\')"}',
    `{"link":"${PAGE}⟦&utm_campaign=Spring Sale⟧","note":"§ is the page we want"}`,
    '{"text":"¶很好","b":"§\\tnext"}',
    '\ufeff["§"]',
  ],
  text: [
    "{{cite web|url=§|title=A}} [url=§]a[/url] [§ a]",
    "From: Ann <§>\n> §\n",
    "Hi Ann,\nLook at ¶,b when you can",
    "¶,b\n¶,c\n",
    "go('¶' + from) or javascript:open('¶')",
    "[1] §\n[2] §",
    "[url]§[/url] [img]§[/img]",
    "Use <pre> or <script> for §",
    "It`s at § and that`s all",
    "BEGIN:VCALENDAR\r\nURL:¶\r\n y\r\nURL:¶.\r\n\ty\r\nURL:§\r\nDESCRIPTION:§\\nor ¶\\,y or §\\, a\r\n b\r\n",
    "> As I wrote on Monday, it is ¶\n> y_2026 and\n> as I wrote on Monday, it is §\n> and so on",
    "url=§\nname=a_b",
  ],
};

function beforeAndAfter(template) {
  const text = template.replaceAll("¶", DIRTY);
  return [text.replace(/[⟦⟧]/g, "").replaceAll("§", DIRTY), text.replace(/⟦.*?⟧/gs, "").replaceAll("§", PAGE)];
}

describe.each(Object.entries(CASES))("%s", (format, templates) => {
  test.each(templates)("%j, with and without its format", (template) => {
    const [input, output] = beforeAndAfter(template);
    const result = cleanText(input, { format });
    expect(result.text).toBe(output);
    expect(result.skipped).toHaveLength(template.split("¶").length - 1);
    for (const { text, start } of [...result.changes, ...result.skipped])
      expect(input.startsWith(text, start)).toBe(true);
    expect(cleanText(input).text).toBe(output);
  });
});

test.each([
  ["html", '<a href="@">', "/?a=1&b='", "/?a=1&amp;b='"],
  ["html", "<a href=@>", "/?a=1&b='", "/?a=1&amp;b=&#39;"],
  ["markdown", "|a|\n|-|\n|[a](@)|", "/a|b)", "/a\\|b\\)"],
  ["markdown", "|a|\n|-|\n|@|", "/a|b", "/a%7Cb"],
  ["csv", 'a;b\n1;"@"', '/a;"b', '/a;""b'],
  ["csv", "a;b\n1;see @", "/a;b,c", "/a%3Bb%2Cc"],
  ["json", '["@"]', '/a"b\\', '/a\\"b\\\\'],
])("an unwrapped target is spelled as %s needs it in %j", (format, template, path, written) => {
  const { text } = cleanText(template.replace("@", wrapped(`https://a.example${path}`)), { format });
  expect(text).toBe(template.replace("@", `https://a.example${written}`));
});

test("long Markdown is read in pieces, and no block or code span is lost between them", () => {
  const blocks = [
    "- [a](§⟦,b⟧)\n  ```\n  ¶\n  ```\n".repeat(700),
    `~~~\n${"¶\n\n".repeat(2000)}~~~\n`,
    "`¶\n¶` [a](§⟦,b⟧)\n".repeat(700),
    "[a](§⟦,b⟧) `a ¶` ".repeat(700),
    `|a|b|\n|-|-|\n${"|§|c|\n".repeat(1500)}`,
  ];
  const [input, output] = beforeAndAfter(blocks.join("\n\n"));
  expect(cleanText(input, { format: "markdown" }).text === output).toBe(true);
});

test("a target keeps the escapes that its JSON used", () => {
  const escaped = (url) => `["${url.replaceAll("/", "\\/").replaceAll("&", "\\u0026")}"]`;
  expect(cleanText(escaped(`${wrapped(`${PAGE}&b=1`)}&h=1`)).text).toBe(escaped(`${PAGE}&b=1`));
});

describe("text behind a link to a known page", () => {
  const ITEM = "https://www.amazon.com/Desk-Lamp/dp/B08N5WRWNW";
  const shortest = (text, format) => cleanText(text, { format, context: "shortest" }).text;

  test("a cut in the middle of a path leaves the rest spelled as it was", () => {
    expect(shortest(`["${ITEM.replaceAll("/", "\\/")}"]`)).toBe('["https:\\/\\/www.amazon.com\\/dp\\/B08N5WRWNW"]');
  });

  test.each([
    "/ref=a很好",
    "/ref=a,Ann",
    "?It was cheap",
    "?is it",
    "?这个怎么样",
    "?zz=1.Then",
    "?zz=1's",
    "/ref=a(cheap)",
  ])("%s stays", (rest) => {
    expect(shortest(`See ${ITEM}${rest}`, "text")).toContain(rest.replace(/^\/ref=a|^\?zz=1/, ""));
  });
});
