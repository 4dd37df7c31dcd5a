import { browser } from "../platform/browser.ts";
import { onSettingsChanged, readStoredSettings } from "../platform/stored-settings.ts";
import { createMenus, watchMenusAndShortcut } from "./clipboard/menus.ts";
import { answerContentRequests } from "./content-requests.ts";
import { keepListsCurrent } from "./lists/index.ts";
import { catchUpWithOpenTabs, watchNavigations } from "./navigation/index.ts";
import { answerSettingsRequests } from "./settings/requests.ts";
import { copyPolicy, followStoredSettings, policyRead, reconcileBrowserRules } from "./settings/store.ts";
import { keepSettingsInSync } from "./settings/sync.ts";
import { answerShortLinkRequests } from "./short-links/index.ts";
import { keepToolbarCurrent } from "./toolbar.ts";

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

async function welcome(): Promise<void> {
  await policyRead;
  if (browser.extension.inIncognitoContext || (await readStoredSettings()).policy?.skipWelcome) return;
  await browser.tabs.create({ url: browser.runtime.getURL("src/options/welcome.html") });
}

// A stopped background wakes only for listeners that were added before its first await.
watchNavigations();
watchMenusAndShortcut();
keepToolbarCurrent();
answerSettingsRequests();
answerContentRequests();
answerShortLinkRequests();
onSettingsChanged(followStoredSettings);
browser.storage.managed?.onChanged?.addListener(copyPolicy);
keepSettingsInSync();
// Only a listener makes the browser start the background along with itself.
browser.runtime.onStartup.addListener(() => {});
browser.runtime.onInstalled.addListener(({ reason }) => reason === "install" && welcome());
keepListsCurrent();
void reconcileBrowserRules();
void start();
