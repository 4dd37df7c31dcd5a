import { BARE_HOST_END, bareLinkStart } from "./bare-links.ts";
import { ESCAPED_AMPERSAND, GLUED_SCRIPT, type Scan, scanLink } from "./scan.ts";

/** Where a link in plain text ends. Unless the earliest and the latest end are the same, nobody can be sure. */
export interface LinkEnd {
  /** The likeliest. */
  readonly end: number;
  readonly earliestEnd: number;
  readonly latestEnd: number;
  /** Quotes or brackets hold the link and nothing else. */
  readonly isEnclosed: boolean;
  /** It seems to go on behind a space, a line break or an escape, or to be part of another address. */
  readonly isBroken: boolean;
}

/** How far the text around a link is read. The bound keeps the time linear. */
export const CONTEXT_LENGTH = 200;

const ENCLOSURES = ['""', "''", "``", "()", "<>"];
/** Prose that lacks its space, as in `/page.Next`, `/page--and` or `/page^^`. */
const GLUED_WORD = /(?:[.!?:]\p{Lu}\p{Ll}*|[!?]\p{L}+|--\p{Ll}+|\^+|:-)$/u;
/** An `&amp;`, or a path that ends in an abbreviation, like `/wiki/Apple_Inc.` */
const OWN_PUNCTUATION = new RegExp(
  String.raw`${ESCAPED_AMPERSAND}$|^[^?#]*(?:_(?:Inc|Jr|Sr|Ltd|Co|Corp|Bros)|\.[A-Z])\.$`,
);
/** In `/page语言` the Chinese is prose behind the link. In `/wiki/C语言` the lone capital is part of the word. */
const BEFORE_GLUED_PROSE = /[a-z\d.!?:,;]$|[A-Za-z\d]{4}$/;
const NEXT_PAIR = String.raw`(?:${ESCAPED_AMPERSAND}|&)[\w.%-]+=`;
const VALUE = String.raw`[^\s<>?&#:/,;]`;
/** Text that shows a query going on behind a space (`?q=red shoes&page=2`), a line break, or an escape like `\u0026`. */
const MORE_QUERY = new RegExp(
  String.raw`^(?:(?:${VALUE}* ){0,3}${VALUE}+|\r?\n[> ]*${VALUE}*)${NEXT_PAIR}|^\\(?:[u_&/]|[,;]\S)`,
  "i",
);
/** iCalendar and vCard files fold every long line, and start its rest with a space. */
const FOLDED_FILE = /^\ufeff?BEGIN:V/;
/** Mail programs break lines at these lengths. */
const MAIL_WIDTH = { min: 64, max: 80 };
/** A word that is no prose, like `ab%20c`, `spring_sale` or `x7k`. */
const REST_OF_VALUE = /^(?=[\w%+-]+$).*(?:%[0-9A-F]{2}|[a-z\d]_[a-z\d]|[a-z]\d+[a-z])/i;

