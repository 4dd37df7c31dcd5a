import { percentDecode } from "./encoding.ts";
import { codeAt, indexOf } from "./strings.ts";

// The one splitter. It finds offsets and makes few strings, because the engine runs it on every tracked URL.

/** Where a browser would split a URL that has no white space around it. */
export interface Offsets {
  /** The offset of the scheme's `:`, or -1. */
  readonly schemeEnd: number;
  /** Behind the slashes, or -1 if there is no authority. */
  readonly authorityStart: number;
  readonly pathStart: number;
  /** The offset of `?`, or `queryEnd` if there is no query. */
  readonly pathEnd: number;
  /** The offset of `#`, or the end. */
  readonly queryEnd: number;
  /** It starts like `https://shop.example/`, so its host can be used without asking the platform's parser. */
  readonly isPlain: boolean;
}

export interface Pair {
  /** Decoded, unless its escapes are not UTF-8. */
  readonly name: string;
  readonly start: number;
  /** The offset of `=`, or `end` for a bare flag. */
  readonly nameEnd: number;
  readonly end: number;
}

/** Leaves out `xn--…`, which may be invalid punycode, and `1.2.3.4` or `a.0x1`, which are read as IP addresses. */
const PLAIN_ORIGIN = /https?:\/\/(?:[a-z0-9]+[.-])+[a-z]+(?=[/?#]|$)/y;
const SCHEME = /^[a-z][a-z0-9+.-]*(?=:)/i;
const ALWAYS_HAS_HOST = /^(?:https?|wss?|ftp)$/i;

const EQUALS = 61;
const PERCENT = 37;
const LOWER_S = 115;

function authorityPattern(scheme: string): RegExp {
  if (ALWAYS_HAS_HOST.test(scheme)) return /^([/\\]*)[^/\\?#]*/;
  return scheme.toLowerCase() === "file" ? /^([/\\]{2})[^/\\?#]*/ : /^(\/\/)[^/?#]*/;
}

export function splitUrl(url: string): Offsets {
  let schemeEnd: number;
  let authorityStart: number;
  let pathStart: number;
  PLAIN_ORIGIN.lastIndex = 0;
  const isPlain = PLAIN_ORIGIN.test(url);
  if (isPlain) {
    schemeEnd = codeAt(url, 4) === LOWER_S ? 5 : 4;
    authorityStart = schemeEnd + 3;
    pathStart = PLAIN_ORIGIN.lastIndex;
  } else {
    const scheme = SCHEME.exec(url)?.[0] ?? "";
    schemeEnd = scheme ? scheme.length : -1;
    const [authority = "", slashes] = authorityPattern(scheme).exec(url.slice(schemeEnd + 1)) ?? [];
    authorityStart = slashes === undefined ? -1 : schemeEnd + 1 + slashes.length;
    pathStart = schemeEnd + 1 + authority.length;
  }
  const hash = indexOf(url, "#", pathStart);
  const queryEnd = hash < 0 ? url.length : hash;
  const question = indexOf(url, "?", pathStart);
  const pathEnd = question < 0 || question > queryEnd ? queryEnd : question;
  return { schemeEnd, authorityStart, pathStart, pathEnd, queryEnd, isPlain };
}

export function splitPairs(text: string, from: number, to: number): Pair[] {
  const pairs: Pair[] = [];
  for (let start = from; start <= to; ) {
    const ampersand = indexOf(text, "&", start);
    const end = ampersand < 0 || ampersand > to ? to : ampersand;
    let nameEnd = start;
    let isEscaped = false;
    for (; nameEnd < end; nameEnd++) {
      const code = codeAt(text, nameEnd);
      if (code === EQUALS) break;
      if (code === PERCENT) isEscaped = true;
    }
    const written = text.slice(start, nameEnd);
    // V8 does not inline push() here.
    pairs[pairs.length] = { name: isEscaped ? (percentDecode(written) ?? written) : written, start, nameEnd, end };
    start = end + 1;
  }
  return pairs;
}
