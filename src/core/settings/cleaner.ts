import { CATALOGUE } from "../catalogue/index.ts";
import {
  type CatalogueRule,
  cleanWith,
  findShortLink,
  hopsOf,
  indexRules,
  type Keep,
  matchUrl,
  type NormalRule,
  type PairChange,
  type RuleIndex,
  SUSPECT,
  type UrlCleaner,
} from "../engine/index.ts";
import { canonicalParts, format } from "../url/index.ts";
import { DEFAULT_SETTINGS } from "./defaults.ts";
import { cleaningRules, pauseRules } from "./to-rules.ts";
import type { Settings } from "./types.ts";

export interface Cleaner extends UrlCleaner {
  readonly settings: Settings;
  /** The rules behind `cleanAutomatically`, for Chromium's compiler. */
  automaticRules(): NormalRule[];
  /** The keep rules that apply to a URL, to explain why something stays. */
  keepsOn(url: string): Keep[];
}

/**
 * The only place where the catalogue, the settings and the engine meet. Rules are indexed on first use.
 * `api.ts` adds the parsers of texts, which the background and the popup should not have to load.
 */
export function cleanerFor(
  settings: Settings = DEFAULT_SETTINGS,
  catalogue: readonly CatalogueRule[] = CATALOGUE,
): Cleaner {
  const pauses = pauseRules(settings);
  const automaticRules = (): NormalRule[] => [...pauses, ...cleaningRules(settings, catalogue)];
  let requested: RuleIndex | undefined;
  let automatic: RuleIndex | undefined;
  const index = (): RuleIndex => {
    requested ??= indexRules(cleaningRules(settings, catalogue), settings.switches);
    return requested;
  };
  return {
    settings,
    automaticRules,
    clean: (url, context = "copy") => cleanWith(requested ?? index(), url, context),
    cleanAutomatically(url, occasion) {
      automatic ??= pauses.length > 0 ? indexRules(automaticRules(), settings.switches) : index();
      return cleanWith(automatic, url, occasion);
    },
    canonical(url) {
      const parts = canonicalParts(url, (text) => cleanWith(index(), text, "copy").url);
      return parts && format(parts);
    },
    keepsOn: (url) => matchUrl(index(), url, "copy")?.keeps ?? [],
    isWrapper(url) {
      const match = matchUrl(index(), url.trim(), "copy");
      return match !== null && (match.isWrapper || match.isMailWrapper);
    },
    hops: (url) => hopsOf(index(), url),
    suspects: (url) =>
      cleanWith(index(), url, "suspects").changes.filter((change): change is PairChange => change.rule === SUSPECT),
    shortLink: (url) => findShortLink(index(), url),
  };
}
