import { splitPairs } from "../url/index.ts";
import type { Match } from "./match.ts";
import { isFromList, isNotFromList, type Removal } from "./rules/model.ts";
import { type Change, isShared, type Occasion } from "./types.ts";

/** False once something has been cut out of the middle of the path, so that its offsets are no longer the URL's. */
const hasItsOffsets = ({ link, path }: Match): boolean => link.url.startsWith(path, link.pathStart);

/** Cuts what the page's shape has in brackets. */
function shorten(match: Match, changes: Change[]): void {
  const { path } = match;
  const found = match.findShape();
  if (!found || match.sparesUnlisted("") || !hasItsOffsets(match)) return;
  const { shape, page } = found;
  for (const span of page.exec(path)?.indices?.slice(1).reverse() ?? []) {
    const [from, to] = span ?? [0, 0];
    const text = path.slice(from, to).replace(/^\/|\/$/g, "");
    if (!text) continue;
    const start = match.link.pathStart + path.indexOf(text, from);
    changes.push({ kind: "path", rule: shape.name, about: shape.about, text, start });
    match.path = match.path.slice(0, from) + match.path.slice(to) || "/";
  }
}

/** Cuts trackers that a careless program joined to the path with `&`, as in `/page&utm_source=x`. */
function cutStrayPairs(match: Match, changes: Change[]): void {
  const { url, pathStart } = match.link;
  const ampersand = match.path.indexOf("&", match.path.lastIndexOf("/"));
  // In a path that holds another URL, the pairs are that URL's.
  if (ampersand < 0 || /:\/|%3f|%2f/i.test(match.path)) return;
  let kept = match.path.slice(0, ampersand);
  const pairs = splitPairs(url, pathStart + ampersand + 1, pathStart + match.path.length);
  for (const pair of pairs) {
    const text = url.slice(pair.start, pair.end);
    const rule = pair.nameEnd < pair.end ? match.findRemoval(pair, pairs) : undefined;
    if (rule) changes.push({ kind: "path", rule: rule.name, about: rule.about, text, start: pair.start });
    else kept += `&${text}`;
  }
  match.path = kept;
}

/**
 * Cuts a segment like Amazon's `/ref=a`, and leaves a slash behind it. In a link to share, a visit's number behind such
 * a segment goes with it, as in `/ref=a/260-2153258-8850103`.
 */
function cutLastSegments(
  match: Match,
  occasion: Occasion,
  isTaken: (rule: Removal) => boolean,
  changes: Change[],
): void {
  while (match.lastSegments.length > 0) {
    const finalSlash = match.path.endsWith("/") ? "/" : "";
    const path = match.path.slice(0, match.path.length - finalSlash.length);
    const last = path.lastIndexOf("/");
    const hasNumber = isShared(occasion) && last > 0 && /^\d+-[\d-]+$/.test(path.slice(last + 1));
    const slash = hasNumber ? path.lastIndexOf("/", last - 1) : last;
    const [text, start] = [path.slice(slash + 1), match.link.pathStart + slash + 1];
    const rule = match.lastSegments.find((entry) => {
      const opening = entry.rule.lastSegment ?? "";
      return slash >= 0 && isTaken(entry.rule) && text.startsWith(opening) && match.removes(entry, opening, start);
    })?.rule;
    if (!rule) break;
    changes.push({ kind: "path", rule: rule.name, about: rule.about, text, start });
    match.path = path.slice(0, slash) + finalSlash || "/";
  }
}

/** Shortens `match.path`, by all rules but the lists'. */
export function cutPath(match: Match, occasion: Occasion, changes: Change[]): void {
  cutLastSegments(match, occasion, isNotFromList, changes);
  if (isShared(occasion)) cutStrayPairs(match, changes);
  if (occasion === "shortest") shorten(match, changes);
}

/** This comes last, because a shorter path could take the URL out of another rule's scope. */
export function cutListedSegments(match: Match, occasion: Occasion, changes: Change[]): void {
  if (match.lastSegments.length > 0 && hasItsOffsets(match)) cutLastSegments(match, occasion, isFromList, changes);
}
