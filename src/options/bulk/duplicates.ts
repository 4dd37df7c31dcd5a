import type { CleanedLink, Edit } from "../../core/documents/index.ts";
import type { UrlCleaner } from "../../core/engine/index.ts";
import { canonicalUrl } from "../../core/url/index.ts";

const LINE_START = /(?<=(?:^|[\r\n])\ufeff?([ \t]*))/y;
const LINE_END = /[ \t]*(?:\r\n?|\n|$)/y;

/** The edit that deletes the link's line, if the link is all that the line holds. */
export function ownLine(text: string, { start, end }: CleanedLink): Edit | null {
  LINE_START.lastIndex = start;
  LINE_END.lastIndex = end;
  const indent = LINE_START.exec(text)?.[1];
  if (indent === undefined || !LINE_END.test(text)) return null;
  return { start: start - indent.length, end: LINE_END.lastIndex, text: "" };
}

/** Gives a function that tells whether it has been given an equal link before. */
export function duplicateFinder(cleaner: UrlCleaner): (link: CleanedLink) => boolean {
  const seen = new Set<string>();
  return ({ url, skipped }) => {
    // `canonical` drops a fragment, which may choose a mail or a sheet. It would also cut a link that was skipped.
    const key = skipped ? url : (canonicalUrl(url, cleaner) ?? url) + (/#.+/.exec(url)?.[0] ?? "");
    return seen.size === seen.add(key).size;
  };
}
