import { FIELDS, type Field, type Item, itemsOf, listOf, settingsOf } from "./items.ts";
import { salvageSettings, type UnreadPart } from "./salvage.ts";
import { DEFAULT_SETTINGS, type ImportedList, type Settings } from "./schema.ts";
import { parseJson } from "./settings-file.ts";

// An administrator's policy is a layer under the user's own settings. The two are stored apart, so that a change of
// policy reaches all that the user has left alone, and the end of a lock brings the user's own value back.

export interface Policy {
  /** The defaults. */
  readonly settings: Settings;
  readonly locked: readonly Field[];
  readonly skipWelcome: boolean;
  readonly unread: readonly UnreadPart[];
}

/** What has become of a policy's items in this browser. */
export interface PolicyState {
  /** The ids of those that the user has deleted or switched back. */
  readonly declined: readonly string[];
  /** Its lists, with their downloads and the rules that the user has turned off. */
  readonly lists: readonly ImportedList[];
}

export interface Layers {
  readonly own: Settings;
  /** Null without an administrator. */
  readonly policy: Policy | null;
  readonly policyState: PolicyState;
}

/** `switches` stands for every switch. */
const fieldsNamed = (name: unknown): Field[] =>
  FIELDS.filter((field) => [field, field.split(".")[0]].includes(`${name}`));

/** Reads what managed storage holds. A bad part costs only itself. */
export function readPolicy(managed: object): Policy | null {
  if (Object.keys(managed).length === 0) return null;
  const { settings = {}, settingsText, locked = [], skipWelcome = false, ...rest } = managed as Record<string, unknown>;
  const salvage = salvageSettings(
    typeof settingsText === "string" ? (parseJson(settingsText) ?? settingsText) : settings,
  );
  const names = [locked].flat();
  const unread: UnreadPart[] = [
    ...salvage.unread.map(({ path, value }) => ({ path: ["settings", ...path], value })),
    ...names.filter((name) => fieldsNamed(name).length === 0).map((value) => ({ path: ["locked"], value })),
    ...(typeof skipWelcome === "boolean" ? [] : [{ path: ["skipWelcome"], value: skipWelcome }]),
    ...Object.entries(rest).map(([name, value]) => ({ path: [name], value })),
  ];
  return { settings: salvage.settings, locked: names.flatMap(fieldsNamed), skipWelcome: skipWelcome === true, unread };
}

export function locks(policy: Policy | null, field: Field | null): boolean {
  return policy?.locked.some((each) => each === field) ?? false;
}

export function settingsInForce({ own, policy, policyState }: Layers): Settings {
  if (!policy) return own;
  const isLocked = ({ field }: Item): boolean => locks(policy, field);
  const given = new Map(
    [...itemsOf(policy.settings)].filter(([id, item]) => isLocked(item) || !policyState.declined.includes(id)),
  );
  const inLists = [...itemsOf({ ...DEFAULT_SETTINGS, lists: policyState.lists })].filter(([id, item]) =>
    item.list ? given.has(item.list) && !isLocked(item) : given.has(id) && listOf(item)?.subscription,
  );
  return settingsOf([...given, ...inLists, ...[...itemsOf(own)].filter(([, item]) => !isLocked(item))]);
}

/** Undoes `settingsInForce` for edited settings. What they say of a locked field is ignored. */
export function intoLayers(edited: Settings, { own, policy, policyState }: Layers): Layers {
  if (!policy) return { own: edited, policy, policyState };
  const [wanted, given, had] = [itemsOf(edited), itemsOf(policy.settings), itemsOf(own)];
  const isLocked = ([, { field }]: [string, Item]): boolean => locks(policy, field);
  const isOwn = (entry: [string, Item]): boolean => {
    const id = entry[1].list ?? entry[0];
    return !isLocked(entry) && (had.has(id) || !given.has(id));
  };
  const declinable = [...given].filter((entry) => !isLocked(entry)).map(([id]) => id);
  return {
    own: settingsOf([...[...wanted].filter(isOwn), ...[...had].filter(isLocked)]),
    policy,
    policyState: {
      declined: [...new Set([...policyState.declined, ...declinable])].filter((id) => !wanted.has(id)),
      lists: settingsOf([...wanted].filter((entry) => !isOwn(entry))).lists,
    },
  };
}
