import { decodeBase64, decodePairs, decodeText, parse, parseQuery, parseUrl, type RawPair } from "../url/index.ts";

function isJsonContainer(text: string): boolean {
  if (!/^\s*[[{]/.test(text)) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * The members of a JSON object or array, or null for any other text.
 * They are cut from the text, because parsing would round a 19-digit id and drop a repeated key.
 */
export function jsonMembers(json: string): [name: string, value: string][] | null {
  if (!isJsonContainer(json)) return null;
  const members: [string, string][] = [];
  const unquote = (text: string): string => (text.startsWith('"') ? JSON.parse(text) : text);
  let name: string | null = null;
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of json.matchAll(/"(?:[^"\\]|\\.)*"|[[\]{},:]/g)) {
    const closes = token === "]" || token === "}";
    if ((token === "[" || token === "{") && depth++ === 0) start = index + 1;
    if (depth === 1 && (closes || token === "," || token === ":")) {
      const text = json.slice(start, index).trim();
      if (token === ":") name = unquote(text);
      else if (text) members.push([name ?? String(members.length), unquote(text)]);
      start = index + 1;
    }
    if (closes) depth--;
  }
  return members;
}

export type InsideKind = "url" | "query" | "json" | "jwt" | "base64" | "timestamp" | "encoded";

export interface Entry {
  /** Null for the one thing that a decoding gives. */
  readonly name: string | null;
  readonly value: string;
  readonly inside: Inside | null;
}

export interface Inside {
  readonly kind: InsideKind;
  readonly entries: readonly Entry[];
  /** Entries that were left out to keep the tree small. */
  readonly omitted: number;
}

type Pair = readonly [name: string | null, value: string];
type Reader = (value: string) => readonly Pair[] | null;

export const MAX_INSIDE_LENGTH = 65_536;
export const MAX_INSIDE_DEPTH = 6;
export const MAX_INSIDE_ENTRIES = 200;
/** From 2005 to 2039. Numbers outside are more likely ids. */
const PLAUSIBLE_TIME = { from: Date.UTC(2005, 0), to: Date.UTC(2040, 0) };

const asPairs = (query: readonly RawPair[] | null): Pair[] =>
  decodePairs(query).map(({ name, value }) => [name, value ?? ""]);

const readUrl: Reader = (value) =>
  /^(?:[a-z][a-z0-9+.-]*:\/\/|mailto:)/i.test(value) && parseUrl(value) ? asPairs(parse(value).query) : null;

/** Pairs on their own, as in a fragment, or behind a route like `/inbox?id=7`. */
const readQuery: Reader = (value) => {
  if (/^!?\/[^?\s]*\?[^=]+=/.test(value)) return asPairs(parse(value).query);
  return /^[\w.[\]-]+=[^&]*&[\w.[\]-]+=/.test(value) ? asPairs(parseQuery(value)) : null;
};

const readJwt: Reader = (value) => {
  if (!/^eyJ[\w-]+\.[\w-]+\.[\w-]*$/.test(value)) return null;
  const [header, payload] = value.split(".", 2).map(decodeBase64);
  if (!header || !payload || !jsonMembers(header)) return null;
  return Object.entries({ header, payload });
};

const readTimestamp: Reader = (value) => {
  if (!/^\d{10}(?:\d{3}|\.\d{1,6})?$/.test(value)) return null;
  const time = /^\d{13}$/.test(value) ? Number(value) : Number(value) * 1000;
  if (time < PLAUSIBLE_TIME.from || time >= PLAUSIBLE_TIME.to) return null;
  return [[null, new Date(time).toISOString().replace(".000", "")]];
};

const readEncoded: Reader = (value) => {
  const decoded = decodeText(value);
  return decoded === value ? null : [[null, decoded]];
};

const readBase64: Reader = (value) => {
  // Decoding the query has turned each `+` into a space.
  const text = /^[\w+/ -]{6,}={0,2}$/.test(value) && value.length >= 8 && decodeBase64(value.replaceAll(" ", "+"));
  if (!text || /[^\P{C}\t\n\r\u200c\u200d]/u.test(text)) return null;
  // Many words and ids happen to be valid base64. What they give is short and full of odd signs.
  const readable =
    text.length >= 16 || /^[\w .,:=@/!?-]+$/.test(text) || /^[^!-~]{3,}$/.test(text) || jsonMembers(text);
  return readable ? [[null, text]] : null;
};

/** In order: a URL or JSON may hold escapes without being encoded twice. */
const READERS: Readonly<Record<InsideKind, Reader>> = {
  url: readUrl,
  json: jsonMembers,
  jwt: readJwt,
  timestamp: readTimestamp,
  query: readQuery,
  encoded: readEncoded,
  base64: readBase64,
};

function open(value: string, depthLeft: number, budget: { entries: number }): Inside | null {
  if (depthLeft === 0 || budget.entries === 0 || value.length > MAX_INSIDE_LENGTH) return null;
  for (const [kind, read] of Object.entries(READERS) as [InsideKind, Reader][]) {
    const pairs = read(value);
    if (!pairs) continue;
    const taken = pairs.slice(0, budget.entries);
    budget.entries -= taken.length;
    const entries = taken.map(([name, text]) => ({ name, value: text, inside: open(text, depthLeft - 1, budget) }));
    return { kind, entries, omitted: pairs.length - taken.length };
  }
  return null;
}

/** What a decoded value holds, as a tree of bounded depth and size. Null if it is plain text. */
export function lookInside(value: string): Inside | null {
  return open(value, MAX_INSIDE_DEPTH, { entries: MAX_INSIDE_ENTRIES });
}
