/** Chromium gives a compiled regex 2 kB, which holds about this many RE2 instructions. */
const MAX_INSTRUCTIONS = 112;

const TOKEN = /\\.|\[[^\]]+\]|\(\?[is]?:|[*+?]\??|./g;
const CLASS_RANGE = /\\.|.-.|./g;

function instructionsOf(token: string): number {
  // A class has an instruction for each range and a branch between each two. Negating it adds a range.
  if (token.startsWith("[")) return 2 * (token.slice(1, -1).match(CLASS_RANGE) ?? []).length - 1;
  if (token === "(") return 2;
  return token === ")" || token.startsWith("(?") ? 0 : 1;
}

/** Errs on the safe side, and knows only the syntax that this folder writes. */
function sizeOf(regex: string): number {
  return (regex.match(TOKEN) ?? []).reduce((sum, token) => sum + instructionsOf(token), 0);
}

export const fits = (regex: string): boolean => sizeOf(regex) <= MAX_INSTRUCTIONS;

interface Alternation<Item> {
  readonly regex: string;
  readonly items: readonly Item[];
}

/** Groups items into as few alternations as fit the regex that `build` makes of one. Equal spellings count once. */
export function pack<Item>(
  items: readonly Item[],
  spell: (item: Item) => string,
  build: (alternation: string) => string,
  onTooLong: (item: Item) => void = () => {},
): Alternation<Item>[] {
  const room = MAX_INSTRUCTIONS - sizeOf(build("(?:)"));
  const groups: { spellings: string[]; items: Item[]; size: number }[] = [];
  const groupOf = new Map<string, (typeof groups)[number]>();
  for (const item of items) {
    const spelling = spell(item);
    let group = groupOf.get(spelling);
    if (!group) {
      const size = sizeOf(spelling);
      if (size > room) {
        onTooLong(item);
        continue;
      }
      group = groups.at(-1);
      if (!group || group.size + 1 + size > room) {
        group = { spellings: [], items: [], size: -1 };
        groups.push(group);
      }
      group.spellings.push(spelling);
      group.size += 1 + size;
      groupOf.set(spelling, group);
    }
    group.items.push(item);
  }
  return groups.map((group) => ({ regex: `(?:${group.spellings.join("|")})`, items: group.items }));
}

export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** `removeParams` compares such a name as it is, and any other only in its escaped spelling. */
export function isPlainName(name: string): boolean {
  return /^[\w.~-]+$/.test(name);
}

export function percentEncode(text: string): string {
  return Array.from(
    new TextEncoder().encode(text),
    (byte) => `%${byte.toString(16).padStart(2, "0").toUpperCase()}`,
  ).join("");
}

/** The punctuation that a browser sends as it is in a query, and that means nothing there. */
export const UNESCAPED_PUNCTUATION = /[!$(-,/:;?@[-`{-}]/;

/** Matches a name whether its punctuation arrives escaped or not. */
export function spellName(name: string): string {
  return name.replace(/[^\w~-]/gu, (character) => {
    if (character === ".") return "\\.";
    const escaped = `(?i:${percentEncode(character)})`;
    return UNESCAPED_PUNCTUATION.test(character) ? `(?:${literal(character)}|${escaped})` : escaped;
  });
}

export const ANY_VALUE = "[^&#]*";
export const EARLIER_PAIRS = "(?:[^#]*&)?";

/** Every pair has a name and a `=`. `removeParams` would turn `flag` into `flag=`, and `&&` into `&=&`. */
export const REGULAR_QUERY = "\\?[^=&#]+=[^&#]*(?:&[^=&#]+=[^&#]*)*(?:#|$)";
export const IRREGULAR_QUERY = `\\?${EARLIER_PAIRS}(?:=|[^=&#]*(?:&|#|$))`;
