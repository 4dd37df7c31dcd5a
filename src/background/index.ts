import { browser } from "../platform/browser.ts";
import { onSettingsChanged } from "../platform/stored-settings.ts";
import { createMenus, watchMenusAndShortcut } from "./clipboard/menus.ts";
import { answerContentRequests } from "./content-requests.ts";
import { keepListsCurrent } from "./lists/index.ts";
import { catchUpWithOpenTabs, watchNavigations } from "./navigation/index.ts";
import { answerSettingsRequests } from "./settings/requests.ts";
import { followStoredSettings, reconcileBrowserRules } from "./settings/store.ts";
import { keepSettingsInSync } from "./settings/sync.ts";
import { answerShortLinkRequests } from "./short-links/index.ts";
import { keepToolbarCurrent } from "./toolbar.ts";
import { openWelcomePage } from "./welcome.ts";

/**
 * Runs once each time the extension is loaded. Being switched back on fires neither onInstalled nor onStartup:
 * https://github.com/w3c/webextensions/issues/353
 */
async function start(): Promise<void> {
  if ((await browser.storage.session.get("started")).started) return;
  await Promise.all([followStoredSettings(), createMenus(), catchUpWithOpenTabs()]);
  // With session storage full, the next wake only does this again.
  await browser.storage.session.set({ started: true }).catch(() => {});
}

// A stopped background wakes only for listeners that were added before its first await.
watchNavigations();
watchMenusAndShortcut();
keepToolbarCurrent();
answerSettingsRequests();
answerContentRequests();
answerShortLinkRequests();
onSettingsChanged(followStoredSettings);
keepSettingsInSync();
// Only a listener makes the browser start the background along with itself.
browser.runtime.onStartup.addListener(() => {});
browser.runtime.onInstalled.addListener(({ reason }) => {
  if (reason === "install" && !browser.extension.inIncognitoContext) void openWelcomePage();
});
keepListsCurrent();
void reconcileBrowserRules();
void start();
