import type { CleanResult, Context } from "./engine/index.ts";
import { type Cleaner, cleanerFor } from "./settings/index.ts";

// Apart from the rest of the API, so that a program which only cleans URLs bundles no parser and no suffix list.

export type CleanUrl = (url: string | URL, options?: { readonly context?: Context }) => CleanResult;

export function publicClean(cleaner: Cleaner): CleanUrl {
  // `urls.map(clean)` passes a number for the options, so they are read with care.
  return (url, options) => {
    const context = options?.context;
    // Opening a link is never a request to clean it, so only there does a pause count.
    if (context === "navigate") return cleaner.cleanAutomatically(String(url), context);
    return cleaner.clean(String(url), context === "shortest" ? context : "copy");
  };
}

export const DEFAULT_CLEANER: Cleaner = cleanerFor();

/** Removes trackers and redirect wrappers. Anything but a valid http or https URL comes back unchanged. */
export const clean: CleanUrl = publicClean(DEFAULT_CLEANER);
