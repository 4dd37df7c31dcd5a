import type { Change, CleanResult } from "../engine/index.ts";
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

export interface CleanTextResult {
  readonly text: string;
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

/** A range in which a link must not change: it is a feed item's id, or its length is written beside it. */
interface IdRange {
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

/** In order. They are found in the text as it is written, whatever its format, since any format can carry them. */
function* idRangesIn(text: string): Generator<IdRange> {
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

/** Yields every link, changed or not. */
export function* cleanLinks(input: string, links: Iterable<FoundLink>, clean: Clean): Generator<CleanedLink> {
  const ids = idRangesIn(input);
  let id = ids.next().value;
  for (const link of links) {
    const start = link.url.offsetOf(0);
    while (id && id.end <= start) id = ids.next().value;
    yield cleanLink(input, id && id.start <= start ? { ...link, skip: "code" } : link, clean);
  }
}

export function resultOf(input: string, links: Iterable<CleanedLink>): CleanTextResult {
  const edits: Edit[] = [];
  const changes: Change[] = [];
  const skipped: SkippedLink[] = [];
  for (const link of links) {
    for (const edit of link.edits) edits.push(edit);
    for (const change of link.changes) changes.push(change);
    if (link.skipped)
      skipped.push({ text: input.slice(link.start, link.end), start: link.start, reason: link.skipped });
  }
  return { text: applyEdits(input, edits), changes, skipped };
}
