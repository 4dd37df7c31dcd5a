import { percentEncode } from "../../url/index.ts";
import type { FoundLink } from "../clean-links.ts";
import { findLine, type Line, lineRange, linesOf, linksWithProse, type Region, withInline } from "../regions.ts";
import type { Escaping, TextSpan } from "../text-span.ts";
import { codeLinks, plainLinks, wholeLink } from "./plain.ts";

// reStructuredText, as far as it takes to tell its code from its prose.

/** Any extension can add a directive, so all but these count as code. */
const PROSE_DIRECTIVES = new Set(
  `admonition attention caution danger error hint important note tip warning seealso todo topic sidebar epigraph highlights
  pull-quote rubric container compound only figure image replace list-table glossary hlist toctree centered versionadded
  versionchanged deprecated module class exception function method attribute data option envvar tab tabs tab-set tab-item
  group-tab dropdown card grid grid-item grid-item-card`.split(/\s+/),
);
/** Bullets and numbers stand before an item's text, which sets the indent of its further lines. */
const ITEM_MARKS = /^\s*(?:(?:[-*+•]|\(?(?:\d+|#|[a-zA-Z])[.)]) +){0,5}/;
const DIRECTIVE = /^\.\. +(?:\|[^|]+\| +)?(?:\w+:)?([\w.+-]+) ?::(?: |$)/;
const TARGET = /^(?:\.\. +_(?:`[^`]+`|[^:]+):|__)(?: +|$)/;
const FOOTNOTE = /^\.\. +\[\S+\]/;
const GRID_TABLE = /^\+[-=]+[-=+]*\+$/;
const SIMPLE_TABLE = /^=+ [= ]+$/;
/** A literal, or else text in single backquotes with a link's `<target>` at its end or not. Neither spans a blank line. */
const INLINE = /(?<![\w`\\])(?:``(?:(?!\n\s*\n)[\s\S]){1,2000}?``|`((?:(?!\n\s*\n)[^`]){1,2000})`)/g;

const IN_LINK: Escaping = { encode: (url) => url.replace(/[ <>`\\|*]/g, percentEncode) };

const widthOf = (text: string): number => text.replaceAll("\t", " ".repeat(8)).length;
const indentOf = (text: string): number => widthOf(text.slice(0, text.length - text.trimStart().length));

/** The line behind the block that is indented by more than this. */
const blockEnd = (lines: readonly Line[], from: number, indent: number): number =>
  findLine(lines, from, (text) => text !== "" && indentOf(text) <= indent);

/** White space in a target does not count, so a long one goes on in the next line. Such a link is left whole. */
function* targetLink(target: TextSpan): Generator<FoundLink> {
  if (!/\S\s+\S|\\/.test(target.text)) return yield* wholeLink(target);
  for (const link of plainLinks(target)) yield { ...link, skip: "ambiguousEnd" };
}

/** Behind `::` comes an indented block, or else lines that all start with one sign, like `>`. */
function literalEnd(lines: readonly Line[], from: number, indent: number): number {
  const first = findLine(lines, from, Boolean);
  const text = lines[first]?.text ?? "";
  const isQuoted = indentOf(text) === indent && /^\s*[!-/:-@[-`{-~]/.test(text);
  return isQuoted ? findLine(lines, first, (each) => each === "") : blockEnd(lines, from, indent);
}

/** A simple table ends with a rule that has a blank line behind it. */
function simpleTableEnd(lines: readonly Line[], from: number): number {
  let rule = from;
  do rule = findLine(lines, rule + 1, (text) => SIMPLE_TABLE.test(text.trimStart()));
  while (lines[rule + 1]?.text);
  return rule + 1;
}

/** The lines of the code that this line starts. A table counts too, since a shorter link would shift its columns. */
function codeAt(lines: readonly Line[], index: number, text: string, indent: number): [number, number] | null {
  if (/^\.\.(?: |$)/.test(text) && !FOOTNOTE.test(text)) {
    const isProse = PROSE_DIRECTIVES.has(DIRECTIVE.exec(text)?.[1]?.toLowerCase() ?? "");
    if (!isProse) return [index, blockEnd(lines, index + 1, indent)];
    if (text.replace(DIRECTIVE, "") === "") return null;
  }
  if (text.startsWith(">>>") || GRID_TABLE.test(text)) return [index, findLine(lines, index, (each) => each === "")];
  if (SIMPLE_TABLE.test(text)) return [index, simpleTableEnd(lines, index)];
  return text.endsWith("::") ? [index + 1, literalEnd(lines, index + 1, indent)] : null;
}

function blockRegions(source: string): Region[] {
  const lines = linesOf(source);
  const regions: Region[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]?.text ?? "";
    const marks = ITEM_MARKS.exec(line)?.[0] ?? "";
    const [text, indent] = [line.slice(marks.length), widthOf(marks)];
    const target = TARGET.exec(text)?.[0];
    const range = target ? [index, blockEnd(lines, index + 1, indent)] : codeAt(lines, index, text, indent);
    const [from = 0, to = 0] = range ?? [];
    if (to <= from) continue;
    const { start, end } = lineRange(lines, from, to);
    if (!target) regions.push({ start, end, read: codeLinks });
    else
      regions.push({ start: source.indexOf(target, start) + target.length, end, read: targetLink, escaping: IN_LINK });
    index = to - 1;
  }
  return regions;
}

function inlineRegions(prose: string): Region[] {
  return Array.from(prose.matchAll(INLINE), ({ 0: whole, 1: quoted = "", index }): Region => {
    const end = index + whole.length;
    const opener = quoted.endsWith(">") ? quoted.lastIndexOf("<") : -1;
    if (opener < 0 || prose[end] !== "_") return { start: index, end, read: codeLinks };
    return { start: index + "`<".length + opener, end: end - ">`".length, read: targetLink, escaping: IN_LINK };
  });
}

export function rstLinks(source: TextSpan): Iterable<FoundLink> {
  return linksWithProse(source, withInline(source.text, blockRegions(source.text), inlineRegions), IN_LINK);
}
