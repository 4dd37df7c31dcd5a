import { codeAt, type Link } from "../url/index.ts";
import type { Decision, JudgedPairs } from "./decide.ts";
import type { Change, CleanResult, PairChange } from "./types.ts";

// Step 3 of a cleaning: the cuts. Every byte that the decision does not name stays as it was.

const SPACE = 32;

/** The pairs that stay, behind their `opener`, or nothing. Those that go are added to `changes`. */
function cutPairs(
  url: string,
  { pairs, causes }: JudgedPairs,
  opener: string,
  kind: PairChange["kind"],
  changes: Change[],
): string {
  let kept = "";
  /** Where the current run of pairs that stay has begun. A run is copied in one piece. */
  let runStart = -1;
  let index = 0;
  for (const { name, start, end } of pairs) {
    const cause = causes[index++];
    if (cause) {
      const change = { kind, name, rule: cause.name, about: cause.about, text: url.slice(start, end), start };
      changes.push(cause.guess ? { ...change, guess: cause.guess } : change);
      continue;
    }
    if (runStart < 0) runStart = start;
    if (index === pairs.length || causes[index]) {
      kept += (kept ? "&" : opener) + url.slice(runStart, end);
      runStart = -1;
    }
  }
  return kept;
}

/** Cutting `?q=a &utm_id=1` leaves a space at the end. A browser would drop it there, so it is escaped. */
function escapeEnd(url: string): string {
  let end = url.length;
  while (codeAt(url, end - 1) <= SPACE) end--;
  // Tabs and line breaks are dropped wherever they stand.
  return end === url.length ? url : url.slice(0, end) + encodeURI(url.slice(end).replace(/[\t\n\r]/g, ""));
}

export function cut(
  { url, pathStart, pathEnd, queryEnd }: Link,
  { path, pathChanges, query, fragment }: Decision,
): CleanResult {
  const changes = pathChanges.length > 0 ? pathChanges.toSorted((a, b) => a.start - b.start) : [];
  let cleaned = changes.length > 0 ? url.slice(0, pathStart) + path : url.slice(0, pathEnd);
  cleaned += cutPairs(url, query, "?", "query", changes);
  if (!fragment) cleaned += url.slice(queryEnd);
  else
    for (const part of fragment) cleaned += cutPairs(url, part, part === fragment[0] ? "#" : "?", "fragment", changes);
  if (changes.length === 0) return { url, changes };
  // Reading the last character would make V8 copy the joined text, so only a cut behind a space pays for it.
  const followsSpace = changes.some((change) => codeAt(url, change.start - 2) <= SPACE);
  return { url: followsSpace ? escapeEnd(cleaned) : cleaned, changes };
}
