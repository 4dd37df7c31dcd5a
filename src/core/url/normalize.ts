import { isWithinLimits } from "./limits.ts";
import { parseUrl } from "./link.ts";
import { parse, parseQuery, type UrlParts } from "./parts.ts";

const UNRESERVED = /[\w.~-]/;

function spellEscapes(raw: string): string {
  return raw.replace(/%([0-9a-f]{2})?/gi, (written, hex: string | undefined) => {
    // Left bare, a lone `%` could join the decoded characters behind it into a new escape.
    if (!hex) return "%25";
    const character = String.fromCharCode(Number.parseInt(hex, 16));
    return UNRESERVED.test(character) ? character : written.toUpperCase();
  });
}

/** The parts as a browser sends them, with equal escapes spelled alike. Null for an invalid URL. */
export function normalize(text: string): UrlParts | null {
  const url = isWithinLimits(text) && parseUrl(text);
  if (!url) return null;
  const parts = parse(url.href);
  // In `mailto:` and its kin, a program may well tell `+` from a space.
  const search = /^https?:/.test(url.protocol) ? url.search.replaceAll("+", "%20") : url.search;
  return {
    ...parts,
    host: parts.host?.toLowerCase() ?? null,
    path: spellEscapes(parts.path),
    query: parts.query && parseQuery(spellEscapes(search.slice(1))),
    fragment: parts.fragment && spellEscapes(parts.fragment),
  };
}
