import type { KeepRule, RemoveRule } from "../rules/types.ts";
import { type Link, type Pair, splitPairs } from "./link.ts";
import { appliesIn, findKeeps, findRemoval, isSpared, type Subject } from "./match.ts";
import type { Change, CleanResult, Context } from "./types.ts";

/** One URL's cleaning in progress. */
interface Job {
  readonly url: string;
  readonly context: Context;
  readonly subject: Subject;
  readonly changes: Change[];
  /** Looked up once there is something to remove, which most URLs never have. */
  keeps: KeepRule[] | undefined;
}

function mayRemove(job: Job, name: string, rule: RemoveRule): boolean {
  job.keeps ??= findKeeps(job.subject);
  return !isSpared(job.keeps, name, rule);
}

/** Gives the new end of the path. */
function cutPath(job: Job, { pathStart, pathEnd }: Link): number {
  let end = pathEnd;
  for (let before = -1; before !== end; ) {
    before = end;
    for (const table of job.subject.tables) {
      for (const rule of table.lastSegments) {
        const slash = job.url.lastIndexOf("/", end - 1);
        if (slash < pathStart || !rule.lastSegment || !job.url.startsWith(rule.lastSegment, slash + 1)) continue;
        if (!appliesIn(rule, job.subject, job.context) || !mayRemove(job, rule.lastSegment, rule)) continue;
        const text = job.url.slice(slash + 1, end);
        job.changes.push({ kind: "path", rule: rule.name, about: rule.about, text, start: slash + 1 });
        end = slash === pathStart ? slash + 1 : slash;
      }
    }
  }
  job.changes.reverse();
  return end;
}

/** Gives the pairs that stay. */
function cutPairs(job: Job, subject: Subject, pairs: readonly Pair[], kind: "query" | "fragment"): Pair[] {
  return pairs.filter(({ name, start, nameEnd, end }) => {
    // `#utm_source` is an anchor, as in a manual about campaign tags.
    if (kind === "fragment" && nameEnd === end) return true;
    const rule = findRemoval(subject, name, job.context);
    if (!rule || !mayRemove(job, name, rule)) return true;
    job.changes.push({ kind, name, rule: rule.name, about: rule.about, text: job.url.slice(start, end), start });
    return false;
  });
}

function joinPairs(url: string, opener: string, pairs: readonly Pair[]): string {
  let text = "";
  for (const { start, end } of pairs) text += (text ? "&" : opener) + url.slice(start, end);
  return text;
}

/** A fragment is a list of pairs (`#a=1&b=2`), or a route with a query of its own (`#/inbox?id=7`). */
function cutFragment(job: Job, hash: number): string {
  const { url } = job;
  if (!url.includes("=", hash)) return url.slice(hash);
  // A site's generic names, like `s` or `ref`, are the app's own state here.
  const subject = { ...job.subject, tables: job.subject.tables.slice(-1) };
  const head: Pair[] = [];
  const pairs = splitPairs(url, hash + 1, url.length);
  let hasValue = false;
  for (const [index, pair] of pairs.entries()) {
    const question = hasValue ? -1 : url.slice(pair.start, pair.nameEnd).indexOf("?");
    if (question >= 0) {
      const routeEnd = pair.start + question;
      const query = [...splitPairs(url, routeEnd + 1, pair.end), ...pairs.slice(index + 1)];
      head.push({ ...pair, end: routeEnd });
      return joinPairs(url, "#", head) + joinPairs(url, "?", cutPairs(job, subject, query, "fragment"));
    }
    if (cutPairs(job, subject, [pair], "fragment").length === 0) continue;
    head.push(pair);
    hasValue ||= pair.nameEnd < pair.end;
  }
  return joinPairs(url, "#", head);
}

/** Removes the trackers from the path, the query and the fragment. Every other byte stays. */
export function cutTrackers(link: Link, subject: Subject, context: Context): CleanResult {
  const { url } = link;
  const job: Job = { url, context, subject, changes: [], keeps: undefined };
  const pathEnd = cutPath(job, link);
  const shortened = pathEnd === link.pathEnd ? subject : { ...subject, path: url.slice(link.pathStart, pathEnd) };
  const kept = cutPairs(job, shortened, subject.pairs, "query");
  const fragment = cutFragment(job, link.queryEnd);
  const { changes } = job;
  return { url: changes.length ? url.slice(0, pathEnd) + joinPairs(url, "?", kept) + fragment : url, changes };
}
