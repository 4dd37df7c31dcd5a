// Reads, checks and edits the settings, and turns them into a cleaner.

export { type Cleaner, cleanerFor, cleaningRules, isActiveOn, type Pauses, pauseRules } from "./cleaner.ts";
export { applyEdit, fingerprint, type SettingsEdit } from "./edits.ts";
export {
  enabledRules,
  entriesOf,
  findSameList,
  KNOWN_LISTS,
  MAX_ENTRIES,
  namedList,
  unusedName,
} from "./imported-list.ts";
export { ownExceptions, ownKeepRule, ownKeepWrappersRule, ownRemoveRule, ownWrapperRule } from "./own-rules.ts";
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
export { isSettingsFile, looksLikeJson, parseJson, writeSettingsFile } from "./settings-file.ts";
export { asTypedRule, readTypedRule, type TypedRule, type TypedRuleFault } from "./typed-rule.ts";
export { readTypedAddress, readTypedSite } from "./typed-site.ts";
