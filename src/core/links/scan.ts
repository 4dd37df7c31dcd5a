/** `&` as HTML may spell it, even when it was escaped twice. */
export const ESCAPED_AMPERSAND = "&(?:amp|#0*38|#x0*26);(?:amp;)*";
/** Chinese, Japanese, Korean, Thai and Arabic text often follows a link without a space. */
export const GLUED_SCRIPT = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Arab}\uff00-\uffef]/u;
export const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

/** Nearly every host is like this, and needs no closer look. */
const PLAIN_HOST = /[\w.-]+(?=[/?#])/y;
const USER_INFO = /[^\s/?#\\<>"]*@/y;
/** All that a browser might still take for the host. */
const POSSIBLE_HOST = /[^\s/?#\\<>"[\]|]*/y;
const UP_TO_LAST_LABEL = /^.*[.。](?=\w)/s;
const LAST_LABEL_AND_PORT = /(?:\[[\da-f:.]*\]|[\p{L}\p{M}\p{N}_%.-]*)(?::\w+)?/iuy;
const GLUED_WORD = new RegExp(`(?<=[a-zA-Z\\d])${GLUED_SCRIPT.source}`, "u");

function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? "";
}

/**
 * Where a link's host and port end. Nothing before the last label may end a link, or
 * `https://bank.example,.evil.example/` would pass for the bank.
 */
function hostEndOf(text: string, afterSlashes: number): number {
  const plain = matchAt(PLAIN_HOST, text, afterSlashes);
  if (plain) return afterSlashes + plain.length;
  const hostStart = afterSlashes + matchAt(USER_INFO, text, afterSlashes).length;
  const earlierLabels = UP_TO_LAST_LABEL.exec(matchAt(POSSIBLE_HOST, text, hostStart))?.[0] ?? "";
  const labelStart = hostStart + earlierLabels.length;
  const label = matchAt(LAST_LABEL_AND_PORT, text, labelStart);
  const glued = earlierLabels ? label.search(GLUED_WORD) : -1;
  return labelStart + (glued < 0 ? label.length : glued);
}

/** Every character or token at which a link may end. Each `pass…` function below says whether the link can go past one. */
const MARK = new RegExp(
  String.raw`https?://|${ESCAPED_AMPERSAND}|&#?[a-z0-9]+;|[^\0-\x7f\s]|\[/(?:url|img)\]|\*\*|~~|\.\.\.|[\0-\x1f\s"<>\x60\\&?#()[\]{}',;|]`,
  "giu",
);
const HARD_END = /^(?:[\p{Cc}\s"<>`\\]|\[\/|&(?:quot|lt|gt|nbsp|#0*34|#x0*22);)/iu;
const SEPARATOR = new RegExp(`^(?:[&?#]|${ESCAPED_AMPERSAND})$`, "i");
const PAIR_NAME = /(?:[\p{L}\p{N}_.$%-]|\[[\w-]*\]){1,100}=/uy;
/** The zero-width non-joiner belongs inside Persian words. */
const LETTER = /[\p{L}\p{M}\p{N}\u200c]/u;
const CLAUSE_END = /^[)\]}.,;:!?'*_~|]{0,8}(?:$|[\s"<]|[^\0-\x7f\p{L}])/u;
/** The start of an address with a query of its own. */
const ADDRESS = /^(?:(?:[a-z0-9-]+\.)+[a-z]{2,})?\/[\w/.-]*\?/i;
/** Prose puts no space behind these. */
const TIGHT_PUNCTUATION = /[—…，。、；：！？（）「」『』【】《》،؛؟]/;
const AHEAD = 40;
const MAX_PAST_LIKELY_END = 500;

/**
 * The offsets at which a link may end, or Infinity for none. In `https://a.example/?q=1,2…and so on` the comma is a
 * possible end, the ellipsis a likely one, and the first space the limit.
 */
export interface Scan {
  /** Nothing behind this can be the link's. */
  limit: number;
  /** Punctuation that is prose far more often than it is part of a link. */
  likelyEnd: number;
  /** A sign that links and prose both use, like the comma of `a,b`. */
  possibleEnd: number;
  /** The first letter of a script that needs no space before it. */
  scriptStart: number;
  inQuery: boolean;
  readonly open: { readonly closer: string; readonly offset: number }[];
}

/** A scan in progress. `before` is the end of the line before the link. */
interface Scanner extends Scan {
  readonly text: string;
  readonly before: string;
  hasInnerLink: boolean;
}

function noteEnd(scan: Scan, kind: "likelyEnd" | "possibleEnd" | "scriptStart", offset: number): true {
  scan[kind] = Math.min(scan[kind], offset);
  return true;
}

/** A later `&name=` shows that the link went on past them, as in `?q=a,b&page=2`. */
function forgetEnds(scan: Scan): true {
  scan.likelyEnd = scan.possibleEnd = scan.scriptStart = Infinity;
  return true;
}

/** Punctuation is a likely end, except right behind `=`: a value is rarely empty, so `?q=「a」` may go on. */
function notePunctuation(scan: Scanner, offset: number): true {
  return noteEnd(scan, scan.text[offset - 1] === "=" ? "possibleEnd" : "likelyEnd", offset);
}

function passSeparator(scan: Scanner, mark: string, offset: number): boolean {
  // In `?a=1,b.example/?c=2` the second `?` is the next address's, so it does not show that this link went on.
  if (mark === "?" && scan.inQuery && Math.min(scan.likelyEnd, scan.possibleEnd, scan.scriptStart) < offset)
    return true;
  const startsQuery = mark === "?" && !scan.inQuery;
  scan.inQuery ||= mark === "?" || mark === "#";
  PAIR_NAME.lastIndex = offset + mark.length;
  // In `Seen https://a.example/x?Nice` the `?` may end a question.
  const mayEndQuestion = startsQuery && !/^\S*%/.test(scan.text.slice(offset, offset + AHEAD));
  if (!PAIR_NAME.test(scan.text)) return !mayEndQuestion || noteEnd(scan, "possibleEnd", offset);
  MARK.lastIndex = PAIR_NAME.lastIndex;
  return forgetEnds(scan);
}

/** A link inside a link, as in `?next=https://…`, follows a sign like `=` or `/`. Any other starts the next link. */
function passInnerLink(scan: Scanner, offset: number): boolean {
  const lead = scan.text.slice(offset - 3, offset);
  // A value may be a list of links, as in `?urls=https://a.example,https://b.example`.
  if (scan.hasInnerLink && scan.likelyEnd > offset && lead.endsWith(",")) return true;
  if (scan.likelyEnd < offset || scan.open.length > 0 || !/(?:[=/?#:+*_-]|%[0-9a-f]{2})$/i.test(lead)) return false;
  scan.hasInnerLink = scan.inQuery;
  return !scan.inQuery || /[=/?#]$/.test(lead) || noteEnd(scan, "possibleEnd", offset - 1);
}

function passCloser(scan: Scanner, closer: string, offset: number, after: string): boolean {
  if (scan.open.at(-1)?.closer === closer) return Boolean(scan.open.pop());
  const opener = "([{".charAt(")]}".indexOf(closer));
  if (scan.before.lastIndexOf(opener) > scan.before.lastIndexOf(closer)) return false;
  return noteEnd(scan, CLAUSE_END.test(after) ? "likelyEnd" : "possibleEnd", offset);
}

function passCommaOrBar(scan: Scanner, sign: string, offset: number, after: string): boolean {
  const { text, before } = scan;
  // Proofpoint closes its target with `__;`.
  if (text.startsWith("__;", offset - 2)) return forgetEnds(scan);
  if (ADDRESS.test(after)) return false;
  // A wiki's template has `|url=…|title=…`, and Slack has `<link|label>`.
  const inMarkup =
    sign === "|" &&
    (/\| ?[\w-]+ ?= ?$/.test(before) ||
      (before.endsWith("<") && scan.possibleEnd > offset && /^[^|>]*(?:>|$)/.test(after)));
  return noteEnd(scan, before.endsWith(sign) || inMarkup ? "likelyEnd" : "possibleEnd", offset);
}

function passNonAscii(scan: Scanner, mark: string, offset: number, after: string): boolean {
  if (LETTER.test(mark)) {
    const changesScript = /[a-z]/i.test(scan.text.charAt(offset - 1)) && !/[\p{sc=Latn}\p{M}]/u.test(mark);
    return !(changesScript || GLUED_SCRIPT.test(mark)) || noteEnd(scan, "scriptStart", offset);
  }
  if (TIGHT_PUNCTUATION.test(mark) || (mark === "’" && /^s\b/.test(after))) return notePunctuation(scan, offset);
  const next = /^\ufe0f?([\p{L}\p{N}_%+-])/u.exec(after)?.[1];
  // Between two letters, as in `/a·b`, it may be the link's. But Chinese prose goes on right behind a quote or an emoji.
  const joinsWords = next !== undefined && (GLUED_SCRIPT.test(mark) || !GLUED_SCRIPT.test(next));
  const isOwnEmoji = scan.text[offset - 1] === "/" && /\p{Extended_Pictographic}/u.test(mark);
  return joinsWords || isOwnEmoji ? noteEnd(scan, "possibleEnd", offset) : notePunctuation(scan, offset);
}

function passApostrophe(scan: Scanner, offset: number, after: string): boolean {
  // No word of prose goes on like the one in `mother's_day`.
  if (/^\p{L}+[_+%][\p{L}\p{N}]/u.test(after)) return true;
  if (scan.open.length > 0 || /^[\p{L}\p{N}_%-]/u.test(after)) return noteEnd(scan, "possibleEnd", offset);
  return !scan.before.endsWith("'") && noteEnd(scan, CLAUSE_END.test(after) ? "likelyEnd" : "possibleEnd", offset);
}

/** As in `?filter={"a":1}`. If a quote stands before the link, this one may close it instead. */
function isInJsonValue({ text, before, open: [outermost] }: Scanner, offset: number): boolean {
  return (
    outermost !== undefined &&
    !before.endsWith('"') &&
    /^=[[{]+"/.test(text.slice(outermost.offset - 1, Math.min(offset + 1, outermost.offset + 5)))
  );
}

/** Gives false if the link cannot go past this mark. */
function pass(scan: Scanner, mark: string, offset: number): boolean {
  if (SEPARATOR.test(mark)) return passSeparator(scan, mark, offset);
  // Links that have been through TeX have a backslash before each escape, as in `/Gr\%C3\%B6bner`.
  const isOwnSign = mark === '"' ? isInJsonValue(scan, offset) : mark === "\\" && scan.text[offset + 1] === "%";
  if (isOwnSign) return noteEnd(scan, "possibleEnd", offset);
  if (HARD_END.test(mark)) return false;
  if (mark.endsWith("//")) return passInnerLink(scan, offset);
  const { text, before } = scan;
  const after = text.slice(offset + mark.length, offset + AHEAD);
  if (")]}".includes(mark)) return passCloser(scan, mark, offset, after);
  if (",;|".includes(mark)) return passCommaOrBar(scan, mark, offset, after);
  if (mark > "\x7f") return passNonAscii(scan, mark, offset, after);
  const closer = CLOSERS[mark];
  if (closer) {
    scan.open.push({ closer, offset });
    return /[=_+-]/.test(text.charAt(offset - 1)) || noteEnd(scan, "possibleEnd", offset);
  }
  if (mark === "'") return passApostrophe(scan, offset, after);
  // What is left is an entity like `&copy;`, or `...`, `**` or `~~`.
  const endsClause = mark === "..." || CLAUSE_END.test(after) || (mark.length === 2 && before.includes(mark));
  return noteEnd(scan, endsClause ? "likelyEnd" : "possibleEnd", offset);
}

export function scanLink(text: string, hostStart: number, before: string): Scan {
  const none = Infinity;
  const scan: Scanner = {
    text,
    before,
    limit: 0,
    likelyEnd: none,
    possibleEnd: none,
    scriptStart: none,
    inQuery: false,
    open: [],
    hasInnerLink: false,
  };
  MARK.lastIndex = hostStart;
  // `mailto:` and its like have no host.
  if (text[hostStart - 1] !== ":") {
    const hostEnd = hostEndOf(text, hostStart);
    // A browser takes the `\` of `bank.example\@evil.example` for a slash.
    const pathStart = /^(?:[/?#]|\\[@.])/.exec(text.slice(hostEnd, hostEnd + 2))?.[0];
    if (!pathStart) return { ...scan, limit: hostEnd };
    MARK.lastIndex = hostEnd + pathStart.length - 1;
  }
  // The next `https://` ends a scan that has passed a likely end. Links without a scheme need a bound, or many in a row
  // would take quadratic time.
  const reach = text[hostStart - 1] === "/" ? none : MAX_PAST_LIKELY_END;
  let found = MARK.exec(text);
  while (found && found.index <= scan.likelyEnd + reach && pass(scan, found[0], found.index)) found = MARK.exec(text);
  scan.limit = found?.index ?? text.length;
  return scan;
}
