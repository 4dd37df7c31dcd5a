import type { Condition } from "../engine/index.ts";
import { ANY_VALUE, EARLIER_PAIRS, spellName } from "./regex.ts";

// A rule's `when` and `values` as regexes. No regex says exactly what `{domain}` or `{token}` does, so each comes in
// two forms: a narrow one for removing, which may miss a value, and a wide one for keeping, which may match too many.

/** A regex needs one alternative for each order of the parameters: two for `a&b`, six for `a&b&c`, and then 24. */
export const MAX_CONDITIONS = 3;

/** Endings that are never a file's. */
const COMMON_ENDINGS = "com?|org|net|io|dev|ai";

/** Whether `narrowValue` misses ordinary values of this pattern. */
export const isApproximate = (pattern: string): boolean => pattern === "{domain}" || pattern === "{token}";

function spellText(text: string): string {
  // In a value, a plus sign is a space.
  return text.replace(/[^+ ]+|[+ ]/g, (run) => {
    if (run === "+") return "%2[Bb]";
    return run === " " ? "(?:\\+|%20)" : spellName(run);
  });
}

/** Matches only whole written values that match the pattern. */
export function narrowValue(pattern: string): string {
  if (pattern === "{domain}") return `(?:[a-z0-9-]+\\.)+(?:${COMMON_ENDINGS})`;
  if (pattern === "{token}") return `(?:[a-zA-Z]+\\d|\\d+[a-zA-Z]|\\d\\d\\d\\d)${ANY_VALUE}`;
  const pieces = pattern.split("*").map(spellText);
  // `*20` must not match `%20`, so a star before more text matches no escape.
  const last = pieces.length > 1 && pieces.at(-1) === "" ? pieces.pop() : undefined;
  return pieces.join("[^&#%]*") + (last === undefined ? "" : ANY_VALUE);
}

/** Matches the start of every written value that matches the pattern, and never the `&` behind it. */
export function wideValue(pattern: string): string {
  if (pattern === "{domain}") return "[^&#]*(?:\\.[a-zA-Z][a-zA-Z]|%)";
  if (pattern === "{token}") {
    // Anything but one word of up to 15 letters, or a number of up to three digits.
    return `(?:[a-zA-Z](?:[a-z]*[^a-z&#]|${"[a-z]".repeat(15)})|\\d+[^\\d&#]|\\d\\d\\d\\d|[^a-zA-Z\\d&#])`;
  }
  const start = /^[\w.~-]*/.exec(pattern)?.[0] ?? "";
  return start ? `(?:${spellName(start)}${start === pattern && /\w$/.test(start) ? "\\b" : ""}|[^&#]*%)` : "";
}

export function orders<Item>(items: readonly Item[]): Item[][] {
  if (items.length <= 1) return [[...items]];
  return items.flatMap((item, index) => orders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

export const narrowPair = ({ name, value }: Condition): string =>
  `${spellName(name)}=${value === null ? ANY_VALUE : narrowValue(value)}`;

export const widePair = ({ name, value }: Condition): string =>
  `${spellName(name)}=${value === null ? "" : wideValue(value)}`;

/** Any `name=value`. It misses a name with a `!`, and is shorter than `[^=&#]+=` for RE2. */
export const PAIR = `[$-%'-~]+=${ANY_VALUE}`;

/** Each order of these whole pairs, with any others between them, for `withoutBareFlag`. */
export const amongWholePairs = (pairs: readonly string[]): string[] =>
  orders(pairs).map((order) => order.join(`&(?:${PAIR}&)*`));

export const withoutBareFlag = (alternation: string): string => `\\?(?:${PAIR}&)*${alternation}(?:&${PAIR})*(?:#|$)`;

/** Each order of these beginnings of pairs, for `inQuery`. Leaving out a fourth only matches more. */
export const amongAnyPairs = (starts: readonly string[]): string[] =>
  orders(starts.slice(0, MAX_CONDITIONS)).map((order) => order.join("[^#]*&"));

export const inQuery = (alternation: string): string => `\\?${EARLIER_PAIRS}${alternation}`;
