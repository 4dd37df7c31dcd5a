import { sameSite } from "../../core/inspect/index.ts";
import { parseUrl, withoutFragment } from "../../core/url/index.ts";
import { browser } from "../../platform/browser.ts";
import { currentCleaner } from "../settings/store.ts";
import { dispatch } from "./effects.ts";
import { check, isCleaningStep, isWebUrl } from "./hops.ts";
import type { CheckedUrl, Navigation } from "./state.ts";
import { knownTabIds, nextChange, stateOf } from "./store.ts";

// Chromium's rules cannot decode, so they redirect a wrapper to `UNWRAP_PAGE?<its URL>`. The worker answers that with
// a redirect of its own where it can, so that no page commits. Otherwise the page loads, and asks `destinationOf`.

const UNWRAP_PAGE = `${location.origin}/src/unwrap/index.html`;
const LEAVE_PAGE = `${location.origin}/src/unwrap/leave.html`;
const MAX_WAIT_MS = 1000;

/** The parts of a service worker's events that the DOM's types lack. */
interface WorkerEvent extends Event {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(task: Promise<unknown>): void;
  addRoutes(route: object): Promise<void>;
}

/** A request that Chromium's rules have sent to the unwrap page. */
interface Diverted {
  readonly tabId: number;
  readonly navigation: Navigation;
  readonly request: CheckedUrl;
}

/** Tabs that show the unwrap page, and whether there is a page to go back to. */
const hasHistoryByTab = new Map<number, boolean>();

export const isUnwrapPage = (url: string): boolean => url.startsWith(UNWRAP_PAGE) || url.startsWith(LEAVE_PAGE);

/**
 * Only a tab's state has the URL's exact bytes: the redirect escapes it again or, in older versions, drops it.
 * A waking worker may hear of the request only after it was asked to unwrap it, so this waits for that.
 */
async function findDiverted(isWanted: (diverted: Diverted) => boolean): Promise<Diverted | null> {
  const timeout = new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS, "timeout"));
  for (;;) {
    const changed = nextChange();
    for (const tabId of knownTabIds()) {
      const { navigation } = await stateOf(tabId);
      const request = navigation && !navigation.isUnwrapping && navigation.requests.at(-1);
      if (request && isWanted({ tabId, navigation, request })) return { tabId, navigation, request };
    }
    if ((await Promise.race([changed, timeout])) === "timeout") return null;
  }
}

/**
 * Say that `bank.example` links to `out.example/?to=https://bank.example/pay`. Coming from the wrapper's page, `/pay`
 * gets no SameSite=Strict cookies. Our redirect keeps the bank as its initiator, and would send them. So would a typed
 * address that a server redirects to the wrapper.
 */
function wouldGainStrictCookies({ navigation: { initiator, requests }, request: { url, cleaned } }: Diverted): boolean {
  if (cleaned === null || sameSite(url, cleaned)) return false;
  return initiator && isWebUrl(initiator) ? sameSite(initiator, cleaned) : requests.length > 1;
}

async function respond(address: string): Promise<Response> {
  const asked = withoutFragment(address);
  const shown = check(await currentCleaner(), asked.slice(UNWRAP_PAGE.length + 1));
  // Other rules may have cut the URL since its request was reported.
  const diverted = await findDiverted(
    ({ request }) =>
      parseUrl(`${UNWRAP_PAGE}?${withoutFragment(request.url)}`)?.href === asked || isCleaningStep(request, shown),
  );
  const isDirect = diverted && !wouldGainStrictCookies(diverted);
  const destination = isDirect && (await dispatch(diverted.tabId, { type: "unwrap" }));
  return destination ? Response.redirect(destination) : fetch(UNWRAP_PAGE);
}

/** Where the unwrap page goes. `shown` is the URL in its own address, for a tab that was restored there. */
export async function destinationOf(tabId: number, shown: string, hasHistory: boolean): Promise<string | null> {
  hasHistoryByTab.set(tabId, hasHistory);
  if (await findDiverted((diverted) => diverted.tabId === tabId)) return dispatch(tabId, { type: "unwrap" });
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
    if (request.url.startsWith(`${UNWRAP_PAGE}?`)) (event as WorkerEvent).respondWith(respond(request.url));
  });
  browser.webNavigation.onErrorOccurred.addListener(({ tabId, frameId, url }) => {
    if (frameId === 0 && isWebUrl(url) && hasHistoryByTab.has(tabId)) leaveAfterDownload(tabId).catch(() => {});
  });
}
