const TAIL = "%[89ab][0-9a-f]";

/** The escapes of exactly one well-formed UTF-8 character. */
export const ESCAPED_CHARACTER: string = [
  "%[0-7][0-9a-f]",
  `%(?:c[2-9a-f]|d[0-9a-f])${TAIL}`,
  `(?:%e0%[ab][0-9a-f]|%ed%[89][0-9a-f]|%e[1-9abcef]${TAIL})${TAIL}`,
  `(?:%f0%[9ab][0-9a-f]|%f4%8[0-9a-f]|%f[1-3]${TAIL})${TAIL}${TAIL}`,
].join("|");

const ESCAPED_CHARACTERS = new RegExp(ESCAPED_CHARACTER, "gi");

/** Bytes that are not UTF-8 stay escaped, and `+` stays `+`. */
export function decodeText(raw: string): string {
  return raw.includes("%") ? raw.replace(ESCAPED_CHARACTERS, decodeURIComponent) : raw;
}

export function decodeQueryText(raw: string): string {
  return decodeText(raw.replaceAll("+", " "));
}

/** An escaped slash stays escaped, so that it cannot pass for a separator. */
export function decodePath(raw: string): string {
  return raw
    .split("/")
    .map((segment) => decodeText(segment).replaceAll("/", "%2F"))
    .join("/");
}

/** Escapes text for use as one path segment: `a b/c` gives `a%20b%2Fc`. */
export function encodeSegment(text: string): string {
  // encodeURIComponent throws on half a surrogate pair.
  return encodeURIComponent(text.replace(/\p{Cs}/gu, "\ufffd"));
}

/** Escapes every character, even those that `encodeURIComponent` leaves, like `(` and `*`. */
export function percentEncode(text: string): string {
  return Array.from(
    new TextEncoder().encode(text),
    (byte) => `%${byte.toString(16).padStart(2, "0").toUpperCase()}`,
  ).join("");
}

export function encodeQueryText(text: string): string {
  return new URLSearchParams([["", text]]).toString().slice(1);
}

/** Null unless every escape is UTF-8. */
export function percentDecode(text: string): string | null {
  try {
    return decodeURIComponent(text);
  } catch {
    return null;
  }
}

/** Takes both alphabets, with or without padding. Null for any other text. */
export function base64Bytes(text: string): Uint8Array | null {
  const digits = /^([\w+/-]+)={0,2}$/.exec(text)?.[1];
  if (!digits || digits.length % 4 === 1) return null;
  return Uint8Array.from(atob(digits.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
}

const utf8 = new TextDecoder();

/** Bytes that are not UTF-8 become U+FFFD, so that text within binary data can still be read. */
export function bytesToText(bytes: Uint8Array | null): string {
  return bytes ? utf8.decode(bytes) : "";
}

/** Null unless the text is UTF-8 in base64. Its padding may be escaped or written as `~`, and it may be in lines. */
export function decodeBase64(text: string): string | null {
  const digits = decodeText(text)
    .replaceAll("~", "=")
    .replace(/[\t\n\f\r ]/g, "");
  const bytes = digits === "" ? new Uint8Array() : base64Bytes(digits);
  const decoded = bytesToText(bytes);
  return bytes && !decoded.includes("\ufffd") ? decoded : null;
}
