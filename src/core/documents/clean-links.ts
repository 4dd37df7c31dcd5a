import type { Change, CleanResult } from "../engine/index.ts";
import { applyEdits, type Edit, editsOf } from "./edits.ts";
import { identitiesIn } from "./identities.ts";
import type { Passage } from "./passage.ts";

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
  /** Their places point into the input or, behind a wrapper change, into that change's target. */
  readonly changes: Change[];
  readonly skipped: SkippedLink[];
}

/** A link as a format has found it. */
export interface FoundLink {
  /** The link at its longest. */
  readonly url: Passage;
  /** Its length at its shortest, if its end is ambiguous. */
  readonly minLength?: number;
  /** Nothing encloses it, so it may have run on into the next cell or clause. */
  readonly isBare?: boolean;
  readonly skip?: SkipReason | undefined;
}

/** What became of one link. All places are the input's. */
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

/** An earlier cut may hold a comma, since the tracker behind it shows that the link went on. */
function takesNeighbour(changes: readonly Change[]): boolean {
  if (changes[0]?.kind === "wrapper") return PAIR_IN_NEXT_CELL.test(changes[0].text);
  return (
    CELL_OR_CLAUSE_END.test(changes.at(-1)?.text ?? "") || changes.some(({ text }) => PAIR_IN_NEXT_CELL.test(text))
  );
}

/** A link is cleaned only if the text comes out the same wherever it ends. */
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
  const { text, placeOf } = link.url;
  const start = placeOf(0);
  const end = placeOf(text.length);
  const result = clean(text);
  const skipped = findSkipReason(link, result, clean);
  if (skipped) return { start, end, url: text, changes: [], edits: [], skipped };
  if (result.changes.length === 0) return { start, end, url: text, changes: [], edits: [] };
  const isWrapped = result.changes[0]?.kind === "wrapper";
  const changes = result.changes.map((change, index) => {
    if (isWrapped && index > 0) return change;
    const from = placeOf(change.start);
    return { ...change, start: from, text: input.slice(from, placeOf(change.start + change.text.length)) };
  });
  return { start, end, url: result.url, changes, edits: editsOf(link.url, result) };
}

/** Yields every link, changed or not. */
export function* cleanLinks(input: string, links: Iterable<FoundLink>, clean: Clean): Generator<CleanedLink> {
  const identities = identitiesIn(input);
  let identity = identities.next().value;
  for (const link of links) {
    const start = link.url.placeOf(0);
    while (identity && identity.end <= start) identity = identities.next().value;
    yield cleanLink(input, identity && identity.start <= start ? { ...link, skip: "code" } : link, clean);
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
