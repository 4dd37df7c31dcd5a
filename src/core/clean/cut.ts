import { type Pair, splitPairs } from "./link.ts";
import type { Subject } from "./subject.ts";
import type { Change, CleanResult } from "./types.ts";

/** Gives the new end of the path. */
function cutPath(subject: Subject, changes: Change[]): number {
  const { url, pathStart, pathEnd } = subject.link;
  let end = pathEnd;
  while (subject.lastSegments.length > 0) {
    const start = url.lastIndexOf("/", end - 1) + 1;
    const text = url.slice(start, end);
    const entry = subject.lastSegments.find((each) => {
      const opening = each.rule.lastSegment ?? "";
      return start > pathStart && text.startsWith(opening) && subject.applies(each) && !subject.spares(opening, each);
    });
    if (!entry) break;
    changes.push({ kind: "path", rule: entry.name, about: entry.about, text, start });
    end = Math.max(start - 1, pathStart + 1);
  }
  if (end < pathEnd) {
    changes.reverse();
    subject.path = url.slice(pathStart, end);
  }
  return end;
}

/** Records the pair's removal, if a rule asks for it. */
function cutPair(subject: Subject, pair: Pair, kind: "query" | "fragment", changes: Change[]): boolean {
  const { name, start, nameEnd, end } = pair;
  // `#utm_source` is an anchor, as in a manual about campaign tags.
  if (kind === "fragment" && nameEnd === end) return false;
  const entry = subject.findRemoval(pair, kind === "fragment");
  if (!entry || subject.spares(name, entry)) return false;
  changes[changes.length] = {
    kind,
    name,
    rule: entry.name,
    about: entry.about,
    text: subject.link.url.slice(start, end),
    start,
  };
  return true;
}

/** Gives the pairs that stay behind their `?`, or nothing. */
function cutQuery(subject: Subject, pairs: readonly Pair[], kind: "query" | "fragment", changes: Change[]): string {
  let kept = "";
  for (const pair of pairs) {
    if (!cutPair(subject, pair, kind, changes))
      kept += (kept ? "&" : "?") + subject.link.url.slice(pair.start, pair.end);
  }
  return kept;
}

/** A fragment is a list of pairs (`#a=1&b=2`), or a route with a query of its own (`#/inbox?id=7`). */
function cutFragment(subject: Subject, changes: Change[]): string {
  const { url, queryEnd } = subject.link;
  if (queryEnd === url.length || !url.includes("=", queryEnd)) return url.slice(queryEnd);
  const pairs = splitPairs(url, queryEnd + 1, url.length);
  let kept = "";
  let hasValue = false;
  for (const [index, pair] of pairs.entries()) {
    const separator = kept ? "&" : "#";
    const question = hasValue ? -1 : url.slice(pair.start, pair.nameEnd).indexOf("?");
    if (question >= 0) {
      const routeEnd = pair.start + question;
      const query = [...splitPairs(url, routeEnd + 1, pair.end), ...pairs.slice(index + 1)];
      return kept + separator + url.slice(pair.start, routeEnd) + cutQuery(subject, query, "fragment", changes);
    }
    if (cutPair(subject, pair, "fragment", changes)) continue;
    kept += separator + url.slice(pair.start, pair.end);
    hasValue ||= pair.nameEnd < pair.end;
  }
  return kept;
}

/** Removes the trackers from the path, the query and the fragment. Every other byte stays. */
export function cutTrackers(subject: Subject): CleanResult {
  const { url } = subject.link;
  const changes: Change[] = [];
  const pathEnd = cutPath(subject, changes);
  const rest = cutQuery(subject, subject.pairs, "query", changes) + cutFragment(subject, changes);
  return { url: changes.length > 0 ? url.slice(0, pathEnd) + rest : url, changes };
}
