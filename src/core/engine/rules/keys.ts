import { codeAt } from "../../url/index.ts";

/** Files the prefixes and path patterns that are too short for a key. */
export const ANY_KEY = 0;

const KEY_LENGTH = 3;

/** Three characters as one number, blind to ASCII letter case. */
export function keyAt(text: string, start: number, end: number): number {
  if (start + KEY_LENGTH > end) return -1;
  return (
    (((codeAt(text, start) | 32) << 14) ^ ((codeAt(text, start + 1) | 32) << 7) ^ (codeAt(text, start + 2) | 32)) &
    0xffffff
  );
}

export function prefixKey(prefix: string): number {
  return prefix.length < KEY_LENGTH ? ANY_KEY : keyAt(prefix, 0, prefix.length);
}

/** A path that matches the pattern has this key behind its first slash. */
export function pathKey(pattern: string): number {
  return prefixKey((pattern.split("*")[0] ?? "").slice(1));
}
