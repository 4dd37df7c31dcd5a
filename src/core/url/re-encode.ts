import { ESCAPED_CHARACTER } from "./encoding.ts";

export interface Codec {
  decode(raw: string): string;
  encode(text: string): string;
}

const UNIT = new RegExp(`${ESCAPED_CHARACTER}|%[0-9a-f]{2}|[^]`, "giu");

/**
 * Encodes `wanted`, an edited form of `raw`, and keeps the escapes of the start and the end that did not change.
 * So adding a `c` to `a%20b` gives `a%20bc`. Encoding it all afresh would give `a+bc`, and destroy bytes that are not UTF-8.
 */
export function reEncode(raw: string, wanted: string, { decode, encode }: Codec): string {
  const units = raw.match(UNIT) ?? [];
  let first = 0;
  let last = units.length;
  let start = 0;
  let end = wanted.length;
  for (; first < last; first++) {
    const text = decode(units[first] ?? "");
    if (!wanted.startsWith(text, start)) break;
    start += text.length;
  }
  for (; last > first; last--) {
    const text = decode(units[last - 1] ?? "");
    if (end - text.length < start || !wanted.endsWith(text, end)) break;
    end -= text.length;
  }
  const encoded = units.slice(0, first).join("") + encode(wanted.slice(start, end)) + units.slice(last).join("");
  // New text can join a stray `%` or byte beside it into an escape that was not meant.
  return decode(encoded) === wanted ? encoded : encode(wanted);
}
