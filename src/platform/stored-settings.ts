import { fingerprint, type Salvage, type Settings, salvageSettings } from "../core/settings/index.ts";
import { browser } from "./browser.ts";
import type { UpdateFailure } from "./protocol/settings.ts";

/** Imported lists have a key of their own, so that an edit of the small rest does not write them again. */
const KEYS = ["settings", "lists"];

export interface StoredSettings extends Salvage {
  /** What is stored, in the shape of an exported file. */
  readonly data: unknown;
}

export async function readStoredSettings(): Promise<StoredSettings> {
  const { settings = {}, lists = [] } = await browser.storage.local.get(KEYS);
  const isObject = typeof settings === "object" && settings !== null && !Array.isArray(settings);
  const data = { ...(isObject ? settings : { settings }), lists };
  return { ...salvageSettings(data), data };
}

export async function loadSettings(): Promise<Settings> {
  return (await readStoredSettings()).settings;
}

/** What this script has just stored, oldest first, until the browser reports each change back to it. */
let ownWrites: Record<string, unknown>[] = [];

/** For the background alone. Pages send it an `editSettings` request. */
export function storeSettings({ lists, ...settings }: Settings, before: StoredSettings): Promise<void> {
  const hasSameLists = lists === before.settings.lists && before.unread.length === 0;
  const write = hasSameLists ? { settings } : { settings, lists };
  ownWrites.push(write);
  return browser.storage.local.set(write);
}

/** How a subscription's updates went. It is no setting, so a daily check that finds nothing new changes none. */
export interface UpdateRecord {
  readonly triedAt: number;
  /** When the list was last found to be the current one. */
  readonly currentAt?: number;
  readonly failure?: UpdateFailure | null;
}

/** By the list's address. */
export type UpdateRecords = Readonly<Record<string, UpdateRecord>>;

export async function readUpdateRecords(): Promise<UpdateRecords> {
  return Object((await browser.storage.local.get("updates")).updates);
}

export function storeUpdateRecords(updates: UpdateRecords): Promise<void> {
  return browser.storage.local.set({ updates });
}

type Changes = Record<string, { readonly newValue?: unknown }>;

/** Gives a function that stops listening. */
function onChanged(keys: readonly string[], listener: (changes: Changes) => void): () => void {
  const filter = (changes: Changes): void => {
    if (keys.some((key) => key in changes)) listener(changes);
  };
  browser.storage.local.onChanged.addListener(filter);
  return () => browser.storage.local.onChanged.removeListener(filter);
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

export const onUpdateRecordsChanged = (listener: () => void): (() => void) => onChanged(["updates"], listener);
