import { type Change, type CleanResult, shiftChanges } from "../engine/index.ts";
import { applyEdits, type Edit, editsOf } from "./edits.ts";
import type { TextSpan } from "./text-span.ts";

export type Clean = (url: string) => CleanResult;

export type SkipReason = "ambiguousEnd" | "code";

/** A link that has something to remove, and was left whole. */
export interface SkippedLink {
  readonly text: string;
  readonly start: number;
  readonly reason: SkipReason;
}

/** A link as it is written in the input, at `start`, and as it is written in the result. */
export interface ChangedLink {
  readonly from: string;
  readonly to: string;
  readonly start: number;
}

export interface CleanTextResult {
  readonly text: string;
  readonly links: ChangedLink[];
  /** Their offsets point into the input or, behind a wrapper change, into that change's target. */
  readonly changes: Change[];
  readonly skipped: SkippedLink[];
}

/** A link as a format has found it. */
export interface FoundLink {
  /** The link at its longest. */
  readonly url: TextSpan;
  /** Its length at its shortest, if its end is ambiguous. */
  readonly minLength?: number;
  /** Nothing encloses it, so it may have run on into the next cell or clause. */
  readonly isBare?: boolean;
  readonly skip?: SkipReason | undefined;
}

/** What became of one link. All offsets are the input's. */
export interface CleanedLink {
  readonly start: number;
  readonly end: number;
  /** The link afterwards, without its format's escapes. */
  readonly url: string;
  readonly changes: readonly Change[];
  readonly edits: readonly Edit[];
  readonly skipped?: SkipReason;
}

/** Cleans `youtu.be/ID?si=1` or `//host/…` as the https link that it stands for, and adds no scheme. */
export function withAssumedScheme(clean: Clean): Clean {
  return (text) => {
    if (/^\s*https?:/i.test(text)) return clean(text);
    const [, space = "", slashes] = /^(\s*)(\/\/)?/.exec(text) ?? [];
    const scheme = slashes ? "https:" : "https://";
    const { url, changes } = clean(space + scheme + text.slice(space.length));
    const [first, ...rest] = changes;
    // A wrapper's target has a scheme of its own.
    if (first?.kind === "wrapper") return { url, changes: [{ ...first, text: text.trim() }, ...rest] };
    return { url: url.replace(scheme, ""), changes: shiftChanges(changes, (offset) => offset - scheme.length) };
  };
}

