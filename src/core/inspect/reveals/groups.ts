import { base64Bytes, bytesToText, decodeText, isWithinLimits, parseQuery, parseUrl } from "../../url/index.ts";
import { jsonMembers, MAX_INSIDE_DEPTH, MAX_INSIDE_ENTRIES, MAX_INSIDE_LENGTH } from "../look-inside.ts";
import type { Group, LinkPart, Value } from "./types.ts";

type PartOf = (where: LinkPart["in"], name: string | null) => LinkPart;

const NESTED_URL = /^(?:[a-z][a-z0-9+.-]{0,30}:\/\/|\/[^?\s]*\?)/i;
const PAIRS = /^[\w.[\]-]+=[^&]*&[\w.[\]-]+=/;
/** Nearly every word is valid base64, so what it decodes to must look like one of these. */
const MEANINGFUL = /\w(?:@|%40)\w|^\{\s*"|^https?:\/\/|^\w+=[^&]*&\w+=|^[\w+/-]{12,}=*$/;
/** `/`, `-` and `_` may be base64's own digits, or separate it from other text as in `/u/c2FyYQ`. Each reading is tried. */
const BASE64_RUNS = [/[\w+/-]{8}[\w+/-]*/g, /[\w+-]{8}[\w+-]*/g, /[a-z0-9+]{8}[a-z0-9+]*/gi];
const HEX_RUN = /(?<![0-9a-f])(?:[2-7][0-9a-f]){8,254}(?![0-9a-f])/gi;

function groupOf(url: URL | null, values: readonly Value[]): Group {
  return { url, values, named: new Map(values.map((value) => [value.name, value] as const).reverse()) };
}

function pairValues(query: string, where: LinkPart["in"], partOf: PartOf): Value[] {
  return parseQuery(query).map((pair) => {
    const name = decodeText(pair.name);
    // In `?sara@example.com` and `?c2FyYQ==`, what looks like a name is the value.
    return pair.value?.replaceAll("=", "")
      ? { part: partOf(where, name), name: name.toLowerCase(), text: decodeText(pair.value) }
      : { part: partOf(where, null), name: "", text: name };
  });
}

function urlGroup(url: URL, partOf: PartOf): Group {
  const fragment = url.hash.slice(1);
  const [, route = "", pairs = ""] = /^([^?=]*\?|[^=]*$)?(.*)$/s.exec(fragment) ?? [];
  const values: Value[] = [
    { part: partOf("path", null), name: "", text: decodeText(url.pathname) },
    ...pairValues(url.search.slice(1), "query", partOf),
    { part: partOf("fragment", null), name: "", text: decodeText(route) },
    ...pairValues(pairs, "fragment", partOf),
  ];
  return groupOf(
    url,
    values.filter(({ text }) => text !== ""),
  );
}

function decodedRuns(text: string): string[] {
  const runs = [...new Set(BASE64_RUNS.flatMap((pattern) => text.match(pattern) ?? []))];
  const hex = (text.match(HEX_RUN) ?? []).map((run) => decodeText(run.replace(/../g, "%$&")));
  // A prefix without a separator shifts the digits, so each of base64's four alignments gets a turn.
  for (let offset = 0; offset < 4; offset++) {
    const decoded = runs.map((run) => bytesToText(base64Bytes(run.slice(offset))));
    const meaningful = [...hex, ...decoded].filter((inner) => MEANINGFUL.test(inner));
    if (meaningful.length > 0) return meaningful;
  }
  return [];
}

function groupInside({ part, name, text }: Value): Group | null {
  if (text.length > MAX_INSIDE_LENGTH) return null;
  const url = NESTED_URL.test(text) && isWithinLimits(text) && parseUrl(text.replace(/^\//, "https://host.invalid/"));
  if (url) return urlGroup(url, () => part);
  const members = jsonMembers(text)?.map(([key, member]) => ({ part, name: key.toLowerCase(), text: member }));
  if (members) return groupOf(null, members);
  if (PAIRS.test(text))
    return groupOf(
      null,
      pairValues(text, part.in, () => part),
    );
  const unescaped = decodeText(text);
  const texts = unescaped === text ? decodedRuns(text) : [unescaped];
  const values = texts.map((inner) => ({ part, name, text: inner }));
  return values.length > 0 ? groupOf(null, values) : null;
}

/** A URL's values, and then those nested in them, to a bounded depth and number. */
export function groupsIn(url: URL, hop: Pick<LinkPart, "hop" | "inWrapper">): Group[] {
  const groups = [urlGroup(url, (where, name) => ({ ...hop, in: where, name }))];
  for (let depth = 0, opened = 0; depth < MAX_INSIDE_DEPTH; depth++) {
    const values = groups.slice(opened).flatMap((group) => group.values);
    opened = groups.length;
    for (const value of values) {
      if (groups.length > MAX_INSIDE_ENTRIES) return groups;
      const inside = groupInside(value);
      if (inside) groups.push(inside);
    }
  }
  return groups;
}
