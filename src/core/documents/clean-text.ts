import { type Clean, type CleanedLink, cleanLinks, type FoundLink } from "./clean-links.ts";
import { detectFieldFormat, type TextFormat } from "./detect-format.ts";
import { type FieldReader, fieldLinks } from "./field.ts";
import { asciidocLinks } from "./formats/asciidoc.ts";
import { csvLinks } from "./formats/csv.ts";
import { htmlLinks } from "./formats/html.ts";
import { jsonLinks } from "./formats/json.ts";
import { markdownLinks } from "./formats/markdown.ts";
import { codeLinks, plainLinks } from "./formats/plain.ts";
import { rstLinks } from "./formats/rst.ts";
import { spanOf, type TextSpan } from "./text-span.ts";

const READERS: Record<TextFormat, (source: TextSpan, readField: FieldReader) => Iterable<FoundLink>> = {
  text: plainLinks,
  markdown: markdownLinks,
  html: htmlLinks,
  csv: csvLinks,
  json: jsonLinks,
  rst: rstLinks,
  asciidoc: asciidocLinks,
};

/** JSON in a JSON string in a cell is as deep as exports go. */
const MAX_DEPTH = 3;
/** A JSON Feed or a table of posts knows an item by this link, and would take a changed one for a new item. */
const ID_NAME = /^[@$]?(?:id|guid)$/i;

/** A cell or a string may hold a document of its own, like a post's HTML. */
function fieldReader(depth: number): FieldReader {
  return (value, name) => {
    if (depth > MAX_DEPTH || ID_NAME.test(name)) return codeLinks(value);
    const format = /^https?:\S*$/i.test(value.text) ? "text" : detectFieldFormat(value.text);
    return format === "text" ? fieldLinks(value, name) : READERS[format](value, fieldReader(depth + 1));
  };
}

/**
 * Under a wrong encoding, the `»` or the Chinese words right behind a link would pass for letters of its last value.
 */
function* withUnclearNonAsciiEnds(links: Iterable<FoundLink>): Generator<FoundLink> {
  for (const link of links) {
    const { text } = link.url;
    const lastPair = Math.max(text.lastIndexOf("&"), text.lastIndexOf("?"));
    const asciiEnd = lastPair + 1 + text.slice(lastPair + 1).search(/\P{ASCII}|$/u);
    yield link.isBare ? { ...link, minLength: Math.min(link.minLength ?? asciiEnd, asciiEnd) } : link;
  }
}

/** `isGuessed` says that the text was decoded in an encoding that may be the wrong one. */
export function cleanLinksOf(
  text: string,
  format: TextFormat,
  clean: Clean,
  isGuessed = false,
): Generator<CleanedLink> {
  const links = READERS[format](spanOf(text), fieldReader(1));
  return cleanLinks(text, isGuessed ? withUnclearNonAsciiEnds(links) : links, clean);
}
