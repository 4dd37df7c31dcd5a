import type { UrlCleaner } from "../engine/index.ts";
import { decodeText, parseUrl } from "../url/index.ts";
import { type Comparison, compareWith, type Difference, type Relation } from "./compare.ts";
import { toUnicode } from "./host.ts";
import { codePointName, findInvisible } from "./invisible.ts";
import { asciiTwin } from "./look-alike.ts";

/** A character that one link has and the other lacks, and that a reader would not notice. */
export interface HiddenDifference {
  readonly side: "a" | "b";
  /** Named like `U+0430`. */
  readonly character: string;
  /** What it passes for. Null if it is invisible. */
  readonly looksLike: string | null;
}

export interface DestinationComparison extends Omit<Comparison, "relation"> {
  /**
   * `unknown`: a link hides where it goes. `otherFragment`: the same address, where an app may show two different pages,
   * like `#inbox/A` and `#sent/B`.
   */
  readonly relation: Relation | "unknown" | "otherFragment";
  /** The two destinations, cleaned as for a copy. */
  readonly a: string;
  readonly b: string;
  /** True if either link was wrapped. */
  readonly unwrapped: boolean;
  readonly hidden: readonly HiddenDifference[];
}

const MAX_HIDDEN = 10;
const NOT_ASCII = /[^\0-\x7f]/gu;

/** Two texts that look alike have the same skeleton. */
function skeleton(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize("NFKC")
    .replace(NOT_ASCII, (character) => asciiTwin(character) ?? character);
}

function* hiddenIn(side: "a" | "b", own: string, other: string): Generator<HiddenDifference> {
  const theirs = new Set(other);
  const invisible = new Set(Array.from(findInvisible(own), ({ character }) => character));
  // In two words that plainly differ, a Cyrillic letter is only a letter.
  const lookAlike = skeleton(own) === skeleton(other);
  for (const character of new Set(own)) {
    if (theirs.has(character)) continue;
    const name = codePointName(character);
    if (invisible.has(character) || (lookAlike && skeleton(character) === ""))
      yield { side, character: name, looksLike: null };
    else if (lookAlike && character > "~") yield { side, character: name, looksLike: skeleton(character) };
  }
}

function hiddenDifferences(differences: readonly Difference[]): HiddenDifference[] {
  // `id=1` against `іd=1` with a Cyrillic `і` is two differences, so each side's parameters are joined before comparing.
  const groups = new Map<string, { a: string; b: string }>();
  for (const { part, a, b } of differences) {
    const read = part === "host" ? toUnicode : decodeText;
    const group = groups.get(part) ?? { a: "", b: "" };
    groups.set(part, { a: group.a + read(a ?? ""), b: group.b + read(b ?? "") });
  }
  const hidden = [...groups.values()].flatMap(({ a, b }) => [...hiddenIn("a", a, b), ...hiddenIn("b", b, a)]);
  return [...new Map(hidden.map((one) => [one.side + one.character, one])).values()].slice(0, MAX_HIDDEN);
}

/** Second addresses of well-known sites, and the usual ones that they stand for. */
const ALIASES: readonly (readonly [alias: RegExp, usual: string])[] = [
  [/^https?:\/\/youtu\.be\/([\w-]+)\/?\?/i, "https://www.youtube.com/watch?v=$1&"],
  [/^https?:\/\/youtu\.be\/([\w-]+)\/?/i, "https://www.youtube.com/watch?v=$1"],
  [/^https?:\/\/(?:m\.)?youtube\.com\//i, "https://www.youtube.com/"],
  [/^https?:\/\/(?:www\.|mobile\.)?twitter\.com\//i, "https://x.com/"],
  [/^https?:\/\/redd\.it\/(\w+)/i, "https://www.reddit.com/comments/$1"],
  [/^https?:\/\/(?:www\.)?instagr\.am\//i, "https://www.instagram.com/"],
  [/^https?:\/\/(?:www\.)?fb\.com\//i, "https://www.facebook.com/"],
];

const usualAddress = (url: string): string => ALIASES.reduce((text, [alias, usual]) => text.replace(alias, usual), url);

/** `#reviews` beside no fragment only scrolls the page. Two that differ, or one like `#inbox/A`, may be two views. */
function mayBeTwoViews(a: string, b: string): boolean {
  const [first = "", second = ""] = [a, b].map((url) => parseUrl(url)?.hash.split(":~:")[0]?.slice(1));
  return first !== second && ((first !== "" && second !== "") || /[/=?]/.test(first + second));
}

/** Compares where two links go, not how they are wrapped or tracked. Null if either is invalid. */
export function compareDestinations(cleaner: UrlCleaner, first: string, second: string): DestinationComparison | null {
  const routes = [cleaner.route(first), cleaner.route(second)];
  const [a = "", b = ""] = routes.map(({ lastHop }) => usualAddress(cleaner.clean(lastHop).url));
  const comparison = compareWith(cleaner, a, b);
  if (!comparison) return null;
  const isSame = comparison.relation === "samePage";
  let relation: DestinationComparison["relation"] = comparison.relation;
  // Short links tell letter case apart, so two that are nearly the same are two links.
  if (!isSame && routes.some(({ shortLink, isUnreadable }) => shortLink || isUnreadable)) relation = "unknown";
  else if (isSame && mayBeTwoViews(a, b)) relation = "otherFragment";
  else if (relation === "probablySamePage" && mayBeTwoViews(a, b)) relation = "sameOrigin";
  const unwrapped = routes.some(({ hops }) => hops.length > 1);
  return { ...comparison, relation, a, b, unwrapped, hidden: hiddenDifferences(comparison.differences) };
}