export function lineBefore(text: string, start: number): string {
  const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
  return before.slice(Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")) + 1);
}

function trimPunctuation(text: string, start: number, roughEnd: number, before: string): number {
  let end = roughEnd;
  // Ids often end in `_` or `==`, so these close emphasis or a highlight only where the line has opened one.
  let inEmphasis: boolean | undefined;
  let inHighlight: boolean | undefined;
  for (; end > start; end--) {
    const last = text.charAt(end - 1);
    if (last === "_") inEmphasis ??= /(?:^|\W)_[^_]*$|(?:^|\W)__[^_]*$/.test(before);
    if (last === "=" && text[end - 2] === "=") inHighlight ??= /(?:^|\W)==(?![\s=])(?:(?!==).)*$|==$/.test(before);
    if (last === "=" && inHighlight) {
      inHighlight = false;
      end--;
    } else if (!(last === "_" ? inEmphasis : ".,;:!?*~|'([{".includes(last))) break;
  }
  if (end < roughEnd && ".;".includes(text.charAt(end)) && OWN_PUNCTUATION.test(text.slice(start, end + 1)))
    return end + 1;
  if (text[end] !== ".") return end;
  // Google's `_gl=1*…*…` pads its base64 with dots.
  const padding =
    -(/[?&;]_gl=[^&]*\*([\w-]+)$/.exec(text.slice(Math.max(start, end - 1000), end))?.[1]?.length ?? 0) & 3;
  return text.startsWith(".".repeat(padding), end) ? end + padding : end;
}

/** Markup that holds a URL and nothing else: an attribute, a Markdown target, an autolink or a formula. */
function isMarkup(before: string, closer: string, { limit, likelyEnd }: Scan): boolean {
  if (closer === ")") return before.endsWith("](");
  if (closer === ">") return before.endsWith("<") && likelyEnd > limit;
  return before.endsWith(closer) && /(?:(?:href|src|action)=|HYPERLINK\()["']$/i.test(before.slice(-11));
}

/** Whether a mail program has broken the link's last pair across two lines. */
function goesOnInNextLine(link: string, before: string, after: string): boolean {
  const word = /^\r?\n[> ]*(\S+)/.exec(after)?.[1];
  if (word === undefined) return false;
  // Quoted-printable folds a line with `=`, and writes a real one as `=3D`.
  if (link.endsWith("=")) return (link + word).includes("=3D");
  if (/[?&][\w.-]+$/.test(link.slice(-100)) && /^[\w.-]*=/.test(word)) return true;
  const width = before.length + link.length;
  return width >= MAIL_WIDTH.min && width <= MAIL_WIDTH.max && REST_OF_VALUE.test(word);
}

function isBroken(link: string, before: string, after: string, scan: Scan): boolean {
  if (!scan.inQuery) return false;
  if (MORE_QUERY.test(after) || goesOnInNextLine(link, before, after)) return true;
  // In `/login?next=https://…&lang=en`, the later pairs may be the outer address's.
  if (/[?&][\w-]+=$/.test(before) && link.includes("&")) return true;
  // `?utm_campaign=Spring Sale`, at the end of a line.
  if (/=\p{Lu}\p{Ll}+$/u.test(link.slice(-20)) && /^(?: [\p{Lu}\d]\p{L}*\d*){1,2}(?:[\r\n]|$)/u.test(after))
    return true;
  // A template fills in the value: `?id={{id}}` or `?id=${id}`.
  if (link.endsWith("=") && /^(?:[([{$]|["`]\w|<(?!\/|br\b))/.test(after)) return true;
  if (link.endsWith("$") && after.startsWith("{")) return true;
  // `"https://a.example/?q=red shoes"`: the quotes hold more than the link.
  const closer = /^(?:\s+[^\s"'<>]+){1,2}(["'>])/.exec(after)?.[1];
  return closer !== undefined && ENCLOSURES.includes(before.slice(-1) + closer);
}

/** How much of a link's end may be a word, or the second of two marks around it, as in `*link*s` and `^link^`. */
function gluedLength(linkEnd: string, before: string, after: string): number {
  const mark = /(?<=^|\s)([*_^$+=/%@-])\1?$/.exec(before.slice(-3))?.[0];
  const closer = mark && !after.startsWith(mark) ? linkEnd.lastIndexOf(mark) : -1;
  const isClosed = closer >= 0 && !linkEnd.includes("=", closer + 1);
  return isClosed ? linkEnd.length - closer : (GLUED_WORD.exec(linkEnd)?.[0].length ?? 0);
}

/** In `See https://a.example/?q=中文 now` the Chinese is the link's value, since the text around it is not Chinese. */
function isOwnValue(text: string, offset: number, before: string, after: string): boolean {
  const [last, next] = [before.slice(-2), after.slice(0, 2).replace(/[\r\n].*/s, "")];
  return text[offset - 1] === "=" && !GLUED_SCRIPT.test(last + next);
}

/** `hostStart` is behind the scheme and its slashes, if the link has any. */
export function readLinkEnd(text: string, start: number, hostStart: number): LinkEnd {
  const before = lineBefore(text, start);
  const scan = scanLink(text, hostStart, before);
  const { limit } = scan;
  const closer = text.charAt(limit);
  if (closer && isMarkup(before, closer, scan))
    return { end: limit, earliestEnd: limit, latestEnd: limit, isEnclosed: true, isBroken: false };
  const roughEnd = Math.min(limit, scan.likelyEnd);
  const latestEnd = trimPunctuation(text, hostStart, roughEnd, before);
  const link = text.slice(start, latestEnd);
  const after = text.slice(latestEnd, latestEnd + CONTEXT_LENGTH);
  const isEnclosed = roughEnd === limit && ENCLOSURES.includes(before.slice(-1) + closer);
  const script =
    scan.scriptStart < latestEnd && !isOwnValue(text, scan.scriptStart, before, after) ? scan.scriptStart : latestEnd;
  const word = latestEnd - gluedLength(link.slice(-20), before, after);
  const earliest = isEnclosed ? script : Math.min(script, scan.possibleEnd, scan.open[0]?.offset ?? word, word);
  const earliestEnd = earliest < latestEnd ? trimPunctuation(text, hostStart, earliest, before) : latestEnd;
  const startsProse = script < latestEnd && BEFORE_GLUED_PROSE.test(text.slice(script - 4, script));
  const isFolded = FOLDED_FILE.test(text) && /^\\?\r?\n[ \t]/.test(text.slice(limit, limit + 4));
  return {
    end: startsProse ? trimPunctuation(text, hostStart, script, before) : latestEnd,
    earliestEnd,
    latestEnd,
    isEnclosed,
    isBroken: isFolded || (!isEnclosed && isBroken(link, before, after, scan)),
  };
}

export interface TextLink extends LinkEnd {
  readonly start: number;
}

/** The web links of a plain text, in order: those with http or https, and those that plainly lack only their scheme. */
export function* eachLink(text: string): Generator<TextLink> {
  const sign = new RegExp(String.raw`(https?://)(?=[\p{L}\p{N}[])|${BARE_HOST_END}`, "giu");
  let lastEnd = 0;
  for (let found = sign.exec(text); found; found = sign.exec(text)) {
    const start = found[1] ? found.index : bareLinkStart(text, sign.lastIndex);
    if (start === null || start < lastEnd) continue;
    const ends = readLinkEnd(text, start, found[1] ? sign.lastIndex : start);
    if (ends.latestEnd <= sign.lastIndex) continue;
    sign.lastIndex = lastEnd = ends.latestEnd;
    yield { start, ...ends };
  }
}

export function findLinks(text: string): TextLink[] {
  return [...eachLink(text)];
}
