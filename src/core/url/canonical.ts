import { clean } from "../clean/clean.ts";
import { normalize } from "./normalize.ts";
import { format, type UrlParts } from "./parts.ts";
import { isWithinLimits } from "./within-limits.ts";

/** An app's route chooses the page. Any other fragment only scrolls it. */
const ROUTE = /^[/!]/;

export function canonicalParts(url: string): UrlParts | null {
  const parts = isWithinLimits(url) ? normalize(clean(url).url) : null;
  return parts && { ...parts, fragment: ROUTE.test(parts.fragment ?? "") ? parts.fragment : null };
}

/** One text for equal links, as a key. It keeps whatever a server may tell apart. Null for an invalid URL. */
export function canonical(url: string): string | null {
  const parts = canonicalParts(url);
  return parts && format(parts);
}
