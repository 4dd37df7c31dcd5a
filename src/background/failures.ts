import { browser, type WebNavigation, type WebRequest } from "../platform/browser.ts";
import { arrive } from "./arrivals.ts";
import { hasPass, passPage, setPass } from "./passes.ts";
import { PAGES } from "./requests.ts";
import { withTabState } from "./tab-state.ts";

const OUT_OF_REDIRECTS = "net::ERR_TOO_MANY_REDIRECTS";

/** An error page needs its explanation and its undo most of all. */
async function onRequestFailed({ tabId, requestId, error }: WebRequest.OnErrorOccurredDetailsType): Promise<void> {
  if (error === OUT_OF_REDIRECTS || error.includes("ABORT")) return;
  const failedAt = await withTabState(tabId, ({ trip }) => trip?.requestId === requestId && trip.legs.at(-1)?.last);
  if (failedAt) await arrive(tabId, failedAt);
}

/** Chromium counts our redirects with the server's, so a loop or one crowded URL can use them up. */
async function retryOnce(tabId: number, url: string): Promise<void> {
  const retrying = await withTabState(tabId, async (state) => {
    const cleaned = state.trip?.legs.findLast(({ first, last }) => first !== last);
    if (!cleaned || state.retried) return false;
    state.retried = true;
    if (!hasPass(state, cleaned.first)) await passPage(tabId, state, cleaned.first, "loop");
    return true;
  });
  // Unlike tabs.update, a reload keeps the navigation's initiator, and so sends no Strict cookie that it lacked.
  await (retrying ? browser.tabs.reload(tabId) : arrive(tabId, url));
}

/** A download, or a navigation that was stopped, uses up its pass although no page arrives. */
function endPass(tabId: number, url: string): Promise<void> {
  return withTabState(tabId, async (state) => {
    // The failure of an earlier navigation, which this one cut short, does not count.
    const isOwn = state.trip?.legs.some(({ last }) => last.split("#")[0] === url.split("#")[0] && hasPass(state, last));
    if (isOwn && state.pass?.reason !== "loop") await setPass(tabId, state, null);
  });
}

function onNavigationFailed({ tabId, frameId, url, ...rest }: WebNavigation.OnErrorOccurredDetailsType): void {
  if (frameId !== 0) return;
  void ("error" in rest && rest.error === OUT_OF_REDIRECTS ? retryOnce(tabId, url) : endPass(tabId, url));
}

export function watchFailures(): void {
  browser.webRequest.onErrorOccurred.addListener(onRequestFailed, PAGES);
  browser.webNavigation.onErrorOccurred.addListener(onNavigationFailed);
}
