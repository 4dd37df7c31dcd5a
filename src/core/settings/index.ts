// Reads, checks and edits the settings, and turns them into a cleaner.

export { type Cleaner, cleanerFor, cleaningRules, isActiveOn, type Pauses, pauseRules } from "./cleaner.ts";
export { applyEdit, fieldOf, type SettingsEdit } from "./edits.ts";
export {
  enabledRules,
  entriesOf,
  findSameList,
  KNOWN_LISTS,
  MAX_ENTRIES,
  namedList,
  unusedName,
} from "./imported-list.ts";
export { type Field, fingerprint, type Item, listOf } from "./items.ts";
export { ownExceptions, ownKeepRule, ownKeepWrappersRule, ownRemoveRule, ownWrapperRule } from "./own-rules.ts";
export {
  intoLayers,
  type Layers,
  locks,
  type Policy,
  type PolicyState,
  readPolicy,
  settingsInForce,
} from "./policy.ts";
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
export { type Ledger, receive, send } from "./sync.ts";
export { asTypedRule, readTypedRule, type TypedRule, type TypedRuleFault } from "./typed-rule.ts";
export { readTypedAddress, readTypedSite } from "./typed-site.ts";
