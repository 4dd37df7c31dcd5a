// V8 has many kinds of string, and `text.charCodeAt` looks the method up anew once it has met more than four.
export const codeAt = (text: string, index: number): number => String.prototype.charCodeAt.call(text, index);
export const placeOf = (text: string, wanted: string, from: number): number =>
  String.prototype.indexOf.call(text, wanted, from);

/** A hash that grows as text is scanned. A Map keyed by a fresh string would scan it again, much more slowly. */
export const extend = (hash: number, code: number): number => (Math.imul(hash, 31) + code) & 0x3fffffff;

export function hashOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = extend(hash, codeAt(text, index));
  return hash;
}

export const withoutFragment = (url: string): string => url.split("#", 1)[0] ?? "";
