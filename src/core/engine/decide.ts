import { type Pair, splitPairs } from "../url/index.ts";
import { Keeps } from "./keeps.ts";
import { type Match, RemovalFinder, shapeOf } from "./match.ts";
import { withoutDecoration, withoutLastSegments, withoutStrayPairs } from "./path.ts";
import type { Shape } from "./rules/model.ts";
import { type Cause, type Change, type CleanOptions, isShared } from "./types.ts";
import { judgeUnlisted } from "./unlisted.ts";

// Step 2 of a cleaning: what goes. From the top: a keep rule, which a pause is too; a built-in or own removal; the
// page's shape or a guess; a list's removal.

/** Pairs that stand behind one `?` or `#`, and for each the reason why it goes, if it does. */
export interface JudgedPairs {
  readonly pairs: readonly Pair[];
  readonly causes: readonly (Cause | undefined)[];
}

export interface Decision {
  /** What is left of the path, and what has gone from it. */
  readonly path: string;
  readonly pathChanges: readonly Change[];
  readonly query: JudgedPairs;
  /** The pairs behind the `#`, and then those of a route's own query. Null if the fragment has no `=`. */
  readonly fragment: readonly JudgedPairs[] | null;
}

function decideQuery(match: Match, shape: Shape | undefined, keeps: Keeps, options: CleanOptions): JudgedPairs {
  const { pairs, tables, listTables } = match;
  const removals = new RemovalFinder(match, pairs, keeps);
  let causes: (Cause | undefined)[] = new Array(pairs.length);
  // If `utm_id` is kept beside `click`, it goes once `click` does. Else a second cleaning would remove more.
  do {
    let index = 0;
    for (const pair of pairs) causes[index++] ??= removals.find(pair, tables);
    if (isShared(options.context) && causes.includes(undefined))
      causes = judgeUnlisted(match, shape ?? shapeOf(match)?.shape, keeps, causes, options);
  } while (keeps.dropLapsed(causes));

  // Lists come last, so that they change no other verdict. Where one names a guessed parameter, it is no guess.
  if (listTables.length > 0) {
    for (const [index, pair] of pairs.entries())
      if (!causes[index] || causes[index].guess) causes[index] = removals.find(pair, listTables) ?? causes[index];
  }
  return { pairs, causes };
}

function decideFragment(match: Match, keeps: Keeps): JudgedPairs[] {
  const { url, queryEnd } = match.link;
  const tables = [...match.tables, ...match.listTables];
  const judge = (pairs: readonly Pair[]): JudgedPairs => {
    const removals = new RemovalFinder(match, pairs, keeps);
    // `#utm_source` without a value is an anchor, as in a manual about campaign tags.
    return { pairs, causes: pairs.map((pair) => (pair.nameEnd < pair.end ? removals.find(pair, tables) : undefined)) };
  };
  const { pairs, causes } = judge(splitPairs(url, queryEnd + 1, url.length));
  // A `?` starts a route's query, as in `#/inbox?id=7`, unless a value stays before it, as in `#next=/a?b=1`.
  for (const [index, pair] of pairs.entries()) {
    const question = url.slice(pair.start, pair.nameEnd).indexOf("?");
    if (question >= 0) {
      const route = { ...pair, end: pair.start + question };
      const before = { pairs: [...pairs.slice(0, index), route], causes: causes.slice(0, index) };
      return [before, judge(splitPairs(url, route.end + 1, url.length))];
    }
    if (!causes[index] && pair.nameEnd < pair.end) break;
  }
  return [{ pairs, causes }];
}

export function decide(written: Match, options: CleanOptions): Decision {
  const { context } = options;
  const { url, queryEnd } = written.link;
  // The path comes first, because a shorter one can bring other rules into play: `/dp/1/ref=a` is the page `/dp/1`.
  let match = withoutLastSegments(written, written.tables, context);
  if (isShared(context)) match = withoutStrayPairs(match, context);
  const shape = context === "shortest" ? shapeOf(match) : undefined;
  if (shape) match = withoutDecoration(match, shape);

  const keeps = new Keeps(match, context);
  const query = decideQuery(match, shape?.shape, keeps, options);
  const fragment = queryEnd < url.length && url.includes("=", queryEnd) ? decideFragment(match, keeps) : null;
  // A list's cut comes last, or it could take the URL out of a built-in rule's scope.
  const { path, pathChanges } = withoutLastSegments(match, match.listTables, context);
  return { path, pathChanges, query, fragment };
}
