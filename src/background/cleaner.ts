import { CATALOGUE } from "../core/catalogue/index.ts";
import { cleanWith } from "../core/clean/clean-with.ts";
import type { CleanResult, Context } from "../core/clean/types.ts";
import { indexForFew, type RuleIndex } from "../core/rules/rule-index.ts";
import { automaticRules, cleaningRules } from "../core/settings/to-rules.ts";
import type { Settings } from "../core/settings/types.ts";

/** The core under one state of the settings. */
export interface Cleaner {
  readonly settings: Settings;
  automatically(url: string, context: Context): CleanResult;
  /** For "Copy clean link", which a pause does not stop. */
  onRequest(url: string): CleanResult;
}

export function createCleaner(settings: Settings): Cleaner {
  let automatic: RuleIndex | undefined;
  return {
    settings,
    automatically(url, context) {
      automatic ??= indexForFew(automaticRules(settings, CATALOGUE));
      return cleanWith(automatic, url, context);
    },
    onRequest: (url) => cleanWith(indexForFew(cleaningRules(settings, CATALOGUE)), url, "copy"),
  };
}
