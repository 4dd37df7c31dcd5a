import { codeAt } from "../../url/index.ts";

// Prefixes and paths are looked up by their first three characters: `utm` finds `utm_`, and `sea` finds `/search`.

const KEY_LENGTH = 3;

/** The key of a text with fewer than three characters. A rule for the prefix `_` must be tried on every name. */
export const NO_KEY = -1;

/** Three characters as one number, blind to ASCII letter case. */
export function keyAt(text: string, start: number, end: number): number {
  if (start + KEY_LENGTH > end) return NO_KEY;
  return (
    (((codeAt(text, start) | 32) << 14) ^ ((codeAt(text, start + 1) | 32) << 7) ^ (codeAt(text, start + 2) | 32)) &
    0xffffff
  );
}

export const prefixKey = (prefix: string): number => keyAt(prefix, 0, prefix.length);

/** A path that matches the pattern has this key behind its first slash. */
export const pathKey = (pattern: string): number => prefixKey((pattern.split("*")[0] ?? "").slice(1));

/** A hash that grows as a URL is scanned, so that a host or a name can be looked up without making a string of it. */
export const extend = (hash: number, code: number): number => (Math.imul(hash, 31) + code) & 0x3fffffff;

export function hashOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = extend(hash, codeAt(text, index));
  return hash;
}
