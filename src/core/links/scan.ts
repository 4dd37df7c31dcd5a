import { CLOSERS, ESCAPED_AMPERSAND, GLUED_SCRIPT } from "./characters.ts";
import { hostEndOf } from "./host-end.ts";

/** Everything at which a link may end. Plain URL characters are skipped. */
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

/** The places at which a link may end. Infinity stands for none. A later `&name=` shows that it went on past them. */
export interface Scan {
  /** Nothing behind this can be the link's. */
  limit: number;
  /** Punctuation that is prose far more often than it is part of a link. */
  stop: number;
  /** A sign that links and prose both use, like the comma of `a,b`. */
  sign: number;
  /** The first letter of a script that needs no space before it. */
  script: number;
  inQuery: boolean;
  readonly open: { readonly closer: string; readonly place: number }[];
}

/** A scan in progress. `before` is the end of the line before the link. */
interface Scanner extends Scan {
  readonly text: string;
  readonly before: string;
  hasInnerLink: boolean;
}

function note(scan: Scan, kind: "stop" | "sign" | "script", place: number): true {
  scan[kind] = Math.min(scan[kind], place);
  return true;
}

function goOn(scan: Scan): true {
  scan.stop = scan.sign = scan.script = Infinity;
  return true;
}

/** A value is rarely empty, so what stands right behind `=` may be its start. */
function noteStop(scan: Scanner, place: number): true {
  return note(scan, scan.text[place - 1] === "=" ? "sign" : "stop", place);
}

function passSeparator(scan: Scanner, mark: string, place: number): boolean {
  // A second query belongs to an address in the next cell or sentence.
  if (mark === "?" && scan.inQuery && Math.min(scan.stop, scan.sign, scan.script) < place) return true;
  const startsQuery = mark === "?" && !scan.inQuery;
  scan.inQuery ||= mark === "?" || mark === "#";
  PAIR_NAME.lastIndex = place + mark.length;
  // A question may lack the space behind its mark.
  const mayEndQuestion = startsQuery && !/^\S*%/.test(scan.text.slice(place, place + AHEAD));
  if (!PAIR_NAME.test(scan.text)) return !mayEndQuestion || note(scan, "sign", place);
  MARK.lastIndex = PAIR_NAME.lastIndex;
  return goOn(scan);
}

