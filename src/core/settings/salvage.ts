import * as v from "valibot";
import { ruleSchema as rule, siteName as site, shortText as text } from "../engine/index.ts";
import { DEFAULT_SETTINGS } from "./defaults.ts";
import { SUBSCRIPTION_FIELDS } from "./schema.ts";
import { readTypedSite } from "./typed-site.ts";
import type { Settings } from "./types.ts";

type Path = readonly (string | number)[];
type Fields = Record<string, unknown>;

/** A field or an item that is damaged, or that only a newer version knows. */
export interface UnreadPart {
  readonly path: Path;
  readonly value: unknown;
}

export interface Salvage {
  /** All that could be read, with the defaults for the rest. */
  readonly settings: Settings;
  readonly unread: readonly UnreadPart[];
  /** The format's version, if it is above ours. */
  readonly newerVersion: number | null;
}

/** Gives undefined for a value that it cannot read at all, and adds to `unread` what it leaves of one that it can. */
type Reader = (value: unknown, path: Path, unread: UnreadPart[]) => unknown;

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function readPart(reader: Reader | undefined, value: unknown, path: Path, unread: UnreadPart[]): unknown {
  const read = reader?.(value, path, unread);
  if (read === undefined) unread.push({ path, value });
  return read;
}

function whole(schema: v.GenericSchema): Reader {
  return (value) => {
    const result = v.safeParse(schema, value, { abortEarly: true });
    return result.success ? result.output : undefined;
  };
}

function arrayOf(reader: Reader): Reader {
  return (value, path, unread) =>
    Array.isArray(value)
      ? value
          .map((item, index) => readPart(reader, item, [...path, index], unread))
          .filter((item) => item !== undefined)
      : undefined;
}

/** Without its `key` field, the object is of no use. */
function objectOf(readers: Readonly<Record<string, Reader>>, defaults: object, key?: string): Reader {
  return (value, path, unread) => {
    if (!isObject(value) || (key && readers[key]?.(value[key], path, []) === undefined)) return undefined;
    const fields = Object.entries(value).flatMap(([name, field]) => {
      const read = readPart(Object.hasOwn(readers, name) ? readers[name] : undefined, field, [...path, name], unread);
      return read === undefined ? [] : [[name, read]];
    });
    return { ...defaults, ...Object.fromEntries(fields) };
  };
}

function readersFor<Value>(
  fields: Readonly<Record<string, Value>>,
  toReader: (value: Value) => Reader,
): Record<string, Reader> {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, toReader(value)]));
}

const flag = whole(v.boolean());
const rules = arrayOf(whole(rule));
/** A file that was edited by hand may spell a site as a person would type it. */
const sites = arrayOf((value) =>
  v.is(site, value) ? value : (typeof value === "string" && readTypedSite(value)) || undefined,
);
const list = objectOf(
  {
    name: whole(text),
    rules,
    disabledRules: arrayOf(whole(v.string())),
    subscription: objectOf(readersFor<v.GenericSchema>(SUBSCRIPTION_FIELDS, whole), {}, "url"),
  },
  { rules: [] },
  "name",
);
const READERS: Readonly<Record<keyof Settings, Reader>> = {
  version: (value) => (typeof value === "number" && value >= 1 ? 1 : undefined),
  pausedEverywhere: flag,
  switches: objectOf(
    readersFor({ ...DEFAULT_SETTINGS.switches }, () => flag),
    DEFAULT_SETTINGS.switches,
  ),
  pausedSites: sites,
  onlyListedSites: flag,
  listedSites: sites,
  disabledRules: arrayOf(whole(text)),
  ownRules: rules,
  lists: arrayOf(list),
};

/** Reads stored or imported settings part by part, so that a bad part costs only itself. */
export function salvageSettings(data: unknown): Salvage {
  const unread: UnreadPart[] = [];
  const settings = (readPart(objectOf(READERS, DEFAULT_SETTINGS), data, [], unread) ?? DEFAULT_SETTINGS) as Settings;
  const { version } = Object(data) as Fields;
  return { settings, unread, newerVersion: typeof version === "number" && version > 1 ? version : null };
}

/** In `edited`, the counterpart of what `path` leads to in `original`. A list is known by its name, as it may have moved. */
function counterpart(edited: unknown, original: unknown, [step, ...rest]: Path): unknown {
  if (step === undefined || edited === undefined) return edited;
  const next = (original as Fields)[step];
  const match = Array.isArray(edited)
    ? edited.find(({ name }) => name === (next as Fields).name)
    : (edited as Fields)[step];
  return counterpart(match, next, rest);
}

/**
 * Edited settings, with the unread parts of the original data put back.
 * `isWhole` is false if a part has no place left, as when a good value now stands in its field.
 */
export function withUnreadParts(
  settings: Settings,
  original: unknown,
  unread: readonly UnreadPart[],
): { readonly data: Settings; readonly isWhole: boolean } {
  if (unread.length === 0) return { data: settings, isWhole: true };
  const data = JSON.parse(JSON.stringify(settings)) as Settings;
  let isWhole = true;
  for (const { path, value } of unread) {
    const parent = counterpart(data, original, path.slice(0, -1));
    const name = path.at(-1);
    if (Array.isArray(parent)) parent.push(value);
    else if (isObject(parent) && name !== undefined && !(name in parent)) parent[name] = value;
    else isWhole = false;
  }
  return { data, isWhole };
}
