import { isWithinLimits } from "./limits.ts";
import { normalize } from "./normalize.ts";
import { format, type UrlParts } from "./parts.ts";

/** An app's route chooses the page. Any other fragment only scrolls it. */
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
  // Evening out an escape can uncover a tracker or a wrapper, as in `/%6C.php`.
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
