import { CATALOGUE } from "../catalogue/index.ts";
import { indexRules, type RuleIndex } from "../rules/rule-index.ts";
import { DEFAULT_SETTINGS } from "../settings/defaults.ts";
import { cleaningRules } from "../settings/to-rules.ts";
import { cleanWith } from "./clean-with.ts";
import type { CleanResult, Context } from "./types.ts";

let builtIn: RuleIndex | undefined;

/** The catalogue under the default settings, indexed on first use. */
export function builtInIndex(): RuleIndex {
  builtIn ??= indexRules(cleaningRules(DEFAULT_SETTINGS, CATALOGUE));
  return builtIn;
}

/** Removes trackers and redirect wrappers. Anything but a valid http or https URL comes back unchanged. */
export function clean(url: string, options?: { readonly context?: Context }): CleanResult {
  return cleanWith(builtInIndex(), url, options?.context ?? "copy");
}
