/** Chromium gives a compiled regex 2 kB, which holds about this many RE2 instructions. */
const MAX_INSTRUCTIONS = 112;

const TOKEN = /\\.|\[\^[^\]]+\]|\(\?[is]?:|[*+?]\??|./g;

function instructionsOf(token: string): number {
  // A negated class is one range more than it has characters, and a branch between each two.
  if (token.startsWith("[^")) return 2 * (token.length - 3) + 1;
  if (token === "(") return 2;
  return token === ")" || token.startsWith("(?") ? 0 : 1;
}

/** Errs on the safe side, and knows only the syntax that this folder writes. */
export function fits(regex: string): boolean {
  return (regex.match(TOKEN) ?? []).reduce((sum, token) => sum + instructionsOf(token), 0) <= MAX_INSTRUCTIONS;
}

/** Groups items into as few alternations as fit the regex that `build` makes of one. */
export function packAlternatives<Item>(
  items: readonly Item[],
  spell: (item: Item) => string,
  build: (alternation: string) => string,
  onTooLong: (item: Item) => void,
): { readonly alternation: string; readonly items: Item[] }[] {
  const groups: { spelled: string[]; items: Item[] }[] = [];
  const join = (spelled: readonly string[]): string => `(?:${spelled.join("|")})`;
  for (const item of items) {
    const spelled = spell(item);
    const last = groups.at(-1);
    if (last && fits(build(join([...last.spelled, spelled])))) {
      last.spelled.push(spelled);
      last.items.push(item);
    } else if (fits(build(join([spelled])))) groups.push({ spelled: [spelled], items: [item] });
    else onTooLong(item);
  }
  return groups.map((group) => ({ alternation: join(group.spelled), items: group.items }));
}

export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** `removeParams` compares such a name as it is, and any other only in its escaped spelling. */
export function isPlainName(name: string): boolean {
  return /^[\w.~-]+$/.test(name);
}

function percentEncode(text: string): string {
  return Array.from(
    new TextEncoder().encode(text),
    (byte) => `%${byte.toString(16).padStart(2, "0").toUpperCase()}`,
  ).join("");
}

/** Matches a name whether its punctuation arrives escaped or not. */
export function spellName(name: string): string {
  return Array.from(name, (character) => {
    if (isPlainName(character)) return literal(character);
    const escaped = `(?i:${percentEncode(character)})`;
    return /[!$(-,/:;?@[-`{-}]/.test(character) ? `(?:${literal(character)}|${escaped})` : escaped;
  }).join("");
}

export function spellPath(pattern: string): string {
  return pattern.split("*").map(literal).join("[^?#]*");
}

/** From the start of the URL to the end of its path. */
export function upToQuery(spelledPath?: string): string {
  return spelledPath === undefined ? "[^?#]*" : `[^/]*//[^/]*${spelledPath}`;
}

export const EARLIER_PAIRS = "(?:[^#]*&)?";

/** Every pair has a name and a `=`. `removeParams` would turn `flag` into `flag=`, and `&&` into `&=&`. */
export const REGULAR_QUERY = "\\?[^=&#]+=[^&#]*(?:&[^=&#]+=[^&#]*)*(?:#|$)";
export const IRREGULAR_QUERY = `\\?${EARLIER_PAIRS}(?:=|[^=&#]*(?:&|#|$))`;
