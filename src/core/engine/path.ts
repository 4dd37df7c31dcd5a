import { splitPairs } from "../url/index.ts";
import { Keeps } from "./keeps.ts";
import { lastSegmentRemovalsOf, type Match, RemovalFinder, type ShapeMatch } from "./match.ts";
import type { RuleTable } from "./rules/rule-index.ts";
import { type Cause, type Change, type EngineContext, isShared } from "./types.ts";

// The three things that can go from a path. Each function gives the match with what is left of its path.

function shortened(match: Match, path: string, changes: readonly Change[]): Match {
  return changes.length > 0 ? { ...match, path, pathChanges: [...match.pathChanges, ...changes] } : match;
}

function changeOf({ name, about }: Cause, text: string, start: number): Change {
  return { kind: "path", rule: name, about, text, start };
}

/**
 * A change gives its offset in the original URL. That can be read off the path while only its end has been cut: `/a`
 * out of `/a/ref=b` is still where it was, but `/dp/1` out of `/title/dp/1` has moved.
 */
const hasOriginalOffsets = ({ link, path }: Match): boolean => link.url.startsWith(path, link.pathStart);

const cutsSegments = ({ lastSegments }: RuleTable): boolean => lastSegments.length > 0;

/** Amazon's `/ref=a`. A link to share also loses the visit's number behind it, as in `/ref=a/260-2153258-8850103`. */
export function withoutLastSegments(match: Match, tables: readonly RuleTable[], context: EngineContext): Match {
  if (!tables.some(cutsSegments) || !hasOriginalOffsets(match)) return match;
  const keeps = new Keeps(match, context);
  const changes: Change[] = [];
  let { path } = match;
  for (;;) {
    const finalSlash = path.endsWith("/") ? "/" : "";
    const trimmed = path.slice(0, path.length - finalSlash.length);
    const last = trimmed.lastIndexOf("/");
    const hasNumber = isShared(context) && last > 0 && /^\d+-[\d-]+$/.test(trimmed.slice(last + 1));
    const slash = hasNumber ? trimmed.lastIndexOf("/", last - 1) : last;
    const text = trimmed.slice(slash + 1);
    const rules = slash < 0 ? [] : lastSegmentRemovalsOf({ ...match, path }, tables, text);
    const rule = rules.find((each) => !keeps.forbids(each, each.lastSegment ?? "", 0));
    if (!rule) return shortened(match, path, changes);
    changes.push(changeOf(rule, text, match.link.pathStart + slash + 1));
    path = trimmed.slice(0, slash) + finalSlash || "/";
  }
}

/** Trackers that a careless program joined to the path with `&`, as in `/page&utm_source=x`. */
export function withoutStrayPairs(match: Match, context: EngineContext): Match {
  const { url, pathStart } = match.link;
  const ampersand = match.path.indexOf("&", match.path.lastIndexOf("/"));
  // In a path that holds another URL, the pairs are that URL's.
  if (ampersand < 0 || /:\/|%3f|%2f/i.test(match.path)) return match;
  const pairs = splitPairs(url, pathStart + ampersand + 1, pathStart + match.path.length);
  const removals = new RemovalFinder(match, pairs, new Keeps(match, context));
  const changes: Change[] = [];
  let path = match.path.slice(0, ampersand);
  for (const pair of pairs) {
    const { start, nameEnd, end } = pair;
    const rule = nameEnd < end && removals.find(pair, match.tables);
    if (rule) changes.push(changeOf(rule, url.slice(start, end), start));
    else path += `&${url.slice(start, end)}`;
  }
  return shortened(match, path, changes);
}

/** What the page's shape has in brackets: the title in `/A-Title/dp/12`, by the pattern `[/*]/dp/{digits}`. */
export function withoutDecoration(match: Match, { shape, page }: ShapeMatch): Match {
  if (!hasOriginalOffsets(match) || new Keeps(match, "shortest").spare("", "unlisted")) return match;
  const changes: Change[] = [];
  let { path } = match;
  // From the end, so that each cut leaves the offsets before it as they were.
  for (const [from, to] of page
    .exec(path)
    ?.indices?.slice(1)
    .map((span) => span ?? [0, 0])
    .reverse() ?? []) {
    const text = match.path.slice(from, to).replace(/^\/|\/$/g, "");
    if (!text) continue;
    changes.push(changeOf(shape, text, match.link.pathStart + match.path.indexOf(text, from)));
    path = path.slice(0, from) + path.slice(to) || "/";
  }
  return shortened(match, path, changes);
}
