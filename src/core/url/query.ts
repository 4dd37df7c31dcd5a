import { decodeQueryText, encodeQueryText } from "./encoding.ts";
import { format, formatPair, isParameter, parse, type RawPair } from "./parts.ts";

/** Null stands for a bare flag. */
export type QueryValue = string | number | boolean | null;

/** A record, in which a list repeats its name, or pairs in their order. */
export type QueryInit =
  Readonly<Record<string, QueryValue | readonly QueryValue[]>> | Iterable<readonly [name: string, value: QueryValue]>;

export interface Parameter {
  readonly name: string;
  readonly value: string | null;
}

export function decodePairs(pairs: readonly RawPair[] | null): Parameter[] {
  return (pairs ?? []).filter(isParameter).map(({ name, value }) => ({
    name: decodeQueryText(name),
    value: value === null ? null : decodeQueryText(value),
  }));
}

function encodePair(name: string, value: QueryValue): RawPair {
  return { name: encodeQueryText(name), value: value === null ? null : encodeQueryText(String(value)) };
}

export function encodePairs(query: QueryInit): RawPair[] {
  const entries = Symbol.iterator in query ? [...query] : Object.entries(query);
  return entries.flatMap(([name, values]) => [values].flat().map((value) => encodePair(name, value)));
}

/** `{ "a c": 1, "+": 2 }` gives `a+c=1&%2B=2`. */
export function encodeQuery(query: QueryInit): string {
  return encodePairs(query).map(formatPair).join("&");
}

/** Each decoded name once, in order. */
export function paramNames(url: string): string[] {
  return [...new Set(decodePairs(parse(url).query).map(({ name }) => name))];
}

export function paramValues(url: string, name: string): (string | null)[] {
  return decodePairs(parse(url).query).flatMap((pair) => (pair.name === name ? [pair.value] : []));
}

/** The `?` goes with the last pair. */
function editQuery(url: string, edit: (pairs: readonly RawPair[]) => readonly RawPair[]): string {
  const parts = parse(url);
  const query = edit(parts.query ?? []);
  return format({ ...parts, query: query.length > 0 ? query : null });
}

function hasName(pair: RawPair, name: string): boolean {
  return isParameter(pair) && decodeQueryText(pair.name) === name;
}

/** A new pair fills the gap behind a final `?` or `&`. */
export function appendPairs(pairs: readonly RawPair[], added: readonly RawPair[]): RawPair[] {
  const last = pairs.at(-1);
  return [...(last && !isParameter(last) && added.length > 0 ? pairs.slice(0, -1) : pairs), ...added];
}

export function appendParam(url: string, name: string, value: QueryValue): string {
  return editQuery(url, (pairs) => appendPairs(pairs, [encodePair(name, value)]));
}

/** Gives the first pair of that name the value and deletes the others, or appends a pair. */
export function setParam(url: string, name: string, value: QueryValue): string {
  const wanted = encodePair(name, value);
  return editQuery(url, (pairs) => {
    const first = pairs.findIndex((pair) => hasName(pair, name));
    if (first < 0) return appendPairs(pairs, [wanted]);
    return pairs.flatMap((pair, index) => {
      if (index === first) return { name: pair.name, value: wanted.value };
      return hasName(pair, name) ? [] : pair;
    });
  });
}

export function deleteParam(url: string, name: string): string {
  return editQuery(url, (pairs) => pairs.filter((pair) => !hasName(pair, name)));
}

export function keepParams(url: string, names: readonly string[]): string {
  const kept = new Set(names);
  return editQuery(url, (pairs) => pairs.filter((pair) => isParameter(pair) && kept.has(decodeQueryText(pair.name))));
}

export function clearQuery(url: string): string {
  return editQuery(url, () => []);
}

export function replaceQuery(url: string, query: QueryInit): string {
  return editQuery(url, () => encodePairs(query));
}

/** Deletes the pairs that are written exactly so. */
export function deletePairs(url: string, pairs: readonly { readonly text: string }[]): string {
  const texts = new Set(pairs.map(({ text }) => text));
  return texts.size === 0 ? url : editQuery(url, (all) => all.filter((pair) => !texts.has(formatPair(pair))));
}
