/** A query parameter, read for judging. */
export interface Parameter {
  /** The name's words in lower case, with a space between them: `fooCampaign_ID2` gives `foo campaign id 2`. */
  readonly words: string;
  /** The same without the spaces, for words that were run together. */
  readonly joined: string;
  /** Decoded. Only its start is read, which bounds the work on a long one. */
  readonly value: string;
}

const MAX_READ_LENGTH = 200;

export function wordsOf(text: string): string {
  const words = text.slice(0, MAX_READ_LENGTH).match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\0-\x7f]+/g);
  return words?.join(" ").toLowerCase() ?? "";
}

export function readParameter(name: string, value: string): Parameter {
  // An `&amp;` that nobody unescaped leaves its end on the next name, and an escaped `=` leaves the value in it.
  const words = wordsOf(name.replace(/^(?:amp;)+|=.*/gs, ""));
  return { words, joined: words.replaceAll(" ", ""), value: value.slice(0, MAX_READ_LENGTH) };
}

/** Matches text in which one of these words, each of them a pattern, stands whole. */
export function anyWord(words: string): RegExp {
  return new RegExp(`(?:^| )(?:${words.trim().split(/\s+/).join("|")})(?: |$)`);
}

/** Matches text that is one of these words, each of them a pattern, and no more. */
export function oneOf(words: string): RegExp {
  return new RegExp(`^(?:${words.trim().split(/\s+/).join("|")})$`);
}
