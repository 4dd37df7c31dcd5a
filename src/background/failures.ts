import { browser, type WebNavigation, type WebRequest } from "../platform/browser.ts";
import { arrive } from "./arrivals.ts";
import { hasPass, passPage, setPass } from "./passes.ts";
import { PAGES } from "./requests.ts";
import { withTabState } from "./tab-state.ts";

const OUT_OF_REDIRECTS = "net::ERR_TOO_MANY_REDIRECTS";

async function onRequestFailed({ tabId, requestId, error }: WebRequest.OnErrorOccurredDetailsType): Promise<void> {
  const failedAt = await withTabState(tabId, async (state) => {
    if (state.trip?.requestId !== requestId || error === OUT_OF_REDIRECTS) return undefined;
    if (!error.includes("ABORT")) return state.trip.legs.at(-1)?.last;
    // A download, or a navigation that gave way to another.
    if (state.pass?.reason !== "loop") await setPass(tabId, state, null);
    return undefined;
  });
  // An error page needs its explanation and its undo most of all.
  if (failedAt) await arrive(tabId, failedAt);
}

/** Chromium counts our redirects with the server's, so a loop or one crowded URL can use them up. */
async function onErrorPage({ tabId, frameId, url, ...rest }: WebNavigation.OnErrorOccurredDetailsType): Promise<void> {
  if (frameId !== 0 || !("error" in rest) || rest.error !== OUT_OF_REDIRECTS) return;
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

export function watchFailures(): void {
  browser.webRequest.onErrorOccurred.addListener(onRequestFailed, PAGES);
  if (!IS_FIREFOX) browser.webNavigation.onErrorOccurred.addListener(onErrorPage);
}
