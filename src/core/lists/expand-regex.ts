import { type Budget, spend } from "./limits.ts";

// Lists write names and URLs as regular expressions, and our rules need plain texts. So `utm_(source|id)` is expanded
// to `utm_source` and `utm_id`. These private-use characters mark what is no literal: `ga_.*` becomes `ga_` + ANY.

export const START = "\ue000";
export const END = "\ue001";
/** Any text, or none. */
export const ANY = "\ue002";
/** Any one character. In a host it is nearly always a dot that was not escaped. */
export const DOT = "\ue003";
/** One character of a class that is too large to spell out. */
export const ONE = "\ue004";
/** More of the same, or nothing. */
export const RUN = "\ue005";
/** `http://` or `https://`. */
export const WEB = "\ue006";
/** Any subdomains, or none. */
export const SUBDOMAINS = "\ue007";
/** A dot and any suffix. */
export const SUFFIX = "\ue008";

export const MARKS = /[\ue000-\ue008]/;

export const MAX_SOURCE_LENGTH = 2000;
const MAX_GROUPS = 200;
const MAX_REPEATS = 8;
const MAX_BRANCHES = 1000;

const CLASS = /\[(\^?)((?:\\.|[^\]\\])*)\]/y;
const CLASS_MEMBER = /(\\?.)(?:-(\\?.))?/g;
const QUANTIFIER = /(?:([*+?])|\{(\d+)(,?)(\d*)\})\??/y;
const DIGITS = [..."0123456789"];
const SIGNS: Readonly<Record<string, string>> = { "^": START, $: END, ".": DOT };

interface Parser {
  readonly source: string;
  offset: number;
  readonly budget: Budget;
}

class Unreadable extends Error {}

function take(parser: Parser, token: RegExp): RegExpExecArray | null {
  token.lastIndex = parser.offset;
  const found = token.exec(parser.source);
  if (found) parser.offset = token.lastIndex;
  return found;
}

function concatenate(parser: Parser, heads: readonly string[], tails: readonly string[]): string[] {
  const count = heads.length * tails.length;
  if (count > MAX_BRANCHES) throw new Unreadable();
  spend(parser.budget, count - 1);
  return heads.flatMap((head) => tails.map((tail) => head + tail));
}

function readEscape(letter: string): string[] {
  if (letter === "d") return DIGITS;
  if (/[wWsSD]/.test(letter)) return [ONE];
  // Back-references, word boundaries and character codes.
  if (!/[^a-z0-9]/i.test(letter)) throw new Unreadable();
  return [letter];
}

function readClass(members: string): string[] {
  const characters = [...members.matchAll(CLASS_MEMBER)].flatMap(([, from = "", to]) => {
    if (to === undefined) return from.length > 1 ? readEscape(from.slice(1)) : [from];
    const first = from.charCodeAt(0);
    const length = to.charCodeAt(0) - first + 1;
    if (from.length + to.length > 2 || length < 1 || length > 64) return [ONE];
    return Array.from({ length }, (_, offset) => String.fromCharCode(first + offset));
  });
  if (characters.length === 0) throw new Unreadable();
  return [...new Set(characters)];
}

function readAtom(parser: Parser): string[] {
  const characterClass = take(parser, CLASS);
  if (characterClass) return characterClass[1] ? [ONE] : readClass(characterClass[2] ?? "");
  if (take(parser, /\((?:\?:)?/y)) {
    const branches = readAlternatives(parser);
    if (!take(parser, /\)/y)) throw new Unreadable();
    return branches;
  }
  const sign = parser.source.charAt(parser.offset++);
  if (sign === "\\") return readEscape(parser.source.charAt(parser.offset++));
  // Look-arounds end up here too, with their `?`.
  if ("*+?[".includes(sign)) throw new Unreadable();
  return [SIGNS[sign] ?? sign];
}

function readRepeated(parser: Parser): string[] {
  const atom = readAtom(parser);
  const quantifier = take(parser, QUANTIFIER);
  if (!quantifier) return atom;
  const [, sign, from, comma, to] = quantifier;
  const least = sign ? Number(sign === "+") : Number(from);
  const most = sign === "?" ? 1 : sign || (comma && !to) ? Infinity : Number(to || from);
  if (most < least) throw new Unreadable();
  if ((most === Infinity ? least : most) > MAX_REPEATS) return [least > 0 ? ONE + RUN : RUN];
  const unit = atom.length ** (most === Infinity ? least : most) > MAX_BRANCHES ? [ONE] : atom;
  let branches = [""];
  for (let count = 0; count < least; count++) branches = concatenate(parser, branches, unit);
  if (most === Infinity) return concatenate(parser, branches, [atom.join("") === DOT ? ANY : RUN]);
  const all = [...branches];
  for (let count = least; count < most; count++) {
    branches = concatenate(parser, branches, unit);
    all.push(...branches);
  }
  return all;
}

function readAlternatives(parser: Parser): string[] {
  const all: string[] = [];
  do {
    let branches = [""];
    while (!"|)".includes(parser.source.charAt(parser.offset))) {
      branches = concatenate(parser, branches, readRepeated(parser));
    }
    all.push(...branches);
  } while (take(parser, /\|/y));
  return all;
}

/**
 * Spells out every text that a regular expression matches, with marks for its open parts. The expression is parsed
 * and never run. Gives null if it is malformed, too large, or uses a look-around or a back-reference.
 */
export function expandRegex(source: string, budget: Budget): string[] | null {
  if (source.length > MAX_SOURCE_LENGTH || source.split("(").length > MAX_GROUPS) return null;
  const parser: Parser = { source, offset: 0, budget };
  try {
    const branches = readAlternatives(parser);
    return parser.offset === source.length && branches.length <= MAX_BRANCHES ? [...new Set(branches)] : null;
  } catch (error) {
    if (error instanceof Unreadable) return null;
    throw error;
  }
}
