import type { Change } from "../../core/engine/index.ts";

/** One cleaning of a tab's address. The changes' offsets point into `original`. */
export interface Cleaning {
  readonly original: string;
  readonly changes: readonly Change[];
  /** `sending`: the server never saw it. `afterwards`: only the address bar was tidied. */
  readonly stage: "sending" | "afterwards";
}

/** One request on the way to a tab's page. */
export interface Hop {
  /** The URL as it was requested. */
  readonly url: string;
  /** What sent the tab here: the user or a link, the last hop's server, or its page by a script or a `meta` refresh. */
  readonly via: "start" | "server" | "page";
  /** What was removed before the request. */
  readonly cleaning: Cleaning | null;
}

/** What happened on the way to the page that a tab shows. */
export interface TabReport {
  /** Oldest first. A chain of redirects can have several. */
  readonly cleanings: readonly Cleaning[];
  /** The redirect chain, oldest first. A page that was reached directly has one hop. */
  readonly hops: readonly Hop[];
  /** While the tab shows an original: the cleanings that loading it undid, until `dismissUndone`. */
  readonly undone: readonly Cleaning[];
  /** Why the cleaning was bypassed: the user opened the original, or the site kept putting a parameter back. */
  readonly bypassed: "original" | "loop" | null;
}

/** What the extension's own pages may ask about navigations. */
export interface NavigationRequests {
  tabReport(tabId: number): TabReport;
  /** Loads an http or https URL as it is, in that tab or, for null, in a new one. Where it redirects to is cleaned. */
  openUncleaned(url: string, tabId: number | null): void;
  /** Loads a cleaning's `original` as if Plainlink were off, through all its redirects. */
  openOriginal(url: string, tabId: number): void;
  /** Empties the report's `undone`, once the user has said whether the original helped. */
  dismissUndone(tabId: number): void;
  /** Where Chromium's unwrap page should go. `hasHistory` says whether its tab has shown another page. */
  destinationOf(url: string, hasHistory: boolean): string | null;
}

/** What a content script tells about navigations. A message can be late, so it says when that happened. */
export interface NavigationHints {
  /** A link was cleaned for a click, or for the context menu. */
  linkFollowed(original: string): void;
  userActed(time: number): void;
  /** The page has rewritten its address by itself, with no new history entry. */
  addressReplaced(from: string, to: string, time: number): void;
}

/** What the background asks of a page about its address. */
export interface AddressRequests {
  /** False if the page has moved on from `from`. */
  tidyAddress(from: string, to: string): boolean;
}
