import * as v from "valibot";
import { ruleSchema, shortText, siteName } from "../engine/index.ts";
import { migrate } from "./migrations.ts";

// The settings file. Its types, its defaults and both its readers come from this schema, so a new field needs no other file.

const SETTINGS_VERSION = 1;

const onByDefault = v.optional(v.boolean(), true);
const offByDefault = v.optional(v.boolean(), false);
const arrayOf = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.readonly());

const switches = v.strictObject({
  /** Clean navigations and clicked links. */
  navigation: onByDefault,
  wrappers: onByDefault,
  /** Clean the copies that the user makes without Plainlink's own commands. */
  copies: onByDefault,
  /** Say where a wrapped or deceptive link goes when the user rests on it. */
  labels: onByDefault,
  addressBar: onByDefault,
  /** Block `<a ping>`. */
  pings: onByDefault,
  badge: onByDefault,
  /** Remove affiliate tags and skip affiliate wrappers. */
  affiliate: offByDefault,
  /** Judge the parameters that no rule lists, in a copy. */
  guesses: onByDefault,
  /** Leave local and private addresses alone. */
  spareLocal: offByDefault,
  /** Clean a link that is pasted into a page. */
  pastes: offByDefault,
  /** Skip mail and scanner wrappers on opening too. */
  mailWrappers: offByDefault,
  /** Share the settings with the user's other machines, through the browser's own sync. */
  sync: offByDefault,
});

/** Where a list's updates come from, and what the next download is compared with. */
const subscription = v.strictObject({
  url: v.pipe(shortText, v.startsWith("https://"), v.url()),
  etag: v.optional(v.string()),
  lastModified: v.optional(v.string()),
  /** Of the text that the rules were read from. */
  length: v.optional(v.number()),
  endsInNewline: v.optional(v.boolean()),
});

const list = v.strictObject({
  /** Unique among the lists. */
  name: shortText,
  rules: v.optional(arrayOf(ruleSchema), []),
  /** The entries that the user turned off, like `remove ref on shop.example`. */
  disabledRules: v.optional(arrayOf(v.string())),
  subscription: v.optional(subscription),
});

export const settingsSchema = v.strictObject({
  version: v.optional(v.literal(SETTINGS_VERSION), SETTINGS_VERSION),
  pausedEverywhere: offByDefault,
  switches: v.optional(switches, {}),
  pausedSites: v.optional(arrayOf(siteName), []),
  /** Work on `listedSites` alone. */
  onlyListedSites: offByDefault,
  listedSites: v.optional(arrayOf(siteName), []),
  /** Names of built-in rules. */
  disabledRules: v.optional(arrayOf(shortText), []),
  ownRules: v.optional(arrayOf(ruleSchema), []),
  lists: v.optional(arrayOf(list), []),
});

export type Settings = Readonly<v.InferOutput<typeof settingsSchema>>;
/** As a program may hold it: imported from JSON, `"all"` is any string, and under `as const` a list is read-only. */
type AsWritten<Value> = Value extends string
  ? Value | (string & {})
  : Value extends number
    ? number
    : { readonly [Key in keyof Value]: AsWritten<Value[Key]> };
/** The exported settings file's JSON, in which any field may be left out. */
export type SettingsInit = AsWritten<v.InferInput<typeof settingsSchema>>;
export type Switches = Readonly<v.InferOutput<typeof switches>>;
export type ImportedList = Readonly<v.InferOutput<typeof list>>;
export type Subscription = Readonly<v.InferOutput<typeof subscription>>;

export const DEFAULT_SETTINGS: Settings = v.parse(settingsSchema, {});

/** The version of settings that a later Plainlink wrote, or else null. */
export function newerVersionOf(data: unknown): number | null {
  const { version } = Object(data) as { version?: unknown };
  return typeof version === "number" && version > SETTINGS_VERSION ? version : null;
}

/** `field` is a dotted path, like `ownRules.2.sites.0`. */
export type SettingsFault = { readonly ok: false; readonly cause: "badField"; readonly field: string };

/** All or nothing, for settings that a program or an edit made. `salvage.ts` reads stored and imported ones. */
export function readSettings(data: unknown): { readonly ok: true; readonly settings: Settings } | SettingsFault {
  const result = v.safeParse(settingsSchema, data, { abortEarly: true });
  if (result.success) return { ok: true, settings: migrate(result.output) };
  return { ok: false, cause: "badField", field: v.getDotPath(result.issues[0]) ?? "" };
}
