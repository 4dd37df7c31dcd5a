import { sameSite } from "../../core/inspect/index.ts";
import type { Cleaner } from "../../core/settings/index.ts";
import { parseUrl, withoutFragment } from "../../core/url/index.ts";
import { browser } from "../../platform/browser.ts";
import { currentCleaner } from "../settings/store.ts";
import { dispatch } from "./effects.ts";
import { cleanRequest, isCleaningStep, isWebUrl } from "./hops.ts";
import type { Navigation } from "./state.ts";
import { knownTabIds, stateOf } from "./store.ts";

// Chromium's rules cannot decode, so they redirect a wrapper to `UNWRAP_PAGE?<its URL>`. The worker answers that with
// a redirect of its own where it can, so that no page commits. Otherwise the page loads, and asks `destinationOf`.

const UNWRAP_PAGE = `${location.origin}/src/unwrap/index.html`;
const LEAVE_PAGE = `${location.origin}/src/unwrap/leave.html`;
const POLL_MS = 5;
const MAX_POLLS = 200;

/** The parts of a service worker's events that the DOM's types lack. */
interface WorkerEvent extends Event {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(task: Promise<unknown>): void;
  addRoutes(route: object): Promise<void>;
}

interface Handover {
  readonly tabId: number;
  readonly navigation: Navigation;
  readonly url: string;
}

/** Tabs that show the unwrap page, and whether there is a page to go back to. */
const hasHistoryByTab = new Map<number, boolean>();

export const isUnwrapPage = (url: string): boolean => url.startsWith(UNWRAP_PAGE) || url.startsWith(LEAVE_PAGE);

/**
 * The request that the rules have handed over, with its URL's exact bytes, which the redirect re-escapes or, in older
 * versions, drops. A waking worker may hear of the request only after it was asked to unwrap it.
 */
async function findHandover(isWanted: (handover: Handover) => boolean): Promise<Handover | null> {
  for (let polls = 0; polls < MAX_POLLS; polls++) {
    for (const tabId of knownTabIds()) {
      const { navigation } = await stateOf(tabId);
      const url = navigation && !navigation.isUnwrapping && navigation.requests.at(-1)?.url;
      if (url && isWanted({ tabId, navigation, url })) return { tabId, navigation, url };
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return null;
}

/**
 * A redirect keeps its initiator, where a foreign wrapper's page would have put itself in that place. That matters if
 * the initiator is the target's own site, or the user, who asked for another address than the wrapper's.
 */
function wouldGainStrictCookies({ navigation: { initiator, requests }, url }: Handover, cleaner: Cleaner): boolean {
  const target = cleanRequest(cleaner, url);
  if (target === null || sameSite(url, target)) return false;
  return initiator && isWebUrl(initiator) ? sameSite(initiator, target) : requests.length > 1;
}

async function respond(request: Request): Promise<Response> {
  const asked = withoutFragment(request.url);
  const cleaner = await currentCleaner();
  // Other rules may have cut the URL since its request was reported.
  const handover = await findHandover(
    ({ url }) =>
      parseUrl(`${UNWRAP_PAGE}?${withoutFragment(url)}`)?.href === asked ||
      isCleaningStep(cleaner, url, asked.slice(UNWRAP_PAGE.length + 1)),
  );
  const isDirect = handover && !wouldGainStrictCookies(handover, cleaner);
  const destination = isDirect && (await dispatch(handover.tabId, { type: "unwrap" }));
  return destination ? Response.redirect(destination) : fetch(UNWRAP_PAGE);
}

/** Where the unwrap page goes. `shown` is the URL in its own address, for a tab that was restored there. */
export async function destinationOf(tabId: number, shown: string, hasHistory: boolean): Promise<string | null> {
  hasHistoryByTab.set(tabId, hasHistory);
  if (await findHandover((handover) => handover.tabId === tabId)) return dispatch(tabId, { type: "unwrap" });
  return isWebUrl(shown) ? shown : null;
}

/** A destination that was a download leaves the unwrap page behind, where the browser would have left the tab alone. */
async function leaveAfterDownload(tabId: number): Promise<void> {
  const { url, pendingUrl } = await browser.tabs.get(tabId);
  if (!url?.startsWith(LEAVE_PAGE) || pendingUrl) return;
  await (hasHistoryByTab.get(tabId) ? browser.tabs.goBack(tabId) : browser.tabs.remove(tabId));
}

export function watchUnwrapping(): void {
  addEventListener("install", (event) => {
    // The extension's other pages and files must not wait for the worker to start.
    const condition = { not: { urlPattern: { pathname: new URL(UNWRAP_PAGE).pathname } } };
    const routed = (event as WorkerEvent).addRoutes({ condition, source: "network" });
    // A refusal would fail the install, and the route only saves time.
    (event as WorkerEvent).waitUntil(routed.catch(() => {}));
  });
  addEventListener("fetch", (event) => {
    const { request } = event as WorkerEvent;
    if (request.url.startsWith(`${UNWRAP_PAGE}?`)) (event as WorkerEvent).respondWith(respond(request));
  });
  browser.webNavigation.onErrorOccurred.addListener(({ tabId, frameId, url }) => {
    if (frameId === 0 && isWebUrl(url) && hasHistoryByTab.has(tabId)) leaveAfterDownload(tabId).catch(() => {});
  });
}
