import { codeAt, type Pair, splitPairs } from "../url/index.ts";
import { cutListedSegments, cutPath } from "./cut-path.ts";
import type { Match } from "./match.ts";
import { type Cause, type Change, type CleanResult, isShared, type Occasion, type PairChange } from "./types.ts";
import { judgeUnlisted } from "./unlisted.ts";

const SPACE = 32;

function changeOf(url: string, { name, start, end }: Pair, kind: PairChange["kind"], cause: Cause): PairChange {
  const change = { kind, name, rule: cause.name, about: cause.about, text: url.slice(start, end), start };
  return cause.guess ? { ...change, guess: cause.guess } : change;
}

/** For each pair of the query, why it goes. */
function judgeQuery(match: Match, occasion: Occasion): (Cause | undefined)[] {
  const { pairs } = match;
  const causes: (Cause | undefined)[] = [];
  for (const pair of pairs) causes[causes.length] = match.findRemoval(pair);
  for (;;) {
    if (isShared(occasion) && causes.includes(undefined)) judgeUnlisted(match, causes, occasion);
    // A name that is kept beside another goes once that one has gone, so that a second cleaning changes nothing.
    if (!match.dropLapsedKeeps(() => pairs.filter((_pair, index) => !causes[index]))) break;
    for (const [index, pair] of pairs.entries()) causes[index] ??= match.findRemoval(pair);
  }
  if (!match.hasLists) return causes;
  // Lists come last, so that they change no other verdict. Where one names a guessed parameter, it is no guess.
  return pairs.map((pair, index) => {
    const cause = causes[index];
    return cause && !cause.guess ? cause : (match.findListed(pair) ?? cause);
  });
}

/** Gives the pairs that stay behind their `?`, or nothing. */
function cutQuery(
  url: string,
  pairs: readonly Pair[],
  causes: readonly (Cause | undefined)[],
  kind: PairChange["kind"],
  changes: Change[],
): string {
  let kept = "";
  let index = 0;
  for (const pair of pairs) {
    const cause = causes[index++];
    if (cause) changes[changes.length] = changeOf(url, pair, kind, cause);
    else kept += (kept ? "&" : "?") + url.slice(pair.start, pair.end);
  }
  return kept;
}

/** A fragment is a list of pairs (`#a=1&b=2`), or a route with a query of its own (`#/inbox?id=7`). */
function cutFragment(match: Match, changes: Change[]): string {
  const { url, queryEnd } = match.link;
  if (queryEnd === url.length || !url.includes("=", queryEnd)) return url.slice(queryEnd);
  // `#utm_source` is an anchor, as in a manual about campaign tags.
  const causeOf = (pair: Pair, _index: number, among: readonly Pair[]): Cause | undefined =>
    pair.nameEnd < pair.end ? (match.findRemoval(pair, among) ?? match.findListed(pair, among)) : undefined;
  const pairs = splitPairs(url, queryEnd + 1, url.length);
  let kept = "";
  let hasValue = false;
  for (const [index, pair] of pairs.entries()) {
    const separator = kept ? "&" : "#";
    const question = hasValue ? -1 : url.slice(pair.start, pair.nameEnd).indexOf("?");
    if (question >= 0) {
      const routeEnd = pair.start + question;
      const query = [...splitPairs(url, routeEnd + 1, pair.end), ...pairs.slice(index + 1)];
      const route = kept + separator + url.slice(pair.start, routeEnd);
      return route + cutQuery(url, query, query.map(causeOf), "fragment", changes);
    }
    const cause = causeOf(pair, index, pairs);
    if (cause) changes.push(changeOf(url, pair, "fragment", cause));
    else {
      kept += separator + url.slice(pair.start, pair.end);
      hasValue ||= pair.nameEnd < pair.end;
    }
  }
  return kept;
}

/** A browser escapes a space inside a URL, but drops one that a cut has left at its end. */
function escapeEnd(url: string): string {
  let end = url.length;
  while (codeAt(url, end - 1) <= SPACE) end--;
  // Tabs and line breaks are dropped wherever they stand.
  return end === url.length ? url : url.slice(0, end) + encodeURI(url.slice(end).replace(/[\t\n\r]/g, ""));
}

/** Removes the trackers from the path, the query and the fragment. Every other byte stays. */
export function cutTrackers(match: Match, occasion: Occasion): CleanResult {
  const { url, pathStart, pathEnd } = match.link;
  const changes: Change[] = [];
  cutPath(match, occasion, changes);
  const rest = cutQuery(url, match.pairs, judgeQuery(match, occasion), "query", changes) + cutFragment(match, changes);
  cutListedSegments(match, occasion, changes);
  if (changes.length === 0) return { url, changes };
  const isPathCut = changes[0]?.kind === "path" || changes.at(-1)?.kind === "path";
  if (isPathCut) changes.sort((a, b) => a.start - b.start);
  const start = isPathCut ? url.slice(0, pathStart) + match.path : url.slice(0, pathEnd);
  // Reading the last character would make V8 flatten the joined text, so only a cut behind a space pays for it.
  const followsSpace = changes.some((change) => codeAt(url, change.start - 2) <= SPACE);
  return { url: followsSpace ? escapeEnd(start + rest) : start + rest, changes };
}
