// V8 has many kinds of string, and `text.charCodeAt` looks the method up anew once it has met more than four.
export const codeAt = (text: string, index: number): number => String.prototype.charCodeAt.call(text, index);
export const placeOf = (text: string, wanted: string, from: number): number =>
  String.prototype.indexOf.call(text, wanted, from);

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

/** A hash that grows as text is scanned. A Map keyed by a fresh string would scan it again, much more slowly. */
export const extend = (hash: number, code: number): number => (Math.imul(hash, 31) + code) & 0x3fffffff;

export function hashOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = extend(hash, codeAt(text, index));
  return hash;
}
