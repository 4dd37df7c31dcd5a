import type { CleanResult } from "../../core/engine/index.ts";
import type { Cleaning, Hop, TabReport } from "../../platform/protocol/navigation.ts";

/** A URL with the cleaner's answer for it, so that each is cleaned only once. */
export interface CheckedUrl {
  readonly url: string;
  /** The clean URL as the browser writes it, or null if the server would see no difference. */
  readonly cleaned: string | null;
  readonly removals: number;
}

/** One request of a navigation under way. `url` is as far as it has been cleaned. */
export interface Request extends CheckedUrl {
  /** As the browser was given it. */
  readonly original: string;
  /** Whether `original` had something to remove. */
  readonly wasTracked: boolean;
}

/** The tab's latest chain of requests, until it commits. Chromium's prefetches look the same, and may never do so. */
export interface Navigation {
  readonly requestId: string;
  readonly method: string;
  readonly initiator: string | null;
  /** Whether the tab's page started it by itself, which makes it part of that page's redirect chain. */
  readonly isClientRedirect: boolean;
  readonly requests: readonly Request[];
  /** Whether its last URL went to the unwrap page, and has been sent on from there. */
  readonly isUnwrapping: boolean;
}

/** What a tab shows: a document, or one view of a single-page app. */
export interface Page extends Omit<TabReport, "cleanings"> {
  readonly url: string;
  readonly isPostResult: boolean;
  readonly tidyings: readonly Cleaning[];
}

/**
 * Lets one tab load some URLs uncleaned. In Chromium it is also a session `allow` rule.
 *
 * - `edited`, `wrapper`: one URL, until it commits. It is the editor's, or a wrapper that cannot be unwrapped further.
 * - `loop`: the pages that keep putting a tracker back, with any query, until their chain of redirects ends.
 * - `original`: every URL on the way to the page, and then that page's own redirects, until the user acts or leaves.
 */
export type Bypass =
  | { readonly reason: "edited" | "wrapper"; readonly url: string }
  | { readonly reason: "loop"; readonly prefixes: readonly string[] }
  | {
      readonly reason: "original";
      readonly url: string;
      readonly undone: readonly Cleaning[];
      /** Set once a page has committed: from then on, only that page's own redirects go uncleaned. */
      readonly initiatorHost: string | null;
    };

export interface TabState {
  readonly page: Page;
  /** Earlier pages with something to report, for Back and Forward. */
  readonly history: readonly Page[];
  readonly loadedAt: number | null;
  readonly userActed: boolean;
  readonly navigation: Navigation | null;
  readonly bypass: Bypass | null;
  /** Whether the navigation was reloaded after it ran out of redirects. */
  readonly retried: boolean;
  /** The address that the page was last asked to show, and whether the browser has reported it yet. */
  readonly tidiedTo: { readonly url: string; readonly isShown: boolean } | null;
}

/** `time` is when it happened, for the events that can be delivered out of order. */
export type TabEvent = { readonly time?: number } & (
  | {
      readonly type: "request";
      readonly time: number;
      readonly url: string;
      readonly requestId: string;
      readonly method: string;
      readonly initiator: string | null;
      /** Whether the browser waits for a `redirect`, as Firefox does. */
      readonly isBlocking: boolean;
      /** The link as it was before a content script cleaned it into `url`. */
      readonly link?: string;
    }
  | { readonly type: "redirected"; readonly requestId: string; readonly url: string }
  | { readonly type: "unwrap" }
  | { readonly type: "requestFailed"; readonly requestId: string; readonly url: string; readonly error: string }
  | { readonly type: "navigationFailed"; readonly url: string; readonly error: string }
  | { readonly type: "commit"; readonly url: string; readonly qualifiers: readonly string[]; readonly link?: string }
  | { readonly type: "parsed" }
  | { readonly type: "addressShown" }
  | { readonly type: "loaded"; readonly time: number; readonly url: string }
  | { readonly type: "settled"; readonly url: string }
  | {
      readonly type: "addressChanged";
      readonly url: string;
      readonly qualifiers: readonly string[];
      readonly link?: string;
    }
  | { readonly type: "addressReplaced"; readonly from: string; readonly to: string }
  | { readonly type: "tidied"; readonly from: string; readonly result: CleanResult }
  | { readonly type: "userActed" }
  | { readonly type: "open"; readonly url: string; readonly reason: "original" | "edited" }
  | { readonly type: "dismissUndone" }
  | { readonly type: "found"; readonly url: string; readonly loadedAt: number | null }
);

export type EventOf<Type extends TabEvent["type"]> = Extract<TabEvent, { readonly type: Type }>;

export type Effect =
  | { readonly type: "updateBypassRules" | "updateToolbar" | "reload" }
  | { readonly type: "redirect" | "load" | "waitUntilSettled"; readonly url: string }
  | { readonly type: "tidy"; readonly from: string; readonly result: CleanResult }
  | {
      readonly type: "count";
      readonly source: "navigation" | "addressBar";
      readonly original: string;
      readonly result: CleanResult;
    };

export interface Outcome {
  readonly state: TabState;
  readonly effects: readonly Effect[];
}

export const outcome = (state: TabState, ...effects: Effect[]): Outcome => ({ state, effects });

export const BLANK_PAGE: Page = { url: "", isPostResult: false, hops: [], tidyings: [], undone: [], bypassed: null };

export const NEW_TAB: TabState = {
  page: BLANK_PAGE,
  history: [],
  loadedAt: null,
  userActed: false,
  navigation: null,
  bypass: null,
  retried: false,
  tidiedTo: null,
};

const MAX_HISTORY = 20;

export const cleaningsOfHops = (hops: readonly Hop[]): Cleaning[] => hops.flatMap((hop) => hop.cleaning ?? []);

export function reportOf({ hops, tidyings, undone, bypassed }: Page): TabReport {
  return { cleanings: [...cleaningsOfHops(hops), ...tidyings], hops, undone, bypassed };
}

export const countRemoved = (page: Page): number =>
  reportOf(page).cleanings.reduce((sum, cleaning) => sum + cleaning.changes.length, 0);

/** The tab's history with the page that it is leaving. */
export function remember({ history, page }: TabState): readonly Page[] {
  const others = history.filter(({ url }) => url !== page.url);
  const matters = countRemoved(page) > 0 || page.hops.length > 1 || page.bypassed || page.isPostResult;
  return matters ? [...others, page].slice(-MAX_HISTORY) : others;
}
