import * as v from "valibot";
import type { Settings } from "./types.ts";

const text = v.pipe(v.string(), v.minLength(1), v.maxLength(1000));
const texts = v.array(text);
const filled = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.minLength(1));
/** Chromium refuses a whole rule set for one domain or path that is not plain ASCII. */
const site = v.pipe(text, v.regex(/^(?:[a-z0-9_-]+(?:\.[a-z0-9_-]+)*(?:\.\*)?|\[[0-9a-f:]+\])$/));
const path = v.pipe(text, v.regex(/^[/*][!-~]*$/), v.excludes("?"), v.excludes("#"));

const names = { params: v.optional(texts), prefixes: v.optional(texts) };
const described = {
  name: v.string(),
  about: v.string(),
  sites: v.optional(filled(site)),
  exceptSites: v.optional(filled(site)),
  paths: v.optional(filled(path)),
};
const encoding = {
  skip: v.optional(text),
  decode: v.optional(v.array(v.picklist(["percent", "base64", "json", "amp", "disqus", "proofpoint2", "proofpoint3"]))),
  scheme: v.optional(v.picklist(["http://", "https://"])),
};

const removeRule = v.strictObject({
  ...described,
  ...names,
  anyCase: v.optional(v.boolean()),
  lastSegment: v.optional(text),
  kind: v.optional(v.picklist(["recipient", "affiliate"])),
});
const keepRule = v.strictObject({
  ...described,
  keep: v.union([v.picklist(["all", "recipient"]), v.strictObject(names)]),
  when: v.optional(filled(text)),
});
const wrapperRule = v.strictObject({
  ...described,
  unwrap: v.variant("in", [
    v.strictObject({ in: v.literal("param"), names: filled(text), ...encoding }),
    v.strictObject({ in: v.literal("query"), ...encoding }),
    v.strictObject({ in: v.literal("segment"), index: v.pipe(v.number(), v.integer()), ...encoding }),
    v.strictObject({ in: v.literal("rest"), after: text, ...encoding }),
  ]),
  kind: v.optional(v.picklist(["mail", "affiliate"])),
});
// Choosing the shape first lets a fault name its field, which a union would not.
const rule = v.lazy((input) => {
  const fields = Object(input);
  if ("keep" in fields) return keepRule;
  return "unwrap" in fields ? wrapperRule : removeRule;
});

const on = v.boolean();
const schema: v.GenericSchema<unknown, Settings> = v.strictObject({
  version: v.literal(1),
  pausedEverywhere: on,
  switches: v.strictObject({
    navigation: on,
    wrappers: on,
    copies: on,
    addressBar: on,
    pings: on,
    badge: on,
    affiliate: on,
  }),
  pausedSites: v.array(site),
  onlyListedSites: on,
  listedSites: v.array(site),
  disabledRules: texts,
  ownRules: v.array(rule),
  lists: v.array(v.strictObject({ name: text, rules: v.array(rule) })),
});

export type SettingsFault =
  | { readonly cause: "notSettings" }
  | { readonly cause: "newerVersion"; readonly version: number }
  /** `field` is a dotted path, like `ownRules.2.sites.0`. */
  | { readonly cause: "badField"; readonly field: string };

export type SettingsReading =
  { readonly ok: true; readonly settings: Settings } | ({ readonly ok: false } & SettingsFault);

/** The one gate for stored, imported and edited settings. A new version's migration belongs here. */
export function readSettings(data: unknown): SettingsReading {
  const { version } = Object(data) as { version?: unknown };
  if (typeof version !== "number") return { ok: false, cause: "notSettings" };
  if (version > 1) return { ok: false, cause: "newerVersion", version };
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return { ok: true, settings: result.output };
  return { ok: false, cause: "badField", field: v.getDotPath(result.issues[0]) ?? "" };
}
