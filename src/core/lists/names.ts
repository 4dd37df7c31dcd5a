import type { Names } from "../engine/index.ts";
import { decodeQueryText, percentDecode } from "../url/index.ts";
import { ANY, END, expandRegex, MARKS, RUN, START } from "./expand-regex.ts";
import type { Budget } from "./limits.ts";
import type { Reading } from "./types.ts";

export interface Name {
  readonly text: string;
  readonly isPrefix: boolean;
  /** A pattern that the value must match. */
  readonly value?: string;
}

const MAX_NAME_LENGTH = 1000;
const MAX_VALUE_LENGTH = 100;
/** Each prefix costs Chromium three of its scarce regular expressions. */
const MAX_PREFIXES = 4;
const OPEN_END = new RegExp(`(?:${ANY}${END}?|${RUN})+$`);

function nameOf(written: string, isPrefix: boolean): Name[] {
  if (!written || written.length > MAX_NAME_LENGTH || MARKS.test(written) || /[=&]/.test(written)) return [];
  return [{ text: percentDecode(written) ?? written, isPrefix }];
}

/** The pattern for what follows a `=`. Null for any value, and undefined if no pattern can say it. */
export function readValue(marked: string): string | null | undefined {
  const written = marked.endsWith(END) ? marked.slice(0, -1) : marked + ANY;
  const pieces = written.split(ANY).map(decodeQueryText);
  if (written.length > MAX_VALUE_LENGTH || pieces.some((piece) => MARKS.test(piece) || /[&*{]/.test(piece)))
    return undefined;
  const pattern = pieces.join("*").replace(/\*+/g, "*");
  return pattern === "*" ? null : pattern || undefined;
}

function readBranches(source: string, budget: Budget, readBranch: (branch: string) => Reading<Name>): Reading<Name> {
  const readings = expandRegex(source, budget)?.map(readBranch) ?? [];
  const names = readings.flatMap(({ items }) => items);
  const params = names.filter(({ isPrefix }) => !isPrefix);
  const items = names.length - params.length > MAX_PREFIXES ? params : names;
  const isWhole = items.length > 0 && items.length === readings.length && !readings.some(({ loss }) => loss);
  return { items, loss: isWhole ? undefined : "namePattern" };
}

export function readLiteralName(written: string): Reading<Name> {
  const items = nameOf(written, false);
  return { items, loss: items.length > 0 ? undefined : "namePattern" };
}

/** ClearURLs matches its expression against the whole name. `ga_[a-z]+` is no prefix: it spares `ga_1`. */
export function readWholeNames(source: string, budget: Budget): Reading<Name> {
  return readBranches(source, budget, (branch) => {
    const name = branch.replace(new RegExp(`^${START}|${END}$`, "g"), "");
    return { items: name.endsWith(ANY) ? nameOf(name.slice(0, -1), true) : nameOf(name, false) };
  });
}

/** A filter list searches the text `name=value` for its expression, so `/^utm_/` is a prefix and `/^ref=/` a name. */
export function readSearchedNames(source: string, budget: Budget): Reading<Name> {
  return readBranches(source, budget, (branch) => {
    const anchored = branch.startsWith(START);
    const text = branch.slice(Number(anchored)).replace(OPEN_END, "");
    const loss = anchored ? undefined : "namePattern";
    const equals = text.indexOf("=");
    if (equals >= 0) {
      const value = readValue(branch.slice(Number(anchored) + equals + 1).replace(OPEN_END, ""));
      const names = value === undefined ? [] : nameOf(text.slice(0, equals), false);
      return { items: names.map((name) => (value ? { ...name, value } : name)), loss };
    }
    // `/spm/` matches every name that holds `spm`. Only `spm` itself is taken, which its author surely meant.
    return { items: nameOf(text, anchored || text.endsWith("_")), loss };
  });
}

export function toNames(names: readonly Name[]): Names {
  const textsOf = (isPrefix: boolean): string[] =>
    [...new Set(names.filter((name) => name.isPrefix === isPrefix).map(({ text }) => text))].sort();
  const params = textsOf(false);
  const prefixes = textsOf(true);
  return { ...(params.length > 0 && { params }), ...(prefixes.length > 0 && { prefixes }) };
}
