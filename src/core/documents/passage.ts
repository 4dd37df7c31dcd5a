/** A part of the input with its escapes read, such as a cell or an attribute's value. Passages nest. */
export interface Passage {
  readonly text: string;
  /** Where a place in `text` lies in the input. */
  placeOf(index: number): number;
  /** Spells new text for a range of `text`, as the input has to hold it. */
  spell(text: string, start: number, end: number): string;
}

/** How a format writes text. */
export interface Spelling {
  /** A global pattern that finds each escape. */
  readonly escapes?: RegExp;
  decode?(written: string): string;
  /** `written` is what the text replaces, and `isAll` says that this is the whole passage. */
  encode?(text: string, written: string, isAll: boolean): string;
}

export function passageOf(input: string): Passage {
  return { text: input, placeOf: (index) => index, spell: (text) => text };
}

function countUpTo(rising: readonly number[], limit: number): number {
  let low = 0;
  for (let high = rising.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((rising[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function narrow(parent: Passage, from: number, to: number, { escapes, decode, encode }: Spelling = {}): Passage {
  const written = parent.text.slice(from, to);
  // For each escape: where it ends in the decoded text, and how much longer the written text is up to there.
  const ends: number[] = [];
  const extras = [0];
  const read = (found: string, place: number): string => {
    const decoded = decode?.(found) ?? found;
    const extra = (extras.at(-1) ?? 0) + found.length - decoded.length;
    ends.push(place + found.length - extra);
    extras.push(extra);
    return decoded;
  };
  const text = escapes ? written.replace(escapes, read) : written;
  const inParent = (index: number): number => from + index + (extras[countUpTo(ends, index)] ?? 0);
  return {
    text,
    placeOf: (index) => parent.placeOf(inParent(index)),
    spell(replacement, start, end) {
      const [first, last] = [inParent(start), inParent(end)];
      const encoded = encode?.(replacement, parent.text.slice(first, last), end - start === text.length);
      return parent.spell(encoded ?? replacement, first, last);
    },
  };
}

/** For an ASCII sign that a format has no escape for. */
export function percentEncode(sign: string): string {
  return `%${sign.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
}
