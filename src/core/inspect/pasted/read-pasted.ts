import { decodeText, isWithinLimits, MAX_URL_LENGTH, parseUrl } from "../../url/index.ts";
import { refang } from "../defang.ts";
import { replaceInvisible } from "../invisible.ts";
import { chooseLinks, type FoundLink } from "./choose-links.ts";
import { joinBrokenLinks } from "./join-lines.ts";
import { decodeQuotedPrintable } from "./quoted-printable.ts";
import { type Assumption, readInput } from "./read-input.ts";

export type PasteAssumption =
  | Assumption
  | "surroundings"
  | "punctuation"
  | "invisible"
  | "quotedPrintable"
  | "defanged"
  | "escapes"
  /** Only a paste into the inspector brings hyperlinks along. */
  | "hyperlink";

export interface PastedLink {
  readonly url: string;
  readonly assumptions: readonly PasteAssumption[];
  /** The longer link that it would be if it went on in the next line or word, where that is in doubt. */
  readonly joined?: string;
}

const PERCENT_ENCODED = /^\W?https?%3A%2F%2F/i;
const JSON_ESCAPED = /https?:(?:\\\/|\\u002f)/i;
/** In a host, a browser takes `\` for the start of the path, so only what follows the host is unescaped. */
const UP_TO_PATH = /https?:\/\/[^/?#\\]+[/?#]/i;
const ESCAPE = /\\(?:u00([2-7][0-9a-f])|([/_*~()[\]&#.-]))/gi;

const unescapeSigns = (text: string): string =>
  text.replace(ESCAPE, (_escape, hex: string | undefined, sign: string) => (hex ? decodeText(`%${hex}`) : sign));

function unescapeWord(word: string): string {
  if (PERCENT_ENCODED.test(word)) return decodeText(word);
  if (JSON_ESCAPED.test(word)) return unescapeSigns(word);
  const origin = UP_TO_PATH.exec(word);
  const pathStart = origin ? origin.index + origin[0].length : word.length;
  return word.slice(0, pathStart) + unescapeSigns(word.slice(pathStart));
}

/** Undoes the escapes that JSON, Markdown and a query put in a link. */
function unescapeLinks(text: string): string {
  return text.replace(/\S+/g, unescapeWord);
}

/** Invisible characters that a paste loses. Direction overrides like U+202E stay, so that the user is warned of them. */
const ZERO_WIDTH = /[^\P{Default_Ignorable_Code_Point}\u202a-\u202e\u2066-\u2069]/u;
/** Like `URL:`, which would pass for a scheme. */
const LABELS = /^(?:[a-z][\w+.-]{0,30}:\s+|(?:url|link):){1,8}/i;

const REPAIRS: readonly (readonly [PasteAssumption, (text: string, inDoubt: boolean) => string])[] = [
  ["spaces", (text) => text.trim()],
  ["invisible", (text) => replaceInvisible(text, (character) => (ZERO_WIDTH.test(character) ? "" : character)).trim()],
  ["quotedPrintable", (text) => decodeQuotedPrintable(text).trim()],
  ["defanged", refang],
  ["escapes", unescapeLinks],
  ["lineBreaks", joinBrokenLinks],
  ["surroundings", (text) => text.replace(LABELS, "")],
];

/** What was left out around a link. */
function leftOut(text: string, { start, end }: FoundLink): PasteAssumption[] {
  const around = text.slice(0, start) + text.slice(end);
  if (/[\p{L}\p{N}]/u.test(around)) return ["surroundings"];
  const signs = {
    quotes: /["'`<>\p{Ps}\p{Pe}\p{Pi}\p{Pf}]/u,
    punctuation: /[^\s"'`<>\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Cf}]/u,
    invisible: /\p{Cf}/u,
  };
  return (["quotes", "punctuation", "invisible"] as const).filter((kind) => signs[kind].test(around));
}

/** `https://bank.example@evil.example` goes to `evil.example`. No repair may cut it down to the bank's address. */
function losesUserInfo(given: string, read: string): boolean {
  const hasUserInfo = (url: string): boolean => isWithinLimits(url) && Boolean(parseUrl(url)?.username);
  return /^https?:\S+$/i.test(given) && hasUserInfo(given) && !hasUserInfo(read);
}

type PastedLinks = [PastedLink, ...PastedLink[]];

const isValid = (url: string): boolean => isWithinLimits(url) && parseUrl(url) !== null;

function readLinks(pasted: string, inDoubt: boolean): PastedLinks {
  const steps: { readonly assumption: PasteAssumption; readonly before: string }[] = [];
  let text = pasted;
  for (const [assumption, restore] of REPAIRS) {
    const restored = restore(text, inDoubt);
    if (restored !== text) steps.push({ assumption, before: text });
    text = restored;
  }
  const read = (written: string, around: readonly PasteAssumption[]): PastedLink => {
    // A repair that changed only the words around this link is not reported for it.
    const own = steps.filter(({ before }) => !around.includes("surroundings") || !before.includes(written));
    const { url, assumptions } = readInput(written);
    return { url, assumptions: [...new Set([...own.map((step) => step.assumption), ...around, ...assumptions])] };
  };
  const links = chooseLinks(text, inDoubt).map((link) => read(text.slice(link.start, link.end), leftOut(text, link)));
  const valid = links.filter(
    ({ url }, index) => isValid(url) && links.findIndex((other) => other.url === url) === index,
  );
  const [first = links[0] ?? read(text, []), ...others] = valid;
  return losesUserInfo(pasted.trim(), first.url) ? [readInput(pasted)] : [first, ...others];
}

/** The links in a text as people paste it, each with what was assumed. Without one, the text as one invalid link. */
export function readPasted(pasted: string): PastedLinks {
  if (pasted.length > MAX_URL_LENGTH) return [{ url: pasted, assumptions: [] }];
  const links = readLinks(pasted, false);
  if (!/\S\s+\S/.test(pasted)) return links;
  const longer = readLinks(pasted, true).filter(({ url }) => isValid(url) && !links.some((link) => link.url === url));
  return links.map((link) => {
    const joined = longer.find(({ url }) => url.startsWith(link.url))?.url;
    return joined ? { ...link, joined } : link;
  }) as PastedLinks;
}
