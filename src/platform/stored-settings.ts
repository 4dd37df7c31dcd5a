import { DEFAULT_SETTINGS, fingerprint, type Salvage, type Settings, salvageSettings } from "../core/settings/index.ts";
import { browser } from "./browser.ts";
import type { UpdateFailure } from "./protocol/settings.ts";

/** Imported lists have a key of their own, so that an edit of the small rest does not write them again. */
const KEYS = ["settings", "lists", "interim"];

/** A newer version's settings are never written to. What the user changes meanwhile stands beside them. */
interface Interim {
  /** The newer settings' fingerprint. Once the newer version has changed them again, they count instead. */
  readonly over: string;
  readonly settings: Settings;
}

export interface StoredSettings extends Salvage {
  /** What is stored, in the shape of an exported file. */
  readonly data: unknown;
}

export async function readStoredSettings(): Promise<StoredSettings> {
  const { settings = { version: 1 }, lists = DEFAULT_SETTINGS.lists, interim } = await browser.storage.local.get(KEYS);
  const isObject = typeof settings === "object" && settings !== null && !Array.isArray(settings);
  const data = { ...(isObject ? settings : { settings }), lists };
  const stored = { ...salvageSettings(data), data };
  const edited = interim as Interim | undefined;
  if (stored.newerVersion === null || edited?.over !== fingerprint(data)) return stored;
  return { ...stored, settings: salvageSettings(edited.settings).settings };
}

export async function loadSettings(): Promise<Settings> {
  return (await readStoredSettings()).settings;
}

/** For the background alone. Pages send it an `editSettings` request. */
export function storeSettings(edited: Settings, before: StoredSettings): Promise<void> {
  if (before.newerVersion !== null) {
    const interim: Interim = { over: fingerprint(before.data), settings: edited };
    return browser.storage.local.set({ interim });
  }
  const { lists, ...settings } = edited;
  const hasSameLists = lists === before.settings.lists && before.unread.length === 0;
  return browser.storage.local.set(hasSameLists ? { settings } : { settings, lists });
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

/** Gives a function that stops listening. */
function onChanged(keys: readonly string[], listener: () => void): () => void {
  const filter = (changes: Record<string, unknown>): void => {
    if (keys.some((key) => key in changes)) listener();
  };
  browser.storage.local.onChanged.addListener(filter);
  return () => browser.storage.local.onChanged.removeListener(filter);
}

export const onSettingsChanged = (listener: () => void): (() => void) => onChanged(KEYS, listener);
export const onUpdateRecordsChanged = (listener: () => void): (() => void) => onChanged(["updates"], listener);
