import { isWithinLimits } from "./limits.ts";
import { parseUrl } from "./link.ts";
import { format, parse, parseQuery, type UrlParts } from "./parts.ts";

const UNRESERVED = /[\w.~-]/;

function normalizeEscapes(raw: string): string {
  return raw.replace(/%([0-9a-f]{2})?/gi, (written, hex: string | undefined) => {
    // Left bare, a lone `%` could join the decoded characters behind it into a new escape.
    if (!hex) return "%25";
    const character = String.fromCharCode(Number.parseInt(hex, 16));
    return UNRESERVED.test(character) ? character : written.toUpperCase();
  });
}

/** The parts as a browser sends them, with `%7e` written as `~` and `%2f` as `%2F`. Null for an invalid URL. */
export function normalize(text: string): UrlParts | null {
  const url = isWithinLimits(text) && parseUrl(text);
  if (!url) return null;
  const parts = parse(url.href);
  // In `mailto:` and its kin, a program may well tell `+` from a space.
  const search = /^https?:/.test(url.protocol) ? url.search.replaceAll("+", "%20") : url.search;
  return {
    ...parts,
    host: parts.host?.toLowerCase() ?? null,
    path: normalizeEscapes(parts.path),
    query: parts.query && parseQuery(normalizeEscapes(search.slice(1))),
    fragment: parts.fragment && normalizeEscapes(parts.fragment),
  };
}

/** A fragment like `#/inbox` or `#!page` chooses an app's page. Any other only scrolls it. */
const ROUTE = /^[/!]/;

/** Each round that changes the URL shortens it or uncovers a wrapper, so a real link needs two at most. */
const MAX_ROUNDS = 20;

interface Cleans {
  clean(url: string): { readonly url: string };
}

/** The parts by which two links count as one page. Null for an invalid URL. */
export function canonicalParts(url: string, cleaner: Cleans): UrlParts | null {
  if (!isWithinLimits(url)) return null;
  let text = url;
  let parts: UrlParts | null = null;
  // Normalizing can uncover a tracker or a wrapper: `/%6C.php` becomes `/l.php`.
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const normal = normalize(cleaner.clean(text).url);
    if (!normal) return parts;
    parts = { ...normal, fragment: ROUTE.test(normal.fragment ?? "") ? normal.fragment : null };
    if (format(parts) === text) break;
    text = format(parts);
  }
  return parts;
}

/** One text for equal links. Null for an invalid URL. */
export function canonicalUrl(url: string, cleaner: Cleans): string | null {
  const parts = canonicalParts(url, cleaner);
  return parts && format(parts);
}
