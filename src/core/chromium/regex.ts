import { append } from "../grouping.ts";
import { percentEncode } from "../url/index.ts";
import type { DnrRule } from "./rule.ts";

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

/** It may count too many, and knows only the syntax that this folder writes. */
function sizeOf(regex: string): number {
  return (regex.match(TOKEN) ?? []).reduce((sum, token) => sum + instructionsOf(token), 0);
}

export const fits = ({ condition }: DnrRule): boolean => sizeOf(condition.regexFilter ?? "") <= MAX_INSTRUCTIONS;

/**
 * Spreads items over as few regexes as Chromium allows. `build` makes a whole regex around an alternation like
 * `(?:si|igsh)`. An item that is too long even alone gets a regex all the same, which `fits` then refuses.
 */
export function pack<Item>(
  items: readonly Item[],
  spell: (item: Item) => string,
  build: (alternation: string) => string,
): { readonly alternation: string; readonly regexFilter: string; readonly items: readonly Item[] }[] {
  const room = MAX_INSTRUCTIONS - sizeOf(build("(?:)"));
  const bySpelling = new Map<string, Item[]>();
  for (const item of items) append(bySpelling, spell(item), item);
  const groups: string[][] = [];
  let left = 0;
  for (const spelling of bySpelling.keys()) {
    // Each but the first needs a `|`.
    const size = sizeOf(spelling) + 1;
    if (size > left) {
      groups.push([]);
      left = room + 1;
    }
    groups.at(-1)?.push(spelling);
    left -= size;
  }
  return groups.map((spellings) => {
    const alternation = `(?:${spellings.join("|")})`;
    return {
      alternation,
      regexFilter: build(alternation),
      items: spellings.flatMap((each) => bySpelling.get(each) ?? []),
    };
  });
}

export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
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

/** Every pair has a name and a `=`. Only such a query is safe from `removeParams`. */
export const WITHOUT_BARE_FLAG = "\\?[^=&#]+=[^&#]*(?:&[^=&#]+=[^&#]*)*(?:#|$)";
/** `removeParams` would turn `flag` into `flag=`, and `&&` into `&=&`. An empty pair counts as a bare flag here. */
export const WITH_BARE_FLAG = `\\?${EARLIER_PAIRS}(?:=|[^=&#]*(?:&|#|$))`;
