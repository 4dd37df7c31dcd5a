import { cleanText } from "../../dist/core/index.js";
import { interleave, median, report, reportGrowth, timed } from "./measure.mjs";

const LINKS = 100_000;
const TARGET_MS = 3000;

const linkOf = (index) => `https://shop${index % 50}.example/item/${index}?color=red&utm_source=news&utm_medium=email`;
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(linkOf(index), index)).join("\n");

const TEXTS = {
  text: (count) => lines(count, (link) => `Have a look at ${link}, it is good.`),
  markdown: (count) => lines(count, (link, index) => `- An *item*: [number ${index}](${link})`),
  html: (count) => lines(count, (link, index) => `<li><a href="${link.replaceAll("&", "&amp;")}">${index}</a></li>`),
  csv: (count) => `name,url,cost\n${lines(count, (link, index) => `"Item, ${index}",${link},4.50`)}`,
  json: (count) => `[${lines(count, (url, id) => `${JSON.stringify({ id, url })},`)}null]`,
  rst: (count) => lines(count, (link, index) => `- An *item*: \`number ${index} <${link}>\`_`),
  asciidoc: (count) => lines(count, (link, index) => `* An _item_: ${link}[number ${index}]`),
};

/** Each of these pieces, repeated, takes quadratic time in a naive scanner or in a parser without bounds. */
const HOSTILE = {
  text: ["https://a.example/(", "https://a.example/，=", "https://a.example/?a=,", "a.example/，", ".aa/"],
  markdown: ["[a](http(", "- ", "[a](https://a.example/) ", "a <!--http"],
  html: ["<a href=http ", "<pre>http"],
  csv: ['"http,', '""'],
  json: ['["http",', '"http\\'],
  rst: ["a ``", "a::\n", "== ==\n", "\n"],
  asciidoc: ["+a ", "[a]\n", "link:++http:", "pass:["],
};

export async function benchTexts() {
  console.log(`\nTexts of ${LINKS.toLocaleString("en")} links`);
  for (const [format, textOf] of Object.entries(TEXTS)) {
    const text = textOf(LINKS);
    const run = () => {
      if (cleanText(text, { format }).changes.length !== 2 * LINKS) throw new Error(`Links were missed in ${format}.`);
    };
    const time = median((await interleave({ run: timed(run) }, 3, 1)).run);
    report(`${format} (${(text.length / 1e6).toFixed(1)} MB)`, `${time.toFixed(0)} ms`, "under 3 s", time < TARGET_MS);
  }
  for (const [format, textOf] of Object.entries(TEXTS))
    await reportGrowth(
      `the ${format} (2,000 links)`,
      (scale) => textOf(2000 * scale),
      (text) => cleanText(text, { format }),
    );
  for (const [format, pieces] of Object.entries(HOSTILE)) {
    const run = (length) => {
      const texts = pieces.map((piece) => piece.repeat(length / piece.length));
      return timed(() => texts.map((text) => cleanText(text, { format })));
    };
    const { small, large } = await interleave({ small: run(30_000), large: run(300_000) }, 3, 1);
    const growth = median(large) / median(small);
    report(`Ten times a hostile ${format} (30 kB)`, `${growth.toFixed(1)}x time`, "about 10x (under 15x)", growth < 15);
  }
}
