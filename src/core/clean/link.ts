/** An http or https URL with the places of its parts. */
export interface Link {
  readonly url: string;
  /** As the browser would send it: lower-case ASCII, and here without a final dot. */
  readonly host: string;
  readonly pathStart: number;
  /** The place of `?`, or `queryEnd` if there is no query. */
  readonly pathEnd: number;
  /** The place of `#`, or the end. */
  readonly queryEnd: number;
}

export interface Pair {
  /** Decoded, unless its escapes are not UTF-8. */
  readonly name: string;
  readonly start: number;
  /** The place of `=`, or `end` for a bare flag. */
  readonly nameEnd: number;
  readonly end: number;
}

const PLAIN_ORIGIN = /https?:\/\/[a-z0-9.-]*[a-z](?=[/?#]|$)/y;
const ANY_ORIGIN = /https?:[/\\]*[^/\\?#]*/iy;

export function parseUrl(text: string): URL | null {
  // Node 20's URL.canParse rejects valid non-ASCII hosts once it is optimised.
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

/** Does not prove that the URL is valid: that costs more than cleaning, so it waits until there is a change. */
export function locate(url: string): Link | null {
  let host: string | undefined;
  let pathStart: number;
  PLAIN_ORIGIN.lastIndex = 0;
  if (PLAIN_ORIGIN.test(url)) {
    pathStart = PLAIN_ORIGIN.lastIndex;
    host = url.slice(url[4] === "s" ? 8 : 7, pathStart);
  } else {
    ANY_ORIGIN.lastIndex = 0;
    if (!ANY_ORIGIN.test(url)) return null;
    pathStart = ANY_ORIGIN.lastIndex;
    host = parseUrl(url.slice(0, pathStart))?.hostname.replace(/\.$/, "");
    if (!host) return null;
  }
  const hash = url.indexOf("#", pathStart);
  const queryEnd = hash < 0 ? url.length : hash;
  const question = url.indexOf("?", pathStart);
  return { url, host, pathStart, pathEnd: question < 0 || question > queryEnd ? queryEnd : question, queryEnd };
}

export function pathOf({ url, pathStart, pathEnd }: Link): string {
  return url.slice(pathStart, pathEnd) || "/";
}

export function percentDecode(text: string): string | null {
  try {
    return decodeURIComponent(text);
  } catch {
    return null;
  }
}

const EQUALS = 61;
const PERCENT = 37;

export function splitPairs(text: string, from: number, to: number): Pair[] {
  const pairs: Pair[] = [];
  for (let start = from; start <= to; ) {
    const ampersand = text.indexOf("&", start);
    const end = ampersand < 0 || ampersand > to ? to : ampersand;
    let nameEnd = start;
    let escaped = false;
    for (; nameEnd < end; nameEnd++) {
      const code = text.charCodeAt(nameEnd);
      if (code === EQUALS) break;
      if (code === PERCENT) escaped = true;
    }
    const written = text.slice(start, nameEnd);
    pairs.push({ name: escaped ? (percentDecode(written) ?? written) : written, start, nameEnd, end });
    start = end + 1;
  }
  return pairs;
}
