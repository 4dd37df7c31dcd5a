import { parseUrl } from "../core/clean/link.ts";
import { browser, type WebRequest } from "../platform/browser.ts";
import { arrive } from "./arrivals.ts";
import type { Cleaner } from "./cleaner.ts";
import { countRound, hasPass, isWebUrl, passPage, setPass } from "./passes.ts";
import { currentCleaner } from "./settings-store.ts";
import { type TabState, withTabState } from "./tab-state.ts";
import { isCleaningStep } from "./trips.ts";

type Request = WebRequest.OnBeforeRequestDetailsType;

const PAGES: WebRequest.RequestFilter = { urls: ["http://*/*", "https://*/*"], types: ["main_frame"] };

/** The clean URL, or null if the server would see no difference. */
function cleanedRequest(cleaner: Cleaner, { url, method }: Pick<Request, "url" | "method">): string | null {
  if (method !== "GET" || !cleaner.settings.switches.navigation) return null;
  const result = cleaner.automatically(url, "navigate");
  return result.changes.some((change) => change.kind !== "fragment") ? result.url : null;
}

function isStartedByPage({ initiator, originUrl }: Request, state: TabState): boolean {
  const origin = parseUrl(initiator ?? originUrl ?? "")?.origin;
  return origin !== undefined && origin === parseUrl(state.url)?.origin;
}

/** Adds a request to its tab's trip, and tells whether the tab may load it uncleaned. */
function record(request: Request): Promise<boolean> {
  const { tabId, requestId, method, url } = request;
  return withTabState(tabId, async (state) => {
    const cleaner = await currentCleaner();
    const leg = state.trip?.legs.at(-1);
    const tracked = cleanedRequest(cleaner, request) !== null;
    // The unwrap page ends one request and starts another, so a step is not bound to the request's id.
    if (state.trip && leg && !hasPass(state, leg.last) && isCleaningStep(cleaner, leg.last, url)) {
      leg.last = url;
      state.trip.requestId = requestId;
      return hasPass(state, url);
    }
    if (state.trip?.requestId !== requestId) {
      if (!isStartedByPage(request, state)) state.rounds = [];
      state.trip = { requestId, method, legs: [] };
    }
    state.trip.method = method;
    state.trip.legs.push({ first: url, last: url });
    if (tracked && !hasPass(state, url)) await countRound(tabId, state, url);
    return hasPass(state, url);
  });
}

async function redirectInFirefox(request: Request): Promise<WebRequest.BlockingResponse> {
  const passed = record(request).catch(() => false);
  const redirectUrl = cleanedRequest(await currentCleaner(), request);
  // A clean URL does not wait for the record.
  return redirectUrl === null || (await passed) ? {} : { redirectUrl };
}

async function onFailure({ tabId, requestId, error }: WebRequest.OnErrorOccurredDetailsType): Promise<void> {
  const failedAt = await withTabState(tabId, async (state) => {
    const { trip } = state;
    const leg = trip?.legs.at(-1);
    if (!leg || trip?.requestId !== requestId) return null;
    if (error.includes("ABORT")) {
      // A download, or a navigation that gave way to another.
      if (state.pass?.reason === "original") await setPass(tabId, state, null);
      return null;
    }
    const cleaned = trip.legs.findLast(({ first, last }) => first !== last);
    if (!cleaned || !error.includes("TOO_MANY_REDIRECTS")) return leg.last;
    // Our own redirects used up the budget, in a loop or on one crowded URL.
    if (!hasPass(state, cleaned.first)) await passPage(tabId, state, cleaned.first, "loop");
    await browser.tabs.reload(tabId);
    return null;
  });
  // An error page needs its explanation and its undo most of all.
  if (failedAt) await arrive(tabId, failedAt);
}

/** Where the unwrap page goes. Chromium's rules would send a URL that cannot be finished straight back to it. */
export async function destinationOf(tabId: number, url: string): Promise<string | null> {
  const cleaner = await currentCleaner();
  const target = parseUrl(cleanedRequest(cleaner, { url, method: "GET" }) ?? url)?.href ?? "";
  if (!isWebUrl(target)) return null;
  if (target === parseUrl(url)?.href || cleanedRequest(cleaner, { url: target, method: "GET" })) {
    await withTabState(tabId, (state) => (hasPass(state, target) ? undefined : passPage(tabId, state, target, null)));
  }
  return target;
}

export function watchRequests(): void {
  const { onBeforeRequest, onErrorOccurred } = browser.webRequest;
  if (IS_FIREFOX) onBeforeRequest.addListener(redirectInFirefox, PAGES, ["blocking"]);
  else onBeforeRequest.addListener((request) => void record(request), PAGES);
  onErrorOccurred.addListener(onFailure, PAGES);
}
