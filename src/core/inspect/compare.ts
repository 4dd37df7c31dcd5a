import type { UrlCleaner } from "../engine/index.ts";
import { append } from "../grouping.ts";
import {
  canonicalParts,
  decodeQueryText,
  format,
  formatPair,
  isParameter,
  normalize,
  type UrlParts,
} from "../url/index.ts";
import { sameSite } from "./same-site.ts";

/** The closest that holds. */
export type Relation = "samePage" | "probablySamePage" | "sameOrigin" | "sameSite" | "unrelated";

/** A difference between two paths that many servers ignore. */
export type PathQuirk = "trailingSlash" | "repeatedSlashes" | "letterCase";

const SIMPLE_PARTS = ["scheme", "user", "password", "host", "port", "path", "fragment"] as const;

/** `a` and `b` are raw, and null where the part is absent. For a parameter they hold its whole pairs. */
export type Difference = { readonly a: string | null; readonly b: string | null } & (
  | { readonly part: (typeof SIMPLE_PARTS)[number] | "order" }
  | { readonly part: "parameter"; readonly name: string }
);

export interface Comparison {
  readonly relation: Relation;
  readonly sameOrigin: boolean;
  readonly sameSite: boolean;
  /** For `probablySamePage`, all that tells the two apart. Otherwise empty. */
  readonly quirks: readonly PathQuirk[];
  /** Trackers and the fragment count here, although they do not make another page. */
  readonly differences: readonly Difference[];
}

const QUIRKS: readonly (readonly [PathQuirk, (path: string) => string])[] = [
  ["repeatedSlashes", (path) => path.replace(/\/+/g, "/")],
  ["trailingSlash", (path) => path.replace(/\/$/, "")],
  ["letterCase", (path) => path.toLowerCase()],
];

function findQuirks(a: UrlParts, b: UrlParts): PathQuirk[] {
  const equalWithout = (spared: PathQuirk | null): boolean => {
    const level = (parts: UrlParts): string =>
      format({
        ...parts,
        path: QUIRKS.reduce((path, [quirk, fix]) => (quirk === spared ? path : fix(path)), parts.path),
      });
    return level(a) === level(b);
  };
  if (a.host === null || !equalWithout(null)) return [];
  const needed = QUIRKS.flatMap(([quirk]) => (equalWithout(quirk) ? [] : quirk));
  // `/a/` against `/a//` fits either of two quirks, so neither counts as needed above.
  return needed.length > 0 ? needed : ["repeatedSlashes"];
}

function pairsByName({ query }: UrlParts): Map<string, string[]> {
  const pairs = new Map<string, string[]>();
  for (const pair of query?.filter(isParameter) ?? []) append(pairs, decodeQueryText(pair.name), formatPair(pair));
  return pairs;
}

function queryDifferences(first: UrlParts, second: UrlParts): Difference[] {
  const [ours, theirs] = [pairsByName(first), pairsByName(second)];
  const differences = [...new Set([...ours.keys(), ...theirs.keys()])].flatMap((name): Difference | [] => {
    const [a, b] = [ours.get(name)?.join("&") ?? null, theirs.get(name)?.join("&") ?? null];
    return a === b ? [] : { part: "parameter", name, a, b };
  });
  const whole = ({ query }: UrlParts): string | null => query && `?${query.map(formatPair).join("&")}`;
  const [a, b] = [whole(first), whole(second)];
  return differences.length > 0 || a === b ? differences : [{ part: "order", a, b }];
}

/** How close two URLs are, and what differs. Null if either is invalid. */
export function compareWith(cleaner: UrlCleaner, a: string, b: string): Comparison | null {
  const [first, second] = [normalize(a), normalize(b)];
  const [firstPage, secondPage] = [canonicalParts(a, cleaner), canonicalParts(b, cleaner)];
  if (!first || !second || !firstPage || !secondPage) return null;
  const differing = SIMPLE_PARTS.filter((part) => first[part] !== second[part]);
  const sameOrigin = Boolean(first.host) && !differing.some((part) => ["scheme", "host", "port"].includes(part));
  const samePage = format(firstPage) === format(secondPage);
  const quirks = samePage ? [] : findQuirks(firstPage, secondPage);
  const holds = { samePage, probablySamePage: quirks.length > 0, sameOrigin, sameSite: sameSite(a, b) };
  return {
    relation: (Object.keys(holds) as (keyof typeof holds)[]).find((relation) => holds[relation]) ?? "unrelated",
    sameOrigin,
    sameSite: holds.sameSite,
    quirks,
    differences: [
      ...differing.map((part) => ({ part, a: first[part], b: second[part] })),
      ...queryDifferences(first, second),
    ],
  };
}
