import { analyse } from "chardet";
import { decode, type TextFile } from "./text-file.ts";

/** The detector takes a second for each megabyte, and learns nothing from ASCII. */
const SAMPLE_SIZE = 20_000;

/** For bytes that are not UTF-8. */
function detectEncoding(bytes: Uint8Array): string {
  const start = bytes.findIndex((byte) => byte > 0x7f);
  const guesses = analyse(bytes.subarray(start, start + SAMPLE_SIZE));
  return guesses.find(({ name }) => name !== "UTF-8")?.name ?? "windows-1252";
}

/** An export may leave a stray NUL. A PDF may have none, but a cut would spoil its table of offsets. */
const isBinary = (text: string): boolean =>
  text.startsWith("%PDF-") || (text.includes("\0") && /\0\0|\0.\0.\0|(?![\0\t\n\r])\p{Cc}/su.test(text));

/** Null if the bytes are not text. A wrong encoding shows odd letters, and still saves every byte as it was. */
export function decodeFile(bytes: Uint8Array<ArrayBuffer>, chosen?: string): TextFile | null {
  const file = (chosen === undefined && decode(bytes, "UTF-8")) || decode(bytes, chosen ?? detectEncoding(bytes));
  return file && !isBinary(file.text) ? file : null;
}
