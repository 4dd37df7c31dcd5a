import {
  applyEdit,
  type Cleaner,
  cleanerFor,
  fieldOf,
  intoLayers,
  type Layers,
  locks,
  readSettings,
  type Settings,
  type SettingsEdit,
  settingsInForce,
  withUnreadParts,
} from "../../core/settings/index.ts";
import { browser } from "../../platform/browser.ts";
import type { EditResult } from "../../platform/protocol/settings.ts";
import { createSerial } from "../../platform/serial.ts";
import { readStoredSettings, type StoredSettings, storeSettings } from "../../platform/stored-settings.ts";
import { applyContentScripts } from "../content-scripts.ts";
import { applyRules } from "./browser-rules.ts";
import { policyRead } from "./policy.ts";

const serial = createSerial();
const listeners: (() => void)[] = [];
let cleaner: Promise<Cleaner> | undefined;

async function loadSettings(): Promise<Settings> {
  // Firefox reads the policy at once, so there even a first request obeys a changed one.
  if (IS_FIREFOX) await policyRead;
  return (await readStoredSettings()).settings;
}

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
    await storeSettings(stored, stored);
  });
}

async function store(layers: Layers, before: StoredSettings): Promise<void> {
  const { data, isWhole } = withUnreadParts(layers.own, before.data, before.unread);
  if (!isWhole)
    await browser.storage.local.set({ damaged: [...new Set([...(await setAsideCopies()), asText(before)])] });
  await storeSettings({ ...layers, own: data }, before);
}

async function applyEdits(edits: readonly SettingsEdit[], before: StoredSettings): Promise<EditResult> {
  const edited = edits.reduce(applyEdit, before.settings);
  // Checking long lists again would slow down every pause.
  const hasSameLists = edited.lists === before.settings.lists;
  const reading = readSettings(hasSameLists ? { ...edited, lists: [] } : edited);
  if (!reading.ok) return reading;
  const layers = intoLayers(hasSameLists ? { ...reading.settings, lists: edited.lists } : reading.settings, before);
  try {
    if (edited !== before.settings) await store(layers, before);
  } catch (error) {
    return { ok: false, cause: "browserRefused", detail: (error as Error).message };
  }
  return apply(settingsInForce(layers)).then(
    () => ({ ok: true }),
    (error: Error) => ({ ok: false, cause: "rulesRefused", detail: error.message }),
  );
}

/** For what the user does. An edit of a locked field is refused, and an import leaves such fields as they are. */
export function editSettings(edits: readonly SettingsEdit[]): Promise<EditResult> {
  return serial(async () => {
    const before = await readStoredSettings();
    const isLocked = edits.some((edit) => locks(before.policy, fieldOf(edit)));
    return isLocked ? { ok: false, cause: "locked" } : applyEdits(edits, before);
  });
}

/** For a download, which a locked list gets too. The edits come from a function, so that no other can come between. */
export function updateLists(editsFor: (settings: Settings) => readonly SettingsEdit[]): Promise<EditResult> {
  return serial(async () => {
    const before = await readStoredSettings();
    return applyEdits(editsFor(before.settings), before);
  });
}

/** For the sync, which neither sends a policy's settings nor loses the user's own behind a lock. */
export function editOwnSettings<Edited extends { readonly settings: Settings }>(
  edit: (before: StoredSettings) => Edited | null,
): Promise<Edited | null> {
  return serial(async () => {
    const before = await readStoredSettings();
    const edited = edit(before);
    if (edited && edited.settings !== before.own) {
      const layers = { ...before, own: edited.settings };
      await store(layers, before);
      await apply(settingsInForce(layers));
    }
    return edited;
  });
}
