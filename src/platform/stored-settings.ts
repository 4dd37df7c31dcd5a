import { DEFAULT_SETTINGS } from "../core/settings/defaults.ts";
import { readSettings, type SettingsReading } from "../core/settings/schema.ts";
import type { Settings } from "../core/settings/types.ts";
import { browser } from "./browser.ts";

/** Imported lists have a key of their own, so that a page load reads only the small rest. */
export const SETTINGS_KEYS = ["settings", "lists"];

export async function readStoredSettings(): Promise<{ stored: Record<string, unknown>; reading: SettingsReading }> {
  const stored = await browser.storage.local.get(SETTINGS_KEYS);
  const { settings = DEFAULT_SETTINGS, lists = [] } = stored;
  return { stored, reading: readSettings({ ...Object(settings), lists }) };
}

/** Gives the defaults while the stored settings are damaged. */
export async function loadSettings(): Promise<Settings> {
  const { reading } = await readStoredSettings();
  return reading.ok ? reading.settings : DEFAULT_SETTINGS;
}

/** For the background alone. Pages send it an `editSettings` request. */
export function storeSettings({ lists, ...settings }: Settings): Promise<void> {
  return browser.storage.local.set({ settings, lists });
}

/** Gives a function that stops listening. */
export function onSettingsChanged(listener: () => void): () => void {
  const filter = (changes: Record<string, unknown>): void => {
    if (SETTINGS_KEYS.some((key) => key in changes)) listener();
  };
  browser.storage.local.onChanged.addListener(filter);
  return () => browser.storage.local.onChanged.removeListener(filter);
}
