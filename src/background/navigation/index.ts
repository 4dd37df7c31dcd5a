import { isActiveOn } from "../../core/settings/index.ts";
import { parseUrl } from "../../core/url/index.ts";
import { browser, type WebRequest } from "../../platform/browser.ts";
import { answer, isFromExtension, tabOf } from "../../platform/messages.ts";
import type { NavigationHints, NavigationRequests } from "../../platform/protocol/navigation.ts";
import { currentCleaner } from "../settings/store.ts";
import { dispatch, setBypassRules } from "./effects.ts";
import { FRAME_EVENTS, type FrameDetails, redirectedEvent, requestEvent, requestFailedEvent } from "./events.ts";
import { noteFollowedLink, takeFollowedLink, watchOpeners } from "./followed-links.ts";
import { isWebUrl } from "./hops.ts";
import { countRemoved, reportOf, type TabEvent } from "./state.ts";
import { forgetTab, stateOf } from "./store.ts";
import { destinationOf, isUnwrapPage, watchUnwrapping } from "./unwrap.ts";

export { onToolbarOutdated } from "./effects.ts";

const PAGES: WebRequest.RequestFilter = { urls: ["http://*/*", "https://*/*"], types: ["main_frame"] };
/** Firefox stops a background after 30 seconds without an event or an API call. */
const KEEP_ALIVE_MS = 20_000;

/** Dispatches an event. If a content script has cleaned the link to its URL, the event gets the original link too. */
async function feed(tabId: number, event: TabEvent): Promise<string | null> {
  const cleaner = await currentCleaner();
  if (event.type !== "request" && event.type !== "commit" && event.type !== "addressChanged")
    return dispatch(tabId, event);
  const link = takeFollowedLink(cleaner, tabId, event.url);
  // A typed address comes from no link, even if a link to it was cleaned a moment ago.
  const isTyped = event.type === "request" && event.initiator === null;
  return dispatch(tabId, { ...event, link: isTyped ? undefined : link });
}

async function onBlockingRequest(details: WebRequest.OnBeforeRequestDetailsType): Promise<WebRequest.BlockingResponse> {
  const redirectUrl = await feed(details.tabId, requestEvent(details, true));
  return redirectUrl ? { redirectUrl } : {};
}

/** Firefox reads a link's `ping` after the click is over, but gives these requests a type of their own. */
async function onPing({ originUrl = "" }: WebRequest.OnBeforeRequestDetailsType): Promise<WebRequest.BlockingResponse> {
  const { settings } = await currentCleaner();
  return { cancel: settings.switches.pings && isActiveOn(settings, parseUrl(originUrl)?.hostname ?? "") };
}

function watchRequests(): void {
  const { onBeforeRequest, onBeforeRedirect, onErrorOccurred } = browser.webRequest;
  if (IS_FIREFOX) {
    // Clean URLs block too. Firefox delays a non-blocking event by up to 250 ms, and its page could come first.
    onBeforeRequest.addListener(onBlockingRequest, PAGES, ["blocking"]);
    onBeforeRequest.addListener(onPing, { ...PAGES, types: ["ping"] }, ["blocking"]);
  } else {
    onBeforeRequest.addListener((details) => void feed(details.tabId, requestEvent(details, false)), PAGES);
    onBeforeRedirect.addListener((details) => feed(details.tabId, redirectedEvent(details)), PAGES);
  }
  onErrorOccurred.addListener((details) => feed(details.tabId, requestFailedEvent(details)), PAGES);
}

function watchFrames(): void {
  for (const [name, eventOf] of Object.entries(FRAME_EVENTS)) {
    browser.webNavigation[name as keyof typeof FRAME_EVENTS].addListener((details: FrameDetails) => {
      if (details.frameId === 0 && !isUnwrapPage(details.url)) void feed(details.tabId, eventOf(details));
      // A link that has loaded in a frame is used up, and explains no tab's page.
      if (details.frameId !== 0 && name === "onCommitted")
        void currentCleaner().then((cleaner) => takeFollowedLink(cleaner, details.tabId, details.url));
    });
  }
}

async function open(text: string, tabId: number | null, reason: "original" | "edited"): Promise<void> {
  const url = parseUrl(text)?.href ?? "";
  if (!isWebUrl(url)) throw new Error("Only http and https URLs can be opened.");
  // The bypass must be in place before the request, so a new tab starts blank.
  const id = tabId ?? (await browser.tabs.create({ url: "about:blank" })).id ?? -1;
  await feed(id, { type: "open", url, reason });
}

function answerMessages(): void {
  answer<NavigationRequests>(
    {
      tabReport: async (_sender, tabId) => reportOf((await stateOf(tabId)).page),
      openUncleaned: (_sender, url, tabId) => open(url, tabId, "edited"),
      openOriginal: (_sender, url, tabId) => open(url, tabId, "original"),
      dismissUndone: async (_sender, tabId) => void (await feed(tabId, { type: "dismissUndone" })),
      destinationOf: (sender, url, hasHistory) => (IS_FIREFOX ? null : destinationOf(tabOf(sender), url, hasHistory)),
    },
    isFromExtension,
  );
  answer<NavigationHints>({
    linkFollowed: (sender, original) => noteFollowedLink(tabOf(sender), original),
    userActed: (sender, time) => void feed(tabOf(sender), { type: "userActed", time }),
    addressReplaced: (sender, from, to, time) => void feed(tabOf(sender), { type: "addressReplaced", from, to, time }),
  });
}

/** The page that a tab shows, and how much was removed on the way to it. */
export async function summaryOf(tabId: number): Promise<{ readonly url: string; readonly removed: number }> {
  const { page } = await stateOf(tabId);
  return { url: page.url, removed: countRemoved(page) };
}

export function watchNavigations(): void {
  watchRequests();
  watchFrames();
  watchOpeners();
  answerMessages();
  if (!IS_FIREFOX) watchUnwrapping();
  if (IS_FIREFOX) {
    browser.tabs.onUpdated.addListener((tabId, change, { url = "" }) => {
      if (isWebUrl(url) && (change.url || change.status === "complete")) void feed(tabId, { type: "addressShown" });
    });
  }
  browser.tabs.onRemoved.addListener((tabId) => Promise.all([forgetTab(tabId), setBypassRules(tabId, null)]));
  // Firefox holds each request until its background has started, so that one stays awake.
  if (IS_FIREFOX) setInterval(() => browser.runtime.getPlatformInfo(), KEEP_ALIVE_MS);
}

/** Chromium loads a URL from its command line before the extension's rules, and we may have missed its events. */
export async function catchUpWithOpenTabs(): Promise<void> {
  for (const { id, url = "", discarded, status } of await browser.tabs.query({})) {
    if (id === undefined || discarded || !isWebUrl(url)) continue;
    const loadedAt = status === "complete" ? 0 : null;
    void feed(id, { type: "found", url, loadedAt });
  }
}
