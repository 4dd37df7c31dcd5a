import { cleanWith } from "../core/clean/clean-with.ts";
import { locate } from "../core/clean/link.ts";
import type { CleanResult, Context } from "../core/clean/types.ts";
import { shortName, unpackRules } from "../core/rules/pack.ts";
import { indexForFew, type RuleIndex } from "../core/rules/rule-index.ts";
import { DEFAULT_SETTINGS } from "../core/settings/defaults.ts";
import { automaticRules, isActiveOn } from "../core/settings/to-rules.ts";
import type { ImportedList, Settings, Switches } from "../core/settings/types.ts";
import { nativeApi } from "../platform/native-api.ts";

/** Undefined until it is read. The background validates what is stored, so the schema stays out of every page. */
let settings: Settings | undefined;
let lists: readonly ImportedList[] = [];
let wantsLists = false;
let index: RuleIndex | undefined;

export async function readSettings(): Promise<void> {
  const stored = await nativeApi.storage.local.get(wantsLists ? ["settings", "lists"] : ["settings"]);
  settings = (stored.settings as Settings | undefined) ?? DEFAULT_SETTINGS;
  lists = (stored.lists as ImportedList[] | undefined) ?? [];
  index = undefined;
}

export function followSettings(): void {
  void readSettings();
  nativeApi.storage.local.onChanged.addListener((changes) => {
    if ("settings" in changes || "lists" in changes) void readSettings();
  });
}

/** Imported lists can be large, so they are read only when the user turns to this frame. */
export function readLists(): void {
  if (wantsLists) return;
  wantsLists = true;
  void readSettings();
}

/** This frame's host and its ancestors', as far as the browser tells: a pause covers a site's frames too. */
function hostsOfPage(): string[] {
  const ancestors = location.ancestorOrigins ?? (window === top ? [] : [document.referrer]);
  return [window.origin, location.href, ...ancestors].flatMap((url) => locate(url)?.host ?? []);
}

export function isOn(feature: keyof Switches): boolean {
  const current = settings;
  // A script that outlives its extension's update or removal has no id.
  if (!current?.switches[feature] || !nativeApi.runtime?.id) return false;
  const hosts = hostsOfPage();
  const anySite = { ...current, onlyListedSites: false };
  return hosts.every((host) => isActiveOn(anySite, host)) && hosts.some((host) => isActiveOn(current, host));
}

/** Null if there is nothing to remove. */
export function cleanLink(url: string, context: Context): CleanResult | null {
  if (!settings) return null;
  const disabledRules = settings.disabledRules.map(shortName);
  index ??= indexForFew(automaticRules({ ...settings, lists, disabledRules }, unpackRules(PACKED_CATALOGUE)));
  const result = cleanWith(index, url, context);
  return result.changes.length > 0 ? result : null;
}
