import type { Change } from "../core/clean/types.ts";
import type { SettingsEdit } from "../core/settings/edits.ts";
import type { SettingsFault } from "../core/settings/schema.ts";

/** One cleaning of a tab's address. The changes' places point into `original`. */
export interface Cleaning {
  readonly original: string;
  readonly changes: readonly Change[];
  /** `sending`: the server never saw it. `afterwards`: only the address bar was tidied. */
  readonly stage: "sending" | "afterwards";
}

/** What happened on the way to the page that a tab shows. */
export interface TabReport {
  /** Oldest first. A chain of redirects can have several. */
  readonly cleanings: readonly Cleaning[];
  /** Why the page was let through: the user opened the original, or the site kept putting a parameter back. */
  readonly letThrough: "original" | "loop" | null;
}

export interface RecentCleaning {
  readonly time: number;
  readonly source: "navigation" | "addressBar" | "copy";
  readonly original: string;
  readonly cleaned: string;
  readonly rules: readonly string[];
}

export interface Activity {
  /** Removals by rule name. The user's own and imported rules count under "", because their names hold hosts. */
  readonly totals: Readonly<Record<string, number>>;
  /** Newest first. */
  readonly recent: readonly RecentCleaning[];
}

export type EditResult =
  | { readonly ok: true }
  | ({ readonly ok: false } & (
      | SettingsFault
      | { readonly cause: "tooManyRules"; readonly needed: number; readonly limit: number }
      | { readonly cause: "browserRefused"; readonly detail: string }
    ));

/** What the extension's own pages may ask of the background. */
export interface PageRequests {
  /** Settles once the edits are stored and in force. A refusal changes nothing. */
  editSettings(edits: readonly SettingsEdit[]): EditResult;
  /** Stored settings that could not be read, as JSON texts. */
  damagedSettings(): readonly string[];
  discardDamagedSettings(): void;
  tabReport(tabId: number): TabReport;
  /** Loads an http or https URL once, uncleaned: in that tab or, for null, in a new one. */
  openUncleaned(url: string, tabId: number | null): void;
  activity(): Activity;
  clearActivity(part: keyof Activity): void;
  /** Where Chromium's unwrap page should go in place of this URL. */
  destinationOf(url: string): string | null;
}

/** What a content script may tell the background. Each follows an act of the user's. */
export interface ContentRequests {
  linkFollowed(original: string): void;
  linkCopied(original: string): void;
  userActed(): void;
  noticeInTopFrame(text: string, original: string): void;
  copyOriginal(text: string): boolean;
}

/** What the background may ask of a content script. */
export interface TabRequests {
  isPresent(): true;
  /** False if the page has moved on from `from`. */
  tidyAddress(from: string, to: string): boolean;
  /** The link under the context menu, as it was before it was cleaned for that menu. */
  originalOfMenuLink(shown: string): string;
  showNotice(text: string, original: string | null): boolean;
}

export interface OffscreenRequests {
  writeClipboard(text: string): boolean;
}
