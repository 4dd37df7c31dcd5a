import * as v from "valibot";
import { siteName } from "../engine/index.ts";
import { migrate } from "./migrations.ts";
import { DEFAULT_SETTINGS, newerVersionOf, type Settings, settingsSchema } from "./schema.ts";
import { readTypedSite } from "./typed-site.ts";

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

/** The parts of a valibot schema that say what is inside it. */
interface Schema extends v.GenericSchema {
  readonly wrapped?: Schema;
  readonly item?: Schema;
  readonly entries?: Readonly<Record<string, Schema>>;
}

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An object's fields, with defaults for the unread ones. Undefined without a needed one, like a list's name. */
function readFields(
  entries: NonNullable<Schema["entries"]>,
  fields: Fields,
  path: Path,
  unread: UnreadPart[],
): Fields | undefined {
  const isNeededAndBad = ([name, schema]: [string, Schema]): boolean => !schema.wrapped && !v.is(schema, fields[name]);
  if (Object.entries(entries).some(isNeededAndBad)) return undefined;
  const read = new Map<string, unknown>();
  for (const [name, value] of Object.entries(fields))
    read.set(name, readPart(Object.hasOwn(entries, name) ? entries[name] : undefined, value, [...path, name], unread));
  const filled = Object.entries(entries).map(([name, schema]) => [name, read.get(name) ?? v.parse(schema, undefined)]);
  return Object.fromEntries(filled.filter(([, value]) => value !== undefined));
}

/** A rule is read whole or not at all, since a field that we cannot read may narrow it. */
function readValue(schema: Schema, value: unknown, path: Path, unread: UnreadPart[]): unknown {
  const { wrapped, item, entries } = schema;
  if (wrapped) return readValue(wrapped, value, path, unread);
  if (entries) return isObject(value) ? readFields(entries, value, path, unread) : undefined;
  if (item) {
    if (!Array.isArray(value)) return undefined;
    return value
      .map((each, index) => readPart(item, each, [...path, index], unread))
      .filter((each) => each !== undefined);
  }
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  // A file that was edited by hand may spell a site as a person would type it: `https://Shop.example/`.
  return (schema === siteName && typeof value === "string" && readTypedSite(value)) || undefined;
}

/** Gives undefined for a value that it cannot read at all, and adds all that it leaves to `unread`. */
function readPart(schema: Schema | undefined, value: unknown, path: Path, unread: UnreadPart[]): unknown {
  const read = schema && readValue(schema, value, path, unread);
  if (read === undefined) unread.push({ path, value });
  return read;
}

/** Reads stored or imported settings part by part, so that a bad part costs only itself. */
export function salvageSettings(data: unknown): Salvage {
  const unread: UnreadPart[] = [];
  const settings = (readPart(settingsSchema, data, [], unread) ?? DEFAULT_SETTINGS) as Settings;
  return { settings: migrate(settings), unread, newerVersion: newerVersionOf(data) };
}

/** Follows `path` in `edited`. A list may have moved, so `lists.1` leads to the one with the name it had in `original`. */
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
 * `isWhole` is false if a part cannot go back, as when a good value now stands in its field.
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
