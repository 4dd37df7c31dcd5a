import { MAX_URL_LENGTH } from "../limits.ts";

/** Resolves a reference as a browser does. Null if the base or the result is not a valid URL. */
export function resolve(base: string, reference: string): string | null {
  if (base.length > MAX_URL_LENGTH || reference.length > MAX_URL_LENGTH) return null;
  try {
    return new URL(reference, base).href;
  } catch {
    return null;
  }
}
