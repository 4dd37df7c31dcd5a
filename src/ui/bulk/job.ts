import {
  applyEdits,
  type Clean,
  type CleanedLink,
  cleanLinksOf,
  detectFormat,
  type Edit,
  editFile,
  isUnicode,
  lineCounter,
  type SkipReason,
  type TextFormat,
} from "../../core/documents/index.ts";
import { type Change, shiftChanges, type UrlCleaner } from "../../core/engine/index.ts";
import { cleanerFor, type Settings } from "../../core/settings/index.ts";
import { canonicalUrl } from "../../core/url/index.ts";
import type { Source } from "../cards/text-source.tsx";

export interface Choices {
  /** Without it, the file's ending or the content decides. */
  readonly format?: TextFormat | undefined;
  readonly shortest: boolean;
  readonly dropsDuplicates: boolean;
}

export interface Job {
  readonly source: Source;
  readonly settings: Settings;
  readonly choices: Choices;
}

export interface JobResult {
  readonly text: string;
  /** In the file's own encoding. Null for pasted text. */
  readonly bytes: Uint8Array<ArrayBuffer> | null;
  readonly format: TextFormat;
  readonly links: number;
  readonly changedLinks: number;
  readonly skippedLinks: number;
  /** Most links have a line to themselves. */
  readonly isList: boolean;
  readonly duplicates: number;
  /** The first changed links. The changes' offsets point into `original`. */
  readonly changed: { readonly original: string; readonly changes: readonly Change[] }[];
  /** The first skipped links. */
  readonly skipped: { readonly text: string; readonly line: number; readonly reason: SkipReason }[];
}

const MAX_LISTED = 1000;
const LINKS_PER_REPORT = 2000;

const LINE_START = /(?<=(?:^|[\r\n])\ufeff?([ \t]*))/y;
const LINE_END = /[ \t]*(?:\r\n?|\n|$)/y;

/** The edit that deletes the link's line, if the link is all that the line holds. */
function ownLine(text: string, { start, end }: CleanedLink): Edit | null {
  LINE_START.lastIndex = start;
  LINE_END.lastIndex = end;
  const indent = LINE_START.exec(text)?.[1];
  if (indent === undefined || !LINE_END.test(text)) return null;
  return { start: start - indent.length, end: LINE_END.lastIndex, text: "" };
}

/** Gives a function that tells whether it has been given an equal link before. */
function duplicateFinder(cleaner: UrlCleaner): (link: CleanedLink) => boolean {
  const seen = new Set<string>();
  return ({ url, skipped }) => {
    // `canonical` drops a fragment, which may choose a mail or a sheet. It would also cut a link that was skipped.
    const key = skipped ? url : (canonicalUrl(url, cleaner) ?? url) + (/#.+/.exec(url)?.[0] ?? "");
    return seen.size === seen.add(key).size;
  };
}

/** `report` gets the share of the work that is done. */
export function runJob({ source, settings, choices }: Job, report: (share: number) => void): JobResult {
  const { text, file, fileName } = source;
  const format = choices.format ?? detectFormat(text, fileName);
  const cleaner = cleanerFor(settings);
  const isDuplicate = duplicateFinder(cleaner);
  const lineAt = lineCounter(text);
  const counts = { links: 0, changedLinks: 0, skippedLinks: 0, duplicates: 0 };
  const listed: Pick<JobResult, "changed" | "skipped"> = { changed: [], skipped: [] };
  const edits: Edit[] = [];
  let linesOfOneLink = 0;
  const clean: Clean = (url) => cleaner.clean(url, choices.shortest ? "shortest" : "copy");
  for (const link of cleanLinksOf(text, format, clean, file && !isUnicode(file))) {
    const { start, end, changes, skipped } = link;
    const original = text.slice(start, end);
    if (++counts.links % LINKS_PER_REPORT === 0) report(end / text.length);
    if (changes.length > 0 && counts.changedLinks++ < MAX_LISTED)
      listed.changed.push({ original, changes: shiftChanges(changes, (offset) => offset - start) });
    if (skipped && counts.skippedLinks++ < MAX_LISTED)
      listed.skipped.push({ text: original, line: lineAt(start), reason: skipped });
    const line = skipped === "code" ? null : ownLine(text, link);
    if (line) linesOfOneLink++;
    if (line && choices.dropsDuplicates && isDuplicate(link)) {
      counts.duplicates++;
      edits.push(line);
    } else for (const edit of link.edits) edits.push(edit);
  }
  return {
    text: applyEdits(text, edits),
    bytes: file ? editFile(file, edits) : null,
    format,
    isList: linesOfOneLink > 1 && linesOfOneLink * 2 > counts.links,
    ...counts,
    ...listed,
  };
}
