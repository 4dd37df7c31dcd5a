// Reads, checks and edits the settings, and turns them into a cleaner.

export { isActiveOn, type Pauses } from "./active-on.ts";
export { type Cleaner, cleanerFor, cleaningRules, pauseRules } from "./cleaner.ts";
export { applyEdit, type SettingsEdit } from "./edits.ts";
export { fingerprint } from "./fingerprint.ts";
export { entriesOf, findSameList, MAX_ENTRIES, namedList, rulesInForce, unusedName } from "./imported-list.ts";
export { KNOWN_LISTS } from "./known-lists.ts";
export { ownExceptions, ownKeepRule, ownKeepWrappersRule, ownRemoveRule } from "./own-rules.ts";
export { looksLikeJson, parseJson } from "./parse-json.ts";
export { type Salvage, salvageSettings, type UnreadPart, withUnreadParts } from "./salvage.ts";
export {
  DEFAULT_SETTINGS,
  type ImportedList,
  newerVersionOf,
  readSettings,
  type Settings,
  type SettingsFault,
  type SettingsInit,
  type Subscription,
  type Switches,
} from "./schema.ts";
export { isSettingsFile, writeSettingsFile } from "./settings-file.ts";
export { asTypedRule, readTypedRule, type TypedRule, type TypedRuleFault } from "./typed-rule.ts";
export { readTypedAddress, readTypedSite } from "./typed-site.ts";
