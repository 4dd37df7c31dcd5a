import { decodeText } from "../../url/index.ts";

/** A line that ends in `=` goes on in the next one, which a reply has quoted with `>`. */
const SOFT_BREAK = /=[ \t]{0,8}\r?\n(?:> ?){0,8}/g;
/** A link that ends in base64's padding, with another in the next line. */
const NEXT_LINK = /=\s+https?:/;
/** A run without spaces, across its soft breaks. */
const WORD = new RegExp(`(?:${SOFT_BREAK.source}|\\S){1,65536}`, "g");
/** A soft break that was pasted into a one-line field, which turned its line end into a space. */
const FLATTENED_BREAK = /(?<==3D\S{0,76})= (?=\S)|= (?=\S{0,76}=3D)/g;
const PLAIN_EQUALS = /=(?![0-9A-F]{2}|\s|$)/;
const MAIL_SOURCE = /quoted-printable|(?:href|src)=3D/i;

/** `?q=3D+printer` and a link that a mail program broke behind `?id=` are not encoded, although they could be. */
function isPlainlyEncoded(word: string): boolean {
  const equalsSigns = word.split("=3D").length - 1;
  const softBreak = word.search(SOFT_BREAK);
  if (softBreak < 0) return equalsSigns > 1;
  return equalsSigns > 0 || !(/[?#]/.test(word.slice(0, softBreak)) || NEXT_LINK.test(word));
}

function decodeWord(word: string): string {
  return word
    .replace(SOFT_BREAK, "")
    .replace(/=$/, "")
    .replace(/(?:=[0-9A-F]{2}){1,1024}/g, (bytes) => decodeText(bytes.replaceAll("=", "%")));
}

/** Decodes a text that was copied from the source of a mail, and leaves any other alone. */
export function decodeQuotedPrintable(pasted: string): string {
  const text = pasted.includes("=3D") ? pasted.replace(FLATTENED_BREAK, "=\n") : pasted;
  const mayBeEncoded = (word: string): boolean => word.includes("=") && !PLAIN_EQUALS.test(word);
  const isEncoded =
    MAIL_SOURCE.test(text) || text.match(WORD)?.some((word) => mayBeEncoded(word) && isPlainlyEncoded(word));
  return isEncoded ? text.replace(WORD, (word) => (mayBeEncoded(word) ? decodeWord(word) : word)) : pasted;
}
