import {
  fingerprint,
  type Layers,
  type Ledger,
  type PolicyState,
  readPolicy,
  type Settings,
  salvageSettings,
  settingsInForce,
  type UnreadPart,
} from "../core/settings/index.ts";
import { nativeApi } from "./native-api.ts";
import type { SyncStatus, UpdateRecords } from "./protocol/settings.ts";

/**
 * `settings` and `lists` are the user's own. Lists have a key to themselves, so that an edit of the small rest does not
 * write them again. `policy` is a copy of managed storage, which Chromium can take seconds to read.
 */
const KEYS = ["settings", "lists", "policy", "policyState"];

export interface StoredSettings extends Layers {
  /** The user's own over the policy's. */
  readonly settings: Settings;
  /** The user's own as they are stored, in the shape of an exported file, and what could not be read of that. */
  readonly data: unknown;
  readonly unread: readonly UnreadPart[];
}

export async function readStoredSettings(): Promise<StoredSettings> {
  const { settings = {}, lists = [], policy = {}, policyState = {} } = await nativeApi.storage.local.get(KEYS);
  const isObject = typeof settings === "object" && settings !== null && !Array.isArray(settings);
  const data = { ...(isObject ? settings : { settings }), lists };
  const { settings: own, unread } = salvageSettings(data);
  const { declined = [], lists: policyLists = [] } = policyState as Partial<PolicyState>;
  const layers = {
    own,
    policy: readPolicy(Object(policy)),
    policyState: { declined, lists: salvageSettings({ lists: policyLists }).settings.lists },
  };
  return { ...layers, settings: settingsInForce(layers), data, unread };
}

/** What this script has just stored, oldest first, until the browser reports each change back to it. */
let ownWrites: Record<string, unknown>[] = [];

/** For the background alone. Pages send it an `editSettings` request. */
export function storeSettings({ own, policy, policyState }: Layers, before: StoredSettings): Promise<void> {
  const { lists, ...settings } = own;
  const hasSameLists = lists === before.own.lists && before.unread.length === 0;
  const write = { settings, ...(!hasSameLists && { lists }), ...(policy && { policyState }) };
  ownWrites.push(write);
  return nativeApi.storage.local.set(write);
}

type Changes = Record<string, { readonly newValue?: unknown }>;

/** Gives a function that stops listening. */
function onChanged(keys: readonly string[], listener: (changes: Changes) => void): () => void {
  const filter = (changes: Changes): void => {
    if (keys.some((key) => key in changes)) listener(changes);
  };
  nativeApi.storage.local.onChanged.addListener(filter);
  return () => nativeApi.storage.local.onChanged.removeListener(filter);
}

/** Tells of the changes that another script has stored. Chromium runs a second background for private windows. */
export function onSettingsChanged(listener: () => void): () => void {
  return onChanged(KEYS, (changes) => {
    const own = ownWrites.findIndex((write) =>
      Object.entries(changes).every(
        ([key, { newValue }]) => key in write && fingerprint(newValue) === fingerprint(write[key]),
      ),
    );
    // A write that changed nothing is never reported, so whatever came before this change is dropped too.
    ownWrites = own < 0 ? [] : ownWrites.slice(own + 1);
    if (own < 0) listener();
  });
}

/** One key of local storage. */
export interface StoredValue<Value> {
  read(): Promise<Value>;
  /** Does nothing if that is the value already. */
  write(value: Value): Promise<void>;
  onChanged(listener: () => void): () => void;
}

function storedValue<Value>(key: string, initial: Value): StoredValue<Value> {
  const read = async (): Promise<Value> => ((await nativeApi.storage.local.get(key))[key] as Value) ?? initial;
  return {
    read,
    async write(value) {
      if (fingerprint(value) !== fingerprint(await read())) await nativeApi.storage.local.set({ [key]: value });
    },
    onChanged: (listener) => onChanged([key], listener),
  };
}

export const updateRecords: StoredValue<UpdateRecords> = storedValue("updates", {});
export const syncLedger: StoredValue<Ledger> = storedValue("syncLedger", {});
/** Null while the sync is off. */
export const syncStatus: StoredValue<SyncStatus | null> = storedValue<SyncStatus | null>("syncStatus", null);
export const policyCopy: StoredValue<object> = storedValue("policy", {});
