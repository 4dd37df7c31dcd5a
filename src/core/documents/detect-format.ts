import { guessTable, SAMPLE_LENGTH } from "./formats/csv-table.ts";
import { looksLikeJson } from "./formats/json.ts";

export const TEXT_FORMATS = ["text", "markdown", "html", "csv", "json", "rst", "asciidoc"] as const;

export type TextFormat = (typeof TEXT_FORMATS)[number];

const ENDINGS: Partial<Record<TextFormat, RegExp>> = {
  markdown: /\.(?:mdx?|markdown|mdown|rmd|qmd)$/i,
  html: /\.(?:x?html?|xml|opml|rss|atom)$/i,
  csv: /\.(?:csv|tsv|tab)$/i,
  json: /\.(?:json[cl]?|ndjson)$/i,
  rst: /\.re?st(?:\.txt)?$/i,
  asciidoc: /\.(?:adoc|asciidoc)$/i,
};

const DOCUMENT = /^\s*<(?:!doctype|\?xml|html|head|body)\b/i;
/** An end tag, a tag with an attribute, or a piece of code. Prose may name a bare `<pre>`. */
const TAG =
  /<\/[a-z][\w:-]{0,30}>|<(?:a|img|link|meta|source|iframe|form|script|style|code|pre)\s[^<>=]{1,200}=|^\s*<(?:script|style|code|pre)>/i;
/** A fence, a code span, a link, a link's definition, a table's rule or an escape. ``It`s`` opens no code span. */
const MARKDOWN =
  /^[ >]{0,8}(?:```|~~~)|(?<!\w)`[^`\n]{1,2000}`|\]\(<?https?:|^\[[^\]\n]{1,200}\]: |^[ |:]{0,4}-{3,200}[ :]{0,2}\||\\[&_]/m;
/** A heading, or an indented line that looks like code. */
const LIKELY_MARKDOWN = /^#{1,6} |\n\r?\n(?: {4}|\t)(?:.{0,200}["'(]https?:|\$ |curl |wget )/m;

/** A directive or a link's target. Markdown may quote either in a fence. */
const RST = /^\.\. (?:[\w-]{1,40}::(?: |$)|_[^:\n]{1,200}: )/m;
/** A listing's style, a document's title, or a link with its label. */
const ASCIIDOC = /^\[source[,\]]|^= \p{L}.{0,200}\r?\n(?:\r?\n|:)|\blink:https?:[^\s[]{1,2000}\[/mu;

/** The format of a text that a table's cell or a JSON string holds. */
export function detectFieldFormat(text: string): "text" | "markdown" | "html" | "json" {
  if (looksLikeJson(text.slice(0, SAMPLE_LENGTH), text.length <= SAMPLE_LENGTH)) return "json";
  if (DOCUMENT.test(text)) return "html";
  // Markdown may hold HTML, but HTML's indented lines would be code in Markdown.
  if (MARKDOWN.test(text)) return "markdown";
  if (TAG.test(text)) return "html";
  return LIKELY_MARKDOWN.test(text) ? "markdown" : "text";
}

/** `.txt` is no format's ending: Excel saves tables under it. */
export function formatByEnding(fileName: string): TextFormat | undefined {
  return TEXT_FORMATS.find((format) => ENDINGS[format]?.test(fileName));
}

/** A file's ending decides, if it is one format's, and else the content. */
export function detectFormat(text: string, fileName = ""): TextFormat {
  const named = formatByEnding(fileName);
  if (named) return named;
  const format = detectFieldFormat(text);
  if (format === "json" || (format === "html" && /^\s*</.test(text))) return format;
  if (!/^(?:```|~~~)\w*\r?$/m.test(text)) {
    if (RST.test(text)) return "rst";
    if (ASCIIDOC.test(text)) return "asciidoc";
  }
  const { separator, isSure } = guessTable(text);
  return isSure && separator !== "|" ? "csv" : format;
}
