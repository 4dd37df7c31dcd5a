import { TOP_PRIORITY, withId } from "../../core/chromium/index.ts";
import { browser } from "../../platform/browser.ts";
import { chromiumApi } from "../../platform/chromium.ts";
import { askFrame } from "../../platform/messages.ts";
import { createSerial } from "../../platform/serial.ts";
import { recordActivity } from "../activity.ts";
import { ISOLATED, inject } from "../content-scripts.ts";
import { currentCleaner } from "../settings/store.ts";
import { conditionsOf, MAX_CONDITIONS } from "./bypass.ts";
import { type Bypass, type Effect, NEW_TAB, type TabEvent } from "./state.ts";
import { getTab, saveTab } from "./store.ts";
import { advance } from "./timeline.ts";

/** How long a loaded page gets to read its address before the recipient ids go. */
const SETTLE_MS = 1000;
/** Keeps the ids of a tab's rules below those of the imported lists. */
const MAX_TABS = 100_000_000;

const serial = createSerial();
const toolbarListeners: ((tabId: number) => void)[] = [];

/** Calls the listener whenever a tab's badge must be set anew. */
export const onToolbarOutdated = (listener: (tabId: number) => void): void => void toolbarListeners.push(listener);

/** Tells Chromium's rules of a tab's bypass. Firefox asks `step` about each request, and needs none. */
export function setBypassRules(tabId: number, bypass: Bypass | null): Promise<void> {
  return serial(async () => {
    if (IS_FIREFOX) return;
    const api = chromiumApi.declarativeNetRequest;
    const firstId = (tabId % MAX_TABS) * MAX_CONDITIONS + 1;
    const ruleIds = Array.from({ length: MAX_CONDITIONS }, (_, index) => firstId + index);
    const addRules = conditionsOf(bypass, browser.extension.inIncognitoContext === true).map((condition, index) =>
      withId(
        { priority: TOP_PRIORITY, action: { type: "allow" }, condition: { ...condition, tabIds: [tabId] } },
        firstId + index,
      ),
    );
    // Any update makes Chromium index all session rules again.
    if (addRules.length === 0 && (await api.getSessionRules({ ruleIds })).length === 0) return;
    await api.updateSessionRules({ removeRuleIds: ruleIds, addRules });
  });
}

async function tidyAddress(tabId: number, { from, result }: Extract<Effect, { type: "tidy" }>): Promise<void> {
  const page = { tabId, frameId: 0 };
  const askPage = (): Promise<boolean | null> => askFrame(page, "tidyAddress", from, result.url);
  // A page that loaded before the extension did has no script yet.
  const isTidied = (await askPage()) ?? (await inject(page, ISOLATED).then(askPage));
  if (isTidied) await dispatch(tabId, { type: "tidied", from, result });
}

/**
 * Feeds an event to its tab, and carries out the effects. Gives the URL to redirect to, if there is one.
 * It waits only for what a navigation depends on: a busy page or a full storage must not hold up a request.
 */
export async function dispatch(tabId: number, event: TabEvent): Promise<string | null> {
  const [tab, cleaner] = await Promise.all([getTab(tabId), currentCleaner()]);
  // A state that could not be stored may have left rules behind.
  if (tab.timeline.state === NEW_TAB && tabId >= 0) void setBypassRules(tabId, null);
  const { effects, ...timeline } = advance(tab.timeline, event, cleaner);
  const hasChanged = timeline.state !== tab.timeline.state;
  tab.timeline = timeline;
  if (hasChanged) void saveTab(tabId, tab);

  let redirectUrl: string | null = null;
  for (const effect of effects) {
    switch (effect.type) {
      case "updateBypassRules":
        await setBypassRules(tabId, tab.timeline.state.bypass);
        break;
      case "redirect":
        redirectUrl = effect.url;
        break;
      case "load":
        await browser.tabs.update(tabId, { url: effect.url });
        break;
      case "reload":
        await browser.tabs.reload(tabId);
        break;
      case "tidy":
        void tidyAddress(tabId, effect);
        break;
      case "waitUntilSettled":
        setTimeout(() => dispatch(tabId, { type: "settled", url: effect.url }), SETTLE_MS);
        break;
      case "updateToolbar":
        for (const listener of toolbarListeners) listener(tabId);
        break;
      case "count":
        void recordActivity(tabId, effect.source, effect.original, effect.result);
    }
  }
  return redirectUrl;
}
