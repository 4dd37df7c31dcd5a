import type { Cleaner } from "../../core/settings/index.ts";
import { browser } from "../../platform/browser.ts";
import { check, isCleaningStep } from "./hops.ts";

// A content script cleans a link before the browser sees it. The page that then opens must still explain the change.

/** A context menu can stay open for a while. */
const LIFE_MS = 60_000;
const MAX_LINKS = 10;

interface FollowedLink {
  readonly tabId: number;
  readonly original: string;
  readonly time: number;
}

let links: readonly FollowedLink[] = [];
/** For a tab that a link has opened: the tab with that link. */
const openers = new Map<number, number>();

export function noteFollowedLink(tabId: number, original: string): void {
  links = [...links, { tabId, original, time: Date.now() }].slice(-MAX_LINKS);
}

/** The link that was cleaned into `url`, in this tab or in the one that opened it. Each link is given once. */
export function takeFollowedLink(cleaner: Cleaner, tabId: number, url: string): string | undefined {
  const tabIds = [tabId, openers.get(tabId)];
  const link = links.findLast(
    (each) =>
      tabIds.includes(each.tabId) &&
      Date.now() - each.time < LIFE_MS &&
      isCleaningStep(check(cleaner, each.original), check(cleaner, url)),
  );
  links = links.filter(({ original }) => original !== link?.original);
  return link?.original;
}

export function watchOpeners(): void {
  const { onCreatedNavigationTarget } = browser.webNavigation;
  onCreatedNavigationTarget.addListener(({ tabId, sourceTabId }) => void openers.set(tabId, sourceTabId));
  browser.tabs.onRemoved.addListener((tabId) => void openers.delete(tabId));
}
