// Applies rules to a URL. It knows neither the catalogue nor the settings.

export { buildCleaner, shiftChanges, type UrlCleaner } from "./cleaner.ts";
export type { GuessReason } from "./guess/signs.ts";
export {
  type Condition,
  exemption,
  isFromList,
  isKeepRule,
  isRemoveRule,
  isShapeRule,
  isShortLinkRule,
  isWrapperRule,
  type Keep,
  type NameSet,
  type NormalRule,
  normalizeRule,
  type Removal,
  type Wrapper,
} from "./rules/model.ts";
export {
  type CatalogueRule,
  type Names,
  type Rule,
  ruleSchema,
  type Scope,
  shortText,
  siteName,
  type Target,
} from "./rules/schema.ts";
export { coversName, expandSites, isOnAnySite, isOnSite, matchesPieces } from "./rules/scope.ts";
export type { Change, CleanResult, Context, PairChange, ShortLinkMatch } from "./types.ts";
export { guessRedirect, likelyTargetOf, seenRedirect, type UnlistedRedirect } from "./unlisted-redirects.ts";
