import { isWithinLimits } from "./limits.ts";

/** Resolves a reference as a browser does. Null if the base or the result is not a valid URL. */
export function resolve(base: string, reference: string): string | null {
  if (!isWithinLimits(base) || !isWithinLimits(reference)) return null;
  try {
    return new URL(reference, base).href;
  } catch {
    return null;
  }
}
