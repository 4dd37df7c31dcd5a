import { append } from "../grouping.ts";
import { namedList, unusedName } from "./imported-list.ts";
import { DEFAULT_SETTINGS, type ImportedList, type Settings, type Switches } from "./schema.ts";

// Settings as a set of items. An item is one way in which they differ from the defaults: a flipped switch, a paused site,
// a rule. So merging two settings is the union of their items, and a policy and the sync need no code for each field.

/** A setting's name, as a policy's `locked` writes it. */
export type Field = Exclude<keyof Settings, "version" | "switches"> | `switches.${keyof Switches}`;

/** Like `{ field: "pausedSites", value: "bank.example" }` or `{ field: "switches.pings", value: false }`. */
export interface Item {
  readonly field: Field;
  readonly value: unknown;
  /** For a list's rule that the user has turned off: the id of that list's item. */
  readonly list?: string;
}

/** By id. */
export type Items = ReadonlyMap<string, Item>;

function fieldsOf({ version: _version, switches, ...rest }: Settings): Map<Field, unknown> {
  const named = Object.entries(switches).map(([name, on]) => [`switches.${name}`, on]);
  return new Map([...named, ...Object.entries(rest)] as [Field, unknown][]);
}

const DEFAULTS = fieldsOf(DEFAULT_SETTINGS);
export const FIELDS: readonly Field[] = [...DEFAULTS.keys()];

/** Equal for equal JSON, whatever the order of keys, which storage does not keep. */
export function fingerprint(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([first], [second]) => (first < second ? -1 : 1)))
      : part,
  );
}

/** The 64-bit FNV-1a hash, in base 36. Other machines store these ids, so this must never change. */
function hash(value: unknown): string {
  let state = 0xcbf29ce484222325n;
  for (const character of fingerprint(value))
    state = BigInt.asUintN(64, (state ^ BigInt(character.codePointAt(0) ?? 0)) * 0x100000001b3n);
  return state.toString(36);
}

export const listOf = (item: Item): ImportedList | null =>
  item.field === "lists" && !item.list ? (item.value as ImportedList) : null;

/** A list is the same under another name, and a subscription is the same after an update. */
export function idOf(item: Item): string {
  const list = listOf(item);
  if (!list) return hash([item.field, item.value, item.list]);
  return hash(list.subscription?.url ?? list.rules.map((rule) => ({ ...rule, name: "" })));
}

export function itemsOf(settings: Settings): Items {
  const items = new Map<string, Item>();
  function add(item: Item): string {
    const id = idOf(item);
    items.set(id, item);
    return id;
  }
  for (const [field, value] of fieldsOf({ ...settings, lists: [] })) {
    if (Array.isArray(value)) for (const member of value) add({ field, value: member });
    else if (value !== DEFAULTS.get(field)) add({ field, value });
  }
  for (const { disabledRules = [], ...value } of settings.lists) {
    const list = add({ field: "lists", value });
    for (const rule of disabledRules) add({ field: "lists", value: rule, list });
  }
  return items;
}

/** Where an id comes twice, the last item counts, in the first one's place. */
export function settingsOf(items: Iterable<readonly [id: string, item: Item]>): Settings {
  const all = new Map(items);
  const values = new Map<string, unknown[]>();
  for (const { field, value, list } of all.values()) append(values, list ?? field, value);

  const settings: Record<string, unknown> = { ...DEFAULT_SETTINGS };
  const switches: Record<string, unknown> = {};
  for (const [field, byDefault] of DEFAULTS) {
    const value = Array.isArray(byDefault) ? (values.get(field) ?? []) : (values.get(field)?.[0] ?? byDefault);
    if (field.startsWith("switches.")) switches[field.slice("switches.".length)] = value;
    else settings[field] = value;
  }

  const lists: ImportedList[] = [];
  for (const [id, item] of all) {
    const list = listOf(item);
    if (!list) continue;
    const name = unusedName(list.name, lists);
    const disabledRules = values.get(id) as string[] | undefined;
    lists.push({
      ...list,
      ...(name !== list.name && namedList(name, list.rules)),
      ...(disabledRules && { disabledRules }),
    });
  }
  return { ...settings, switches, lists } as unknown as Settings;
}

/** All that either has. A switch that either has flipped is flipped, and of a list that both have, `own`'s stays. */
export function mergeSettings(own: Settings, other: Settings): Settings {
  const items = itemsOf(own);
  return settingsOf([...items, ...itemsOf(other), ...items]);
}
