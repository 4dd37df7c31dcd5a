import { type Element, type LeafBlock, parser, Table } from "@lezer/markdown";
import { mayHoldLink } from "../../links/index.ts";

// Lezer takes quadratic time over a long paragraph, a link definition that never ends, and deeply nested lists.
// Its tree takes hundreds of times a text's memory. Each of these gets a bound here.

const SECTION = 32_000;
/** A longer quote, item or table is divided too. Its rest may then be read as prose or as code, which damages nothing. */
const MAX_BLOCK = 250_000;
const MIN_PIECE = 1000;
const MAX_PIECE = 8000;
const DEEP_NESTING = /^((?:[ \t]{0,8}(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){50})[ \t]*./gm;

const longLeaves = new WeakSet<LeafBlock>();

function isEndlessDefinition(leaf: LeafBlock): boolean {
  if (leaf.content.length < MAX_PIECE || longLeaves.has(leaf)) return false;
  longLeaves.add(leaf);
  return /^\[[^\]]*\]:/.test(leaf.content);
}

/** The first line end outside a code span, or else the last word's end. */
function pieceLength(window: string): number {
  let inCode = false;
  let length = window.length;
  for (const { 0: mark, index } of window.matchAll(/`+|\n| (?=[[<]|http)|\)(?=\[)/g)) {
    if (mark.startsWith("`")) inCode = !inCode;
    else if (!inCode && index >= MIN_PIECE) {
      length = index + 1;
      if (mark === "\n") break;
    }
  }
  return length;
}

// Emphasis stays off, since a `*` or `_` in a bare link would split it.
const bounded = parser.configure([
  Table,
  {
    remove: ["Emphasis", "HardBreak", "Entity"],
    parseBlock: [{ name: "EndlessDefinition", endLeaf: (_context, _line, leaf) => isEndlessDefinition(leaf) }],
  },
]);
const parseInline = bounded.parseInline.bind(bounded);

bounded.parseInline = (text, offset) => {
  const elements: Element[] = [];
  for (let start = 0; start < text.length; ) {
    const window = text.slice(start, start + MAX_PIECE);
    const piece = start + window.length < text.length ? window.slice(0, pieceLength(window)) : window;
    if (mayHoldLink(piece)) elements.push(...parseInline(piece, offset + start));
    start += piece.length;
  }
  return elements;
};

/** Lezer knows only `\n` as a line end. Every character keeps its offset. */
function prepare(text: string): string {
  const lines = text.replace(/\r\n?/g, (end) => "\n".padStart(end.length));
  return lines.replace(DEEP_NESTING, (found, kept: string) => kept.padEnd(found.length, "x"));
}

/** Calls `enter` for each node in order, and for a node's children if it gives true. */
export function walkMarkdown(source: string, enter: (name: string, start: number, end: number) => boolean): void {
  const text = prepare(source);
  for (let offset = 0, length = SECTION; offset < text.length; ) {
    const lineEnd = text.indexOf("\n", offset + length);
    const section = text.slice(offset, lineEnd < 0 ? text.length : lineEnd + 1);
    const tree = bounded.parse(section);
    // The last block, or a list's last item, may go on. The next section starts with it.
    const divisible = section.length < MAX_BLOCK ? /List$/ : /List|^Blockquote$|^Table$/;
    let last = tree.topNode.lastChild;
    while (last && divisible.test(last.name)) last = last.lastChild;
    const done = lineEnd < 0 || !last ? section.length : section.lastIndexOf("\n", last.from) + 1;
    if (done > 0)
      tree.iterate({ enter: ({ name, from, to }) => from < done && enter(name, offset + from, offset + to) });
    offset += done;
    length = done * 2 > section.length ? SECTION : (section.length - done) * 2;
  }
}
