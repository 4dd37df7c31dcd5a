import { computed, type ReadonlySignal, signal } from "@preact/signals";
import {
  DEFAULT_SETTINGS,
  type Field,
  fieldOf,
  locks,
  type Policy,
  type Settings,
  type SettingsEdit,
} from "../core/settings/index.ts";
import { onSettingsChanged, readStoredSettings } from "../platform/stored-settings.ts";

// The settings that a page shows. The extension's pages follow the stored ones, and the web page brings its own.

interface Shown {
  readonly settings: Settings;
  readonly policy: Policy | null;
}

const shown = signal<Shown>({ settings: DEFAULT_SETTINGS, policy: null });

export const currentSettings: ReadonlySignal<Settings> = computed(() => shown.value.settings);
export const currentPolicy: ReadonlySignal<Policy | null> = computed(() => shown.value.policy);

export function showSettings(next: Shown): void {
  shown.value = next;
}

/** Settles when they are first read. */
export function followSettings(): Promise<void> {
  const load = (): Promise<void> => readStoredSettings().then(showSettings);
  onSettingsChanged(load);
  return load();
}

export const isLocked = (field: Field | null): boolean => locks(currentPolicy.value, field);

export const areLocked = (edits: SettingsEdit | readonly SettingsEdit[]): boolean =>
  [edits].flat().map(fieldOf).some(isLocked);
