import { DEFAULT_CLEANER, publicClean } from "./clean.ts";
import {
  type CleanTextResult,
  cleanLinksOf,
  detectFormat,
  resultOf,
  TEXT_FORMATS,
  type TextFormat,
} from "./documents/index.ts";
import type { CleanResult, Context } from "./engine/index.ts";
import { type Comparison, compareWith, type Explanation, explainWith } from "./inspect/index.ts";
import {
  type Cleaner,
  cleanerFor,
  newerVersionOf,
  readSettings,
  type Settings,
  type SettingsInit,
} from "./settings/index.ts";
import { canonicalUrl } from "./url/index.ts";

export interface PublicCleaner {
  /** Removes trackers and redirect wrappers. Anything but a valid http or https URL comes back unchanged. */
  clean(url: string | URL, options?: { readonly context?: Context }): CleanResult;
  /** Cleans every link in a text, and leaves every other byte alone. Without a format, the content decides. */
  cleanText(text: string, options?: { readonly format?: TextFormat; readonly context?: Context }): CleanTextResult;
  /** One text for equal links, as a key. It keeps whatever a server may tell apart. Null for an invalid URL. */
  canonical(url: string | URL): string | null;
  /** Where a link goes and what it gives away. It takes text as people paste it. */
  explain(text: string): Explanation;
}

function validate(settings: unknown): Settings {
  if (typeof settings !== "object" || settings === null || Array.isArray(settings))
    throw new Error("The settings must be an object.");
  const newer = newerVersionOf(settings);
  if (newer !== null) throw new Error(`The settings' "version" is ${newer}, which needs a newer Plainlink.`);
  const reading = readSettings(settings);
  if (!reading.ok) throw new Error(`The settings have a bad field: "${reading.field}".`);
  return reading.settings;
}

function publish(cleaner: Cleaner): PublicCleaner {
  const clean = publicClean(cleaner);
  return {
    clean,
    cleanText(text, options) {
      const format = TEXT_FORMATS.find((known) => known === options?.format) ?? detectFormat(text);
      const links = cleanLinksOf(text, format, (url) => clean(url, options));
      return resultOf(text, links);
    },
    canonical: (url) => canonicalUrl(String(url), cleaner),
    explain: (text) => explainWith(cleaner, String(text)),
  };
}

/** Throws an Error that names a bad field. */
export function createCleaner(settings: SettingsInit = {}): PublicCleaner {
  return publish(cleanerFor(validate(settings)));
}

export const { cleanText, canonical, explain }: PublicCleaner = publish(DEFAULT_CLEANER);

/** How close two URLs are, and what differs. Null if either is invalid. */
export function compare(a: string, b: string): Comparison | null {
  return compareWith(DEFAULT_CLEANER, a, b);
}