/** A link inside a link, as in `?next=https://…`, follows one of the URL's own signs. */
function passInnerLink(scan: Scanner, place: number): boolean {
  const lead = scan.text.slice(place - 3, place);
  // A value may be a list of links, as in `?urls=https://a.example,https://b.example`.
  if (scan.hasInnerLink && scan.stop > place && lead.endsWith(",")) return true;
  if (scan.stop < place || scan.open.length > 0 || !/(?:[=/?#:+*_-]|%[0-9a-f]{2})$/i.test(lead)) return false;
  scan.hasInnerLink = scan.inQuery;
  return !scan.inQuery || /[=/?#]$/.test(lead) || note(scan, "sign", place - 1);
}

function passCloser(scan: Scanner, closer: string, place: number, after: string): boolean {
  if (scan.open.at(-1)?.closer === closer) return Boolean(scan.open.pop());
  const opener = "([{".charAt(")]}".indexOf(closer));
  if (scan.before.lastIndexOf(opener) > scan.before.lastIndexOf(closer)) return false;
  return note(scan, CLAUSE_END.test(after) ? "stop" : "sign", place);
}

function passCellSign(scan: Scanner, sign: string, place: number, after: string): boolean {
  const { text, before } = scan;
  // Proofpoint closes its target with `__;`.
  if (text.startsWith("__;", place - 2)) return goOn(scan);
  if (ADDRESS.test(after)) return false;
  // A wiki's template has `|url=…|title=…`, and Slack has `<link|label>`.
  const inMarkup =
    sign === "|" &&
    (/\| ?[\w-]+ ?= ?$/.test(before) || (before.endsWith("<") && scan.sign > place && /^[^|>]*(?:>|$)/.test(after)));
  return note(scan, before.endsWith(sign) || inMarkup ? "stop" : "sign", place);
}

function passNonAscii(scan: Scanner, mark: string, place: number, after: string): boolean {
  if (LETTER.test(mark)) {
    const changesScript = /[a-z]/i.test(scan.text.charAt(place - 1)) && !/[\p{sc=Latn}\p{M}]/u.test(mark);
    return !(changesScript || GLUED_SCRIPT.test(mark)) || note(scan, "script", place);
  }
  if (TIGHT_PUNCTUATION.test(mark) || (mark === "’" && /^s\b/.test(after))) return noteStop(scan, place);
  const next = /^\ufe0f?([\p{L}\p{N}_%+-])/u.exec(after)?.[1];
  // A closing quote or an emoji has the next word right behind it in Chinese.
  const joinsWords = next !== undefined && (GLUED_SCRIPT.test(mark) || !GLUED_SCRIPT.test(next));
  const isOwnEmoji = scan.text[place - 1] === "/" && /\p{Extended_Pictographic}/u.test(mark);
  return joinsWords || isOwnEmoji ? note(scan, "sign", place) : noteStop(scan, place);
}

function passApostrophe(scan: Scanner, place: number, after: string): boolean {
  // No word of prose goes on like the one in `mother's_day`.
  if (/^\p{L}+[_+%][\p{L}\p{N}]/u.test(after)) return true;
  if (scan.open.length > 0 || /^[\p{L}\p{N}_%-]/u.test(after)) return note(scan, "sign", place);
  return !scan.before.endsWith("'") && note(scan, CLAUSE_END.test(after) ? "stop" : "sign", place);
}

/** As in `?filter={"a":1}`. Quotes around the whole link come first, since they may close an attribute or a cell. */
function isInJsonValue({ text, before, open: [outermost] }: Scanner, place: number): boolean {
  return (
    outermost !== undefined &&
    !before.endsWith('"') &&
    /^=[[{]+"/.test(text.slice(outermost.place - 1, Math.min(place + 1, outermost.place + 5)))
  );
}

/** Gives false if the link cannot go past this mark. */
function pass(scan: Scanner, mark: string, place: number): boolean {
  if (SEPARATOR.test(mark)) return passSeparator(scan, mark, place);
  // Links that have been through TeX have a backslash before each escape, as in `/Gr\%C3\%B6bner`.
  const isOwnSign = mark === '"' ? isInJsonValue(scan, place) : mark === "\\" && scan.text[place + 1] === "%";
  if (isOwnSign) return note(scan, "sign", place);
  if (HARD_END.test(mark)) return false;
  if (mark.endsWith("//")) return passInnerLink(scan, place);
  const { text, before } = scan;
  const after = text.slice(place + mark.length, place + AHEAD);
  if (")]}".includes(mark)) return passCloser(scan, mark, place, after);
  if (",;|".includes(mark)) return passCellSign(scan, mark, place, after);
  if (mark > "\x7f") return passNonAscii(scan, mark, place, after);
  const closer = CLOSERS[mark];
  if (closer) {
    scan.open.push({ closer, place });
    return /[=_+-]/.test(text.charAt(place - 1)) || note(scan, "sign", place);
  }
  if (mark === "'") return passApostrophe(scan, place, after);
  // An entity, an ellipsis or the mark of bold or struck text is left.
  const endsClause = mark === "..." || CLAUSE_END.test(after) || (mark.length === 2 && before.includes(mark));
  return note(scan, endsClause ? "stop" : "sign", place);
}

export function scanLink(text: string, hostStart: number, before: string): Scan {
  const none = Infinity;
  const scan: Scanner = {
    text,
    before,
    limit: 0,
    stop: none,
    sign: none,
    script: none,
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
  let found = MARK.exec(text);
  while (found && pass(scan, found[0], found.index)) found = MARK.exec(text);
  scan.limit = found?.index ?? text.length;
  return scan;
}
