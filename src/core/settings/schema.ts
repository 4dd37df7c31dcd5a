import * as v from "valibot";
import { ruleSchema as rule, siteName as site, shortText as text } from "../engine/index.ts";
import { DEFAULT_SETTINGS } from "./defaults.ts";
import type { Settings, Switches } from "./types.ts";

const switches = Object.fromEntries(
  Object.entries(DEFAULT_SETTINGS.switches).map(([name, on]) => [name, v.optional(v.boolean(), on)]),
) as Record<keyof Switches, v.OptionalSchema<v.BooleanSchema<undefined>, boolean>>;

export const SUBSCRIPTION_FIELDS = {
  url: v.pipe(text, v.startsWith("https://"), v.url()),
  etag: v.optional(v.string()),
  lastModified: v.optional(v.string()),
  length: v.optional(v.number()),
  endsInNewline: v.optional(v.boolean()),
};

const list = v.strictObject({
  name: text,
  rules: v.array(rule),
  disabledRules: v.optional(v.array(v.string())),
  subscription: v.optional(v.strictObject(SUBSCRIPTION_FIELDS)),
});

/** A field that is left out takes its default. */
const schema: v.GenericSchema<unknown, Settings> = v.strictObject({
  version: v.literal(1),
  pausedEverywhere: v.optional(v.boolean(), false),
  switches: v.optional(v.strictObject(switches), DEFAULT_SETTINGS.switches),
  pausedSites: v.optional(v.array(site), []),
  onlyListedSites: v.optional(v.boolean(), false),
  listedSites: v.optional(v.array(site), []),
  disabledRules: v.optional(v.array(text), []),
  ownRules: v.optional(v.array(rule), []),
  lists: v.optional(v.array(list), []),
});

export type SettingsFault =
  | { readonly cause: "notSettings" }
  | { readonly cause: "newerVersion"; readonly version: number }
  /** `field` is a dotted path, like `ownRules.2.sites.0`. */
  | { readonly cause: "badField"; readonly field: string };

type SettingsReading = { readonly ok: true; readonly settings: Settings } | ({ readonly ok: false } & SettingsFault);

/** All or nothing, for settings that a program or an edit made. `salvage.ts` reads stored and imported ones. */
export function readSettings(data: unknown): SettingsReading {
  const { version } = Object(data) as { version?: unknown };
  if (typeof version !== "number") return { ok: false, cause: "notSettings" };
  if (version > 1) return { ok: false, cause: "newerVersion", version };
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return { ok: true, settings: result.output };
  return { ok: false, cause: "badField", field: v.getDotPath(result.issues[0]) ?? "" };
}
