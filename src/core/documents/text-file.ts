import { applyEdits, type Edit } from "./edits.ts";

export interface TextFile {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** A name that `TextDecoder` knows. */
  readonly encoding: string;
  /** With its BOM, if it has one. */
  readonly text: string;
}

/** Other encodings can only be guessed, so their text may be wrong. */
export const isUnicode = ({ encoding }: TextFile): boolean => /^utf-/i.test(encoding);

/** Null if the encoding is unknown, or if it is one of Unicode's and the bytes are not in it. */
export function decode(bytes: Uint8Array<ArrayBuffer>, encoding: string): TextFile | null {
  try {
    const decoder = new TextDecoder(encoding, { fatal: /^utf-/i.test(encoding), ignoreBOM: true });
    // Unless it streams, Node 20 reads Windows-1252's curly quotes as control characters.
    // https://github.com/nodejs/node/issues/60888
    return { bytes, encoding, text: decoder.decode(bytes, { stream: true }) + decoder.decode() };
  } catch {
    return null;
  }
}

function encodeUtf16(text: string, isLittleEndian: boolean): Uint8Array<ArrayBuffer> {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let index = 0; index < text.length; index++) view.setUint16(index * 2, text.charCodeAt(index), isLittleEndian);
  return new Uint8Array(view.buffer);
}

/** Gives a function from rising offsets in the text to offsets in the bytes. */
function byteFinder({ bytes, encoding, text }: TextFile): (offset: number) => number {
  if (bytes.length === text.length) return (offset) => offset;
  const decoder = new TextDecoder(encoding);
  let [read, decoded] = [0, 0];
  return (offset) => {
    while (decoded < offset && read < bytes.length) {
      // A byte gives one UTF-16 unit at most, unless it completes a surrogate pair.
      const step = Math.max(1, offset - decoded - 1);
      decoded += decoder.decode(bytes.subarray(read, read + step), { stream: true }).length;
      read += step;
    }
    // The decoder reports an invalid byte only together with the next one, so it may have read one character too far.
    return Math.min(read - Math.max(0, decoded - offset), bytes.length);
  };
}

/** The platform writes no legacy encoding, but they all have ASCII, and a URL can be written in that. */
function splice(file: TextFile, edits: readonly Edit[]): Uint8Array<ArrayBuffer> {
  const byteAt = byteFinder(file);
  const inAscii = edits.map(({ start, end, text }) => ({
    start: byteAt(start),
    end: byteAt(end),
    text: text.replace(/\P{ASCII}+/gu, encodeURI),
  }));
  const length = inAscii.reduce((sum, { start, end, text }) => sum + text.length - (end - start), file.bytes.length);
  const output = new Uint8Array(length);
  let [read, written] = [0, 0];
  for (const { start, end, text } of inAscii) {
    output.set(file.bytes.subarray(read, start), written);
    written += start - read;
    for (const character of text) output[written++] = character.charCodeAt(0);
    read = end;
  }
  output.set(file.bytes.subarray(read), written);
  return output;
}

/** The file's bytes after these edits of its text. Every other byte stays. */
export function editFile(file: TextFile, edits: readonly Edit[]): Uint8Array<ArrayBuffer> {
  if (!isUnicode(file)) return splice(file, edits);
  const text = applyEdits(file.text, edits);
  const { encoding } = new TextDecoder(file.encoding);
  return encoding === "utf-8" ? new TextEncoder().encode(text) : encodeUtf16(text, encoding === "utf-16le");
}
