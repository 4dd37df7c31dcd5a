import { settingsSchema } from "../../src/core/settings/schema.ts";

// Chromium's schema for managed storage, made from the settings' own. Chromium drops each field that the schema lacks,
// and withholds all of `settings` for one value of another type. So this gives every field, and nothing but its type.

/** The parts of a valibot schema that say what is inside it. */
interface Schema {
  readonly type: string;
  readonly wrapped?: Schema;
  readonly item?: Schema;
  readonly entries?: Record<string, Schema>;
  readonly options?: Schema[];
  readonly literal?: unknown;
  getter?(input: object): Schema;
}

const TEXTS = { type: "array", items: { type: "string" } };

/** A misspelt `sites` must reach Plainlink, which leaves that rule out. Without the field, it would hold everywhere. */
const MISSPELT_SCOPE = { "(?i)site|host|domain|path|when|value": TEXTS };

/** One value has one type there, so a choice of objects becomes one object, and `keep: "all"` cannot be said. */
function objectOf(choices: readonly Schema[]): object {
  const entries = choices.flatMap((choice) => Object.entries(choice.entries ?? {}));
  return { type: "object", properties: Object.fromEntries(entries.map(([name, entry]) => [name, convert(entry)])) };
}

function convert(schema: Schema): object {
  const { type, wrapped, item, entries, options = [], literal, getter } = schema;
  if (wrapped) return convert(wrapped);
  if (item) return { type: "array", items: convert(item) };
  if (entries) return objectOf([schema]);
  if (getter) {
    const kinds = ["params", "keep", "only", "hides", "unwrap"].map((field) => getter({ [field]: true }));
    return { ...objectOf(kinds), patternProperties: MISSPELT_SCOPE };
  }
  if (type === "union" || type === "variant") return objectOf(options);
  if (type === "literal") return { type: typeof literal };
  return { type: type === "picklist" ? "string" : type };
}

export const POLICY_SCHEMA = {
  type: "object",
  properties: {
    settings: { title: "The default settings", ...convert(settingsSchema as unknown as Schema) },
    settingsText: { title: "An exported settings file as one text, in place of settings", type: "string" },
    locked: { title: "The settings that users cannot change, like pausedSites or switches.pings", ...TEXTS },
    skipWelcome: { title: "Do not open the welcome page after the install", type: "boolean" },
  },
};
