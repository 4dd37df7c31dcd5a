import { percentEncode } from "../../url/index.ts";
import type { FoundLink } from "../clean-links.ts";
import { findLine, type Line, lineRange, linesOf, linksWithProse, type Region, withInline } from "../regions.ts";
import type { Escaping, TextSpan } from "../text-span.ts";
import { codeLinks, wholeLink } from "./plain.ts";

// AsciiDoc, as far as it takes to tell its code from its prose.

/** A listing, a literal, a passthrough or a comment, which ends at the same line. */
const DELIMITER = /^(?:(?:-{4,}|\.{4,}|\+{4,}|\/{4,})$|```)/;
/** Any extension can add a style, so all but these count as code. `[,ruby]` is short for `[source,ruby]`. */
const PROSE_STYLE =
  /^\[(?:[[#.%]|[\w-]+=|(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION|quote|verse|example|sidebar|abstract|partintro|normal|tabs|horizontal|qanda|discrete|float|appendix|bibliography|glossary|preface|loweralpha|upperalpha|arabic|square|circle)\b)/;
const ATTRIBUTE_LIST = /^\[.*\]$/;
const LIST_ITEM = /^\s*(?:[-*.]+|\d+\.|<\d+>)\s/;
const HEADING = /^=+ /;
/** An indented line is a literal only where a block starts: behind a blank line, markup or a line of signs. */
const BEFORE_BLOCK = /^(?:\[.*\]|\.\S.*|=+ .*|\/\/.*|[^\p{L}\p{N}]*)$/u;
const INLINE_CODE = [
  /(?<![\w\\])`(?:(?!\n\s*\n)[^`]){1,2000}`|``[^`\n]{1,2000}``/,
  /(?<![\w\\+])\+{1,3}[^\s+](?:[^\n]{0,2000}?\S)?\+{1,3}(?![\w+])|\$\$[^\n]{1,2000}?\$\$/,
  /\bpass:[\w,]{0,50}\[[^\]\n]{0,2000}\]|\\https?:\S+/,
];
/** `https://a.example/[label]`, `link:++https://a.example/a__b++[label]`, or a link that stands alone. */
const LINK = /link:\+\+(?<passed>https?:[^\s[\]]{1,4000}?)\+\+\[|(?<url>https?:\/\/[^\s[\]<>"]+)(?<label>\[)?/;
const INLINE = new RegExp([LINK, ...INLINE_CODE].map(({ source }) => source).join("|"), "dg");

/** Two underscores or stars would start emphasis, and braces an attribute. */
const IN_LINK: Escaping = { encode: (url) => url.replace(/[ [\]{}<>|`^"]|(?<=[_*])[_*]/g, percentEncode) };

const isBlank = (text: string): boolean => text === "";

/** A title may be underlined with as many dashes as it has letters, which opens no listing. */
function isUnderline(text: string, above: string, twoAbove: string): boolean {
  const isTitle = /^(?![.[=/]).*[\p{L}\p{N}]/u.test(above) && (isBlank(twoAbove) || ATTRIBUTE_LIST.test(twoAbove));
  return isTitle && /^[-+]+$/.test(text) && Math.abs(above.length - text.length) < 2;
}

/** The line behind the code that this line starts, or null. */
function codeEnd(lines: readonly Line[], index: number, hasCodeStyle: boolean): number | null {
  const [twoAbove = "", above = "", text = ""] = [2, 1, 0].map((back) => lines[index - back]?.text);
  const closer = DELIMITER.exec(text)?.[0] ?? (hasCodeStyle && text === "--" ? text : null);
  if (closer && !isUnderline(text, above, twoAbove)) return findLine(lines, index + 1, (each) => each === closer) + 1;
  if (text.startsWith("//")) return index + 1;
  const isLiteral = /^\s/.test(text) && BEFORE_BLOCK.test(above) && !LIST_ITEM.test(text);
  return isLiteral || hasCodeStyle ? findLine(lines, index + 1, isBlank) : null;
}

function blockRegions(source: string): Region[] {
  const lines = linesOf(source);
  const regions: Region[] = [];
  let hasCodeStyle = false;
  for (let index = 0; index < lines.length; index++) {
    const text = lines[index]?.text ?? "";
    if (ATTRIBUTE_LIST.test(text)) hasCodeStyle ||= !PROSE_STYLE.test(text);
    // A style still holds behind further attributes, a title or a blank line.
    if (ATTRIBUTE_LIST.test(text) || isBlank(text) || /^\.[^\s.]/.test(text)) continue;
    const end = codeEnd(lines, index, hasCodeStyle && !HEADING.test(text));
    hasCodeStyle &&= /^\/\/(?!\/\/)/.test(text);
    if (end === null) continue;
    regions.push({ ...lineRange(lines, index, end), read: codeLinks });
    index = end - 1;
  }
  return regions;
}

/** After `:shop: https://a.example/?utm_source=x`, the text `{shop}&id=7` needs that query's `?`. */
function extendedAttributes(prose: string, names: ReadonlySet<string | undefined>): Region[] {
  return [...prose.matchAll(/^:([\w-]+): .*/gm)]
    .filter(([, name]) => names.has(name))
    .map(({ 0: line, index }) => ({ start: index, end: index + line.length, read: codeLinks }));
}

function inlineRegions(prose: string): Region[] {
  return [...prose.matchAll(INLINE)].flatMap(({ 0: whole, index, groups, indices }): Region | [] => {
    const [start, end] = indices?.groups?.passed ?? indices?.groups?.url ?? [];
    if (start === undefined || end === undefined) return { start: index, end: index + whole.length, read: codeLinks };
    return groups?.passed || groups?.label ? { start, end, read: wholeLink, escaping: IN_LINK } : [];
  });
}

export function asciidocLinks(source: TextSpan): Iterable<FoundLink> {
  const { text } = source;
  const extended = new Set(Array.from(text.matchAll(/\{([\w-]+)\}&/g), ([, name]) => name));
  const blocks = withInline(text, blockRegions(text), (prose) => extendedAttributes(prose, extended));
  return linksWithProse(source, withInline(text, blocks, inlineRegions), IN_LINK);
}