const TEMPLATE = /\$\{|\{[{%]|<[?%]/;
const CELL_OR_CLAUSE_END = /[,;]|(?![\0-\x7f])\p{P}/u;
const PAIR_IN_NEXT_CELL = /[,;|][\w.-]+=/;

/**
 * In `?utm_source=a,Smith` the cut would take the next cell along. A comma in an earlier cut is harmless, as in
 * `?utm_term=a,b&gclid=1`: the tracker behind it shows that the link went on.
 */
function takesNeighbour(changes: readonly Change[]): boolean {
  if (changes[0]?.kind === "wrapper") return PAIR_IN_NEXT_CELL.test(changes[0].text);
  return (
    CELL_OR_CLAUSE_END.test(changes.at(-1)?.text ?? "") || changes.some(({ text }) => PAIR_IN_NEXT_CELL.test(text))
  );
}

/** A link whose end is unclear is cleaned only if its shortest and its longest reading give the same text. */
function findSkipReason(link: FoundLink, result: CleanResult, clean: Clean): SkipReason | undefined {
  const { text } = link.url;
  const { minLength = text.length } = link;
  const agrees = minLength >= text.length || clean(text.slice(0, minLength)).url + text.slice(minLength) === result.url;
  if (agrees && result.changes.length === 0) return undefined;
  if (link.skip) return link.skip;
  if (TEMPLATE.test(text)) return "code";
  return !agrees || (link.isBare && takesNeighbour(result.changes)) ? "ambiguousEnd" : undefined;
}

function cleanLink(input: string, link: FoundLink, clean: Clean): CleanedLink {
  const { text, offsetOf } = link.url;
  const start = offsetOf(0);
  const end = offsetOf(text.length);
  const result = clean(text);
  const skipped = findSkipReason(link, result, clean);
  if (skipped) return { start, end, url: text, changes: [], edits: [], skipped };
  if (result.changes.length === 0) return { start, end, url: text, changes: [], edits: [] };
  const isWrapped = result.changes[0]?.kind === "wrapper";
  const changes = result.changes.map((change, index) => {
    if (isWrapped && index > 0) return change;
    const from = offsetOf(change.start);
    return { ...change, start: from, text: input.slice(from, offsetOf(change.start + change.text.length)) };
  });
  return { start, end, url: result.url, changes, edits: editsOf(link.url, result) };
}

interface Range {
  readonly start: number;
  readonly end: number;
}

/** As it stands, or escaped in SQL, JSON, CSV or XML. */
const QUOTE = String.raw`(?:\\{0,7}"{1,4}|&quot;)`;
/** PHP's `s:19:"https://a.example/?";`, an RSS item's `<guid>`, or an Atom entry's `<id>`. */
const OPENER = new RegExp(String.raw`\bs:(\d{1,9}):${QUOTE}|<(?:guid|(?:atom:)?id)(?:\s[^<>]{0,200})?>`, "gi");
const STRING_END = new RegExp(`${QUOTE};|$`, "g");
const ELEMENT_END = /<(?!!\[CDATA\[)|$/g;

/** The offset behind this many bytes of UTF-8. Escapes make the written text longer, so its string ends no earlier. */
function offsetAfterBytes(text: string, start: number, bytes: number): number {
  let offset = start;
  for (let left = bytes; left > 0 && offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    const isSurrogate = code >= 0xd800 && code <= 0xdfff;
    left -= code < 0x80 ? 1 : code < 0x800 || isSurrogate ? 2 : 3;
  }
  return offset;
}

/**
 * Where a link must not change: it is a feed item's id, or its length is written beside it. These are found in the text as
 * it is written, since any format can carry them.
 */
function* idRangesIn(text: string): Generator<Range, undefined> {
  const opener = new RegExp(OPENER);
  for (let found = opener.exec(text); found; found = opener.exec(text)) {
    const [start, length] = [opener.lastIndex, found[1]];
    const closer = length ? STRING_END : ELEMENT_END;
    closer.lastIndex = offsetAfterBytes(text, start, Number(length ?? 0));
    opener.lastIndex = closer.exec(text)?.index ?? text.length;
    // Prose may speak of an `<id>`, and not close it.
    if (length || text.startsWith("</", opener.lastIndex)) yield { start, end: opener.lastIndex };
  }
}

/** `<!-- plainlink-ignore-next-line -->`, or the same in another format's comment, with a reason behind it or not. */
const IGNORE_COMMENT =
  /(?:<!--|\/[/*]|\.\.|#) {0,8}plainlink-ignore-next-line(?![\w-])[^\r\n`]{0,500}[\r\n]\s*([^\r\n]*)/g;

/** The lines that a comment spares. A formatter may put blank lines between the two. */
function* sparedLinesIn(text: string): Generator<Range, undefined> {
  for (const { 0: whole, 1: line = "", index } of text.matchAll(IGNORE_COMMENT))
    yield { start: index + whole.length - line.length, end: index + whole.length };
}

/** Gives a function that tells whether an offset lies in one of the ranges. Both must come in order. */
function rangeFinder(ranges: Iterator<Range, undefined>): (offset: number) => boolean {
  let range = ranges.next().value;
  return (offset) => {
    while (range && range.end <= offset) range = ranges.next().value;
    return range !== undefined && range.start <= offset;
  };
}

/** Yields every link that no comment spares, changed or not. */
export function* cleanLinks(input: string, links: Iterable<FoundLink>, clean: Clean): Generator<CleanedLink> {
  const [isId, isSpared] = [rangeFinder(idRangesIn(input)), rangeFinder(sparedLinesIn(input))];
  const cleanAny = withAssumedScheme(clean);
  for (const link of links) {
    const start = link.url.offsetOf(0);
    if (!isSpared(start)) yield cleanLink(input, isId(start) ? { ...link, skip: "code" } : link, cleanAny);
  }
}

export function changedLinkOf(input: string, { start, end, edits }: CleanedLink): ChangedLink {
  const from = input.slice(start, end);
  const inLink = edits.map((edit) => ({ start: edit.start - start, end: edit.end - start, text: edit.text }));
  return { from, to: applyEdits(from, inLink), start };
}

export function resultOf(input: string, links: Iterable<CleanedLink>): CleanTextResult {
  const edits: Edit[] = [];
  const changes: Change[] = [];
  const changed: ChangedLink[] = [];
  const skipped: SkippedLink[] = [];
  for (const link of links) {
    for (const edit of link.edits) edits.push(edit);
    for (const change of link.changes) changes.push(change);
    if (link.edits.length > 0) changed.push(changedLinkOf(input, link));
    if (link.skipped)
      skipped.push({ text: input.slice(link.start, link.end), start: link.start, reason: link.skipped });
  }
  return { text: applyEdits(input, edits), links: changed, changes, skipped };
}
