import { DEFAULT_SETTINGS, readSettings, type Settings } from "./schema.ts";

export function writeSettingsFile(settings: Settings): string {
  return `${JSON.stringify(settings, null, 2)}\n`;
}

const OWN_FIELDS = ["pausedEverywhere", "pausedSites", "onlyListedSites", "listedSites", "ownRules"];

/** Any field may be left out. But other programs' files have a `version`, `lists` or `disabledRules` too. */
export function isSettingsFile(data: object): boolean {
  const { switches, lists } = data as { readonly switches?: unknown; readonly lists?: unknown };
  const hasOwnSwitch = Object.keys(Object(switches)).some((name) => Object.hasOwn(DEFAULT_SETTINGS.switches, name));
  if (hasOwnSwitch || OWN_FIELDS.some((field) => field in data)) return true;
  const saysSomething = "version" in data || "disabledRules" in data || (Array.isArray(lists) && lists.length > 0);
  return saysSomething && readSettings(data).ok;
}
