// Applies rules to a URL. It knows neither the catalogue nor the settings.

export { cleanWith, hopsOf, matchUrl, shiftChanges } from "./clean-with.ts";
export { DECODERS } from "./decode-target.ts";
export type { GuessReason } from "./guess/signs.ts";
export {
  type Condition,
  exemption,
  isFromList,
  isNotFromList,
  type Keep,
  type NameSet,
  type NormalRule,
  normalize,
  type Removal,
  type Wrapper,
} from "./rules/model.ts";
export { isPagePattern } from "./rules/page-pattern.ts";
export { indexRules, type RuleIndex } from "./rules/rule-index.ts";
export { coversName, expandSites, isOnAnySite, isOnSite, matchesPieces } from "./rules/scope.ts";
export {
  type CatalogueRule,
  isKeepRule,
  isRemoveRule,
  isShapeRule,
  isShortLinkRule,
  isWrapperRule,
  type Names,
  type Rule,
  type Scope,
  type Target,
} from "./rules/types.ts";
export { findShortLink } from "./short-link.ts";
export type { Change, CleanResult, Context, PairChange, ShortLinkMatch, UrlCleaner } from "./types.ts";
export { SUSPECT } from "./unlisted.ts";
