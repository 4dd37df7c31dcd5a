import {
  applyEdit,
  type Cleaner,
  cleanerFor,
  readSettings,
  type Settings,
  type SettingsEdit,
  withUnreadParts,
} from "../../core/settings/index.ts";
import { browser } from "../../platform/browser.ts";
import type { EditResult } from "../../platform/protocol/settings.ts";
import { createSerial } from "../../platform/serial.ts";
import {
  loadSettings,
  readStoredSettings,
  type StoredSettings,
  storeSettings,
} from "../../platform/stored-settings.ts";
import { applyContentScripts } from "../content-scripts.ts";
import { applyRules } from "./browser-rules.ts";

const serial = createSerial();
const listeners: (() => void)[] = [];
let cleaner: Promise<Cleaner> | undefined;

export function currentCleaner(): Promise<Cleaner> {
  cleaner ??= loadSettings().then((settings) => cleanerFor(settings));
  return cleaner;
}

async function tellBrowser(settings: Settings): Promise<void> {
  await Promise.all([applyRules(settings), applyContentScripts(settings)]);
}

/** Calls the listener whenever `currentCleaner` has new settings. */
export const onSettingsApplied = (listener: () => void): void => void listeners.push(listener);

function apply(settings: Settings): Promise<void> {
  cleaner = Promise.resolve(cleanerFor(settings));
  for (const listener of listeners) listener();
  return tellBrowser(settings);
}

/** Brings the cleaning in line with what is stored. */
export function followStoredSettings(): Promise<void> {
  return serial(async () => apply(await loadSettings()));
}

/** A worker can be stopped between storing the settings and updating the browser's rules and scripts. */
export function reconcileBrowserRules(): Promise<void> {
  return serial(async () => tellBrowser((await currentCleaner()).settings));
}

async function setAsideCopies(): Promise<string[]> {
  const { damaged } = await browser.storage.local.get("damaged");
  return Array.isArray(damaged) ? damaged : [];
}

const asText = ({ data }: StoredSettings): string => JSON.stringify(data, null, 2);

/** Stored settings, earlier or current, that hold something which could not be read. */
export async function damagedSettings(): Promise<string[]> {
  const stored = await readStoredSettings();
  return [...(await setAsideCopies()), ...(stored.unread.length > 0 ? [asText(stored)] : [])];
}

export function discardDamagedSettings(): Promise<void> {
  return serial(async () => {
    await browser.storage.local.remove("damaged");
    const stored = await readStoredSettings();
    await storeSettings(stored.settings, stored);
  });
}

async function store(settings: Settings, before: StoredSettings): Promise<void> {
  const { data, isWhole } = withUnreadParts(settings, before.data, before.unread);
  if (!isWhole)
    await browser.storage.local.set({ damaged: [...new Set([...(await setAsideCopies()), asText(before)])] });
  await storeSettings(data, before);
}

/** Edits that depend on the settings are given as a function, so that no other edit can come between. */
export function editSettings(
  edits: readonly SettingsEdit[] | ((settings: Settings) => readonly SettingsEdit[]),
): Promise<EditResult> {
  return serial(async () => {
    const before = await readStoredSettings();
    const edited = (typeof edits === "function" ? edits(before.settings) : edits).reduce(applyEdit, before.settings);
    // Checking long lists again would slow down every pause.
    const hasSameLists = edited.lists === before.settings.lists;
    const reading = readSettings(hasSameLists ? { ...edited, lists: [] } : edited);
    if (!reading.ok) return reading;
    const settings = hasSameLists ? { ...reading.settings, lists: edited.lists } : reading.settings;
    try {
      if (edited !== before.settings) await store(settings, before);
    } catch (error) {
      return { ok: false, cause: "browserRefused", detail: (error as Error).message };
    }
    return apply(settings).then(
      () => ({ ok: true }),
      (error: Error) => ({ ok: false, cause: "rulesRefused", detail: error.message }),
    );
  });
}
