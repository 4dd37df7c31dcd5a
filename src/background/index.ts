import { browser } from "../platform/browser.ts";
import { onSettingsChanged } from "../platform/stored-settings.ts";
import { catchUpWithOpenTabs, watchAddresses } from "./address-bar.ts";
import { answerMessages } from "./answers.ts";
import { setTabAllowance } from "./browser-rules.ts";
import { watchFailures } from "./failures.ts";
import { createMenus, watchMenusAndShortcut } from "./menus.ts";
import { watchRequests } from "./requests.ts";
import { followStoredSettings } from "./settings-store.ts";
import { forgetTab } from "./tab-state.ts";
import { showStatusEverywhere } from "./toolbar.ts";

async function refresh(): Promise<void> {
  await followStoredSettings();
  await showStatusEverywhere();
}

/** Runs once each time the extension is loaded. Being switched back on fires neither onInstalled nor onStartup. */
async function start(): Promise<void> {
  if ((await browser.storage.session.get("started")).started) return;
  await Promise.all([refresh(), createMenus(), catchUpWithOpenTabs()]);
  await browser.storage.session.set({ started: true });
}

// A stopped background wakes only for listeners that were added before its first await.
watchRequests();
watchFailures();
watchAddresses();
watchMenusAndShortcut();
answerMessages();
onSettingsChanged(refresh);
browser.permissions.onAdded.addListener(showStatusEverywhere);
browser.permissions.onRemoved.addListener(showStatusEverywhere);
browser.tabs.onRemoved.addListener((tabId) => Promise.all([forgetTab(tabId), setTabAllowance(tabId, [])]));
// Only a listener makes the browser start the background along with itself.
browser.runtime.onStartup.addListener(() => {});
browser.runtime.onInstalled.addListener(({ reason }) => {
  if (reason !== "install" || browser.extension.inIncognitoContext) return;
  void browser.tabs.create({ url: browser.runtime.getURL("src/options/welcome.html") });
});
void start();
