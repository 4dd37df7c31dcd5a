/**
 * A part of the input with its escapes decoded, such as a cell or an attribute's value. For `href="?a=1&amp;b=2"` the
 * text is `?a=1&b=2`. A span can lie in another, like an attribute in a JSON string.
 */
export interface TextSpan {
  readonly text: string;
  /** Where an offset in `text` lies in the input. */
  offsetOf(index: number): number;
  /** Escapes the replacement for a range of `text`, as the input has to hold it: `&` as `&amp;` in HTML. */
  escaped(text: string, start: number, end: number): string;
}

/** How a format escapes text. */
export interface Escaping {
  /** A global pattern that finds each escape. */
  readonly escapes?: RegExp;
  decode?(written: string): string;
  /** `written` is what the text replaces, and `isAll` says that this is the whole span. */
  encode?(text: string, written: string, isAll: boolean): string;
}

export function spanOf(input: string): TextSpan {
  return { text: input, offsetOf: (index) => index, escaped: (text) => text };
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

export function subSpan(
  parent: TextSpan,
  from: number,
  to: number,
  { escapes, decode, encode }: Escaping = {},
): TextSpan {
  const written = parent.text.slice(from, to);
  // For each escape: where it ends in the decoded text, and how much longer the written text is up to there.
  const ends: number[] = [];
  const extras = [0];
  const read = (found: string, offset: number): string => {
    const decoded = decode?.(found) ?? found;
    const extra = (extras.at(-1) ?? 0) + found.length - decoded.length;
    ends.push(offset + found.length - extra);
    extras.push(extra);
    return decoded;
  };
  const text = escapes ? written.replace(escapes, read) : written;
  const inParent = (index: number): number => from + index + (extras[countUpTo(ends, index)] ?? 0);
  return {
    text,
    offsetOf: (index) => parent.offsetOf(inParent(index)),
    escaped(replacement, start, end) {
      const [first, last] = [inParent(start), inParent(end)];
      const encoded = encode?.(replacement, parent.text.slice(first, last), end - start === text.length);
      return parent.escaped(encoded ?? replacement, first, last);
    },
  };
}
