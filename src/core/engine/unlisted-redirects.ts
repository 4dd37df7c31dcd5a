import {
  canonicalUrl,
  isWithinLimits,
  type Link,
  locate,
  type Pair,
  parseUrl,
  pathOf,
  splitPairs,
  withoutFragment,
} from "../url/index.ts";
import type { UrlCleaner } from "./cleaner.ts";
import {
  mayNameTarget,
  readsAsRedirect,
  SIGN_IN_OR_SHARE_NAME,
  saysNothing,
  signsIn,
  usesUrl,
} from "./guess/redirect.ts";
import { valueOfPair } from "./match.ts";
import type { Scope, Target } from "./rules/schema.ts";
import { readTarget } from "./wrappers.ts";

// Redirect pages that no rule lists. Nothing here changes a link: what is found is only offered.

/** A page, and the URL that it carries. With the page's site, `unwrap` and `scope` make the rule that skips it. */
export interface UnlistedRedirect {
  readonly url: string;
  /** As the page carries it, with its trackers. */
  readonly target: string;
  readonly unwrap: Target;
  readonly scope: Pick<Scope, "paths" | "when">;
}

/** `segments` are the page's own: those of its path and, in `/index.php?action=leave`, the action. */
interface Candidate extends UnlistedRedirect {
  readonly host: string;
  readonly segments: readonly string[];
  readonly name: string | null;
}

const MAX_PAGE_PATH_LENGTH = 500;
const MAX_PAIRS = 50;
const MAX_REDIRECTS = 5;
const ACTION_NAME = /^(?:action|act|do|mod|page|task|op|route|cmd|title)$/i;

/** How a URL is written, by its start. The usual decoding needs no field, so that the rules' form can edit the rule. */
const ESCAPINGS: readonly (readonly [start: RegExp, fields: Pick<Target, "decode">])[] = [
  [/^https?(?::|%3a)/i, {}],
  [/^https?%253a/i, { decode: ["percent", "percent"] }],
  [/^aHR0c/, { decode: ["percent", "base64"] }],
];

const escapingOf = (written: string): Pick<Target, "decode"> | undefined =>
  ESCAPINGS.find(([start]) => start.test(written))?.[1];

/** `/out/8f2b6c` is one page with many ids. `/8f2b6c` is not widened, or its rule would cover the whole site. */
function pathPattern(segments: readonly string[]): string {
  const named = segments.findIndex((segment) => !saysNothing(segment));
  const isId = (segment: string, index: number): boolean =>
    named >= 0 && index > named && /\d/.test(segment) && saysNothing(segment);
  return `/${segments.map((segment, index) => (isId(segment, index) ? "*" : segment)).join("/")}`;
}

/** Where the URL's text seems to hold another. Behind one in the path, the query is that URL's and not the page's. */
function placesOf(link: Link, pairs: readonly Pair[]): Omit<Candidate, "url" | "target" | "host">[] {
  const all = pathOf(link).split("/").slice(1);
  const index = all.findIndex(escapingOf);
  const carried = all[index];
  if (carried !== undefined) {
    const isEscaped = !carried.endsWith(":");
    // `/r/https%3A%2F%2F…/comments` is a page about that URL.
    if (isEscaped && all.slice(index + 1).some(Boolean)) return [];
    const segments = all.slice(0, index);
    const before = ["", ...segments, ""].join("/");
    const unwrap: Target = isEscaped ? { in: "segment", index, ...escapingOf(carried) } : { in: "rest", after: before };
    return [{ segments, name: null, unwrap, scope: { paths: [`${before}${carried.slice(0, 4)}*`] } }];
  }
  const paths = [pathPattern(all)];
  const ofQuery = escapingOf(link.url.slice(link.pathEnd + 1, link.queryEnd));
  if (ofQuery) return [{ segments: all, name: null, unwrap: { in: "query", ...ofQuery }, scope: { paths } }];

  const actionPair = pairs.find(
    (pair) => ACTION_NAME.test(pair.name) && /^[a-z][\w:/ -]*$/i.test(valueOfPair(link, pair)),
  );
  const action = actionPair && valueOfPair(link, actionPair).slice(0, MAX_PAGE_PATH_LENGTH);
  const segments = [...all, ...(action?.split("/") ?? [])];
  const scope = { paths, ...(actionPair && { when: [`${actionPair.name}=${action}`] }) };
  return pairs.flatMap(({ name, nameEnd, end }) => {
    const escaping = mayNameTarget(name) && escapingOf(link.url.slice(nameEnd + 1, end));
    return escaping ? { segments, name, unwrap: { in: "param", names: [name], ...escaping }, scope } : [];
  });
}

/** The URLs that a page carries. A sign-in has none: it does lead to its return address, but must not be skipped. */
function candidatesOf(url: string): Candidate[] {
  // A rule's path is written as a browser sends it.
  const link = isWithinLimits(url) && locate(parseUrl(url)?.href ?? "");
  if (!link) return [];
  const { host, pathEnd, queryEnd } = link;
  const pairs = pathEnd < queryEnd ? splitPairs(link.url, pathEnd + 1, queryEnd) : [];
  if (pairs.length > MAX_PAIRS || pairs.some(({ name }) => SIGN_IN_OR_SHARE_NAME.test(name))) return [];
  return placesOf(link, pairs).flatMap((place) => {
    if (place.segments.join("/").length > MAX_PAGE_PATH_LENGTH || signsIn(host, place.segments)) return [];
    const target = readTarget(link, pairs, place.unwrap);
    return target ? { ...place, url: link.url, host, target } : [];
  });
}

/** The link's last hop, if no rule knows it and its words say that it redirects to one URL that it carries. */
export function guessRedirect(cleaner: UrlCleaner, url: string): UnlistedRedirect | null {
  const { lastHop, shortLink, isUnreadable } = cleaner.route(url);
  if (shortLink || isUnreadable) return null;
  const [first, ...others] = candidatesOf(lastHop).filter(
    ({ host, segments, name, target }) =>
      !usesUrl(host, segments) && readsAsRedirect(host, segments, name, locate(target)?.host ?? ""),
  );
  return first && others.every(({ target }) => target === first.target) ? first : null;
}

const destinationOf = (cleaner: UrlCleaner, url: string): string => cleaner.clean(cleaner.route(url).lastHop).url;

/** The cleaned URL to which an unlisted redirect seems to lead, through further ones too. Null for any other link. */
export function likelyTargetOf(cleaner: UrlCleaner, url: string): string | null {
  let target: string | null = null;
  for (let count = 0; count < MAX_REDIRECTS; count++) {
    const redirect = guessRedirect(cleaner, target ?? url);
    if (!redirect) break;
    target = redirect.target;
  }
  return target && destinationOf(cleaner, target);
}

/** A page that no rule knows, if it was seen to send a tab on to the very URL that it carries. */
export function seenRedirect(cleaner: UrlCleaner, url: string, next: string): UnlistedRedirect | null {
  if (cleaner.route(url).hops.length > 1) return null;
  // A browser and a server each write a URL in their own way: `https://A.example` is sent as `https://a.example/`.
  const pageOf = (text: string): string => canonicalUrl(withoutFragment(destinationOf(cleaner, text)), cleaner) ?? text;
  return candidatesOf(url).find(({ target }) => pageOf(target) === pageOf(next)) ?? null;
}
