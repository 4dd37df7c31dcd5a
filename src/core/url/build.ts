import { encodeSegment } from "./encoding.ts";
import { isWithinLimits } from "./limits.ts";
import { format, parse } from "./parts.ts";
import { appendPairs, encodePairs, type QueryInit } from "./query.ts";

/** Resolves a reference as a browser does. Null if the base or the result is not a valid URL. */
export function resolve(base: string, reference: string): string | null {
  if (!isWithinLimits(base) || !isWithinLimits(reference)) return null;
  try {
    return new URL(reference, base).href;
  } catch {
    return null;
  }
}

export interface Additions {
  /** Decoded. Each becomes one segment, whatever it holds. */
  readonly segments?: readonly string[];
  readonly query?: QueryInit;
}

/**
 * Adds path segments and parameters to a URL, whose own bytes stay.
 * Null if the base cannot take a path, or a segment is `.` or `..`, which no escape keeps from moving the path.
 */
export function buildUrl(base: string, { segments = [], query = [] }: Additions = {}): string | null {
  if (resolve(base, ".") === null || segments.some((segment) => segment === "." || segment === "..")) return null;
  const parts = parse(base);
  const separator = segments.length === 0 || parts.path.endsWith("/") ? "" : "/";
  const pairs = appendPairs(parts.query ?? [], encodePairs(query));
  return format({
    ...parts,
    path: parts.path + separator + segments.map(encodeSegment).join("/"),
    query: pairs.length > 0 ? pairs : null,
  });
}
