import { isActiveOn } from "../core/settings/index.ts";
import { locate } from "../core/url/index.ts";
import { browser } from "../platform/browser.ts";
import { t } from "../platform/i18n.ts";
import { hasHostAccess } from "../platform/permissions.ts";
import { onToolbarOutdated, summaryOf } from "./navigation/index.ts";
import { currentCleaner, onSettingsApplied } from "./settings/store.ts";

const FLASH_MS = 4000;

/** Without a tab, sets what every tab shows until it gets its own. */
async function showPaused(paused: boolean, tabId?: number): Promise<void> {
  const prefix = paused ? "/icons/paused-" : "/icons/";
  await Promise.all([
    browser.action.setIcon({ tabId, path: { 16: `${prefix}16.png`, 32: `${prefix}32.png` } }),
    browser.action.setTitle({ tabId, title: t(paused ? "toolbarPaused" : "extensionName") }),
  ]);
}

async function statusOf(tabId: number): Promise<{ badge: string; paused: boolean }> {
  const { settings } = await currentCleaner();
  const { url, removed } = await summaryOf(tabId);
  const host = locate(url)?.host;
  return {
    badge: settings.switches.badge && removed > 0 ? String(removed) : "",
    paused: host ? !isActiveOn(settings, host) : settings.pausedEverywhere,
  };
}

async function resetTabStatus(tabId: number): Promise<void> {
  const hasAccess = await hasHostAccess();
  // Read last, so that a navigation in the meantime is not written over with the badge from before it.
  const { badge, paused } = await statusOf(tabId);
  const off = paused || !hasAccess;
  // Fails if the tab has closed.
  await Promise.all([browser.action.setBadgeText({ tabId, text: badge }), showPaused(off, tabId)]).catch(() => {});
}

/** After a navigation. A commit resets the tab's icon, so that needs a call only on a paused site. */
async function showTabStatus(tabId: number): Promise<void> {
  const { badge, paused } = await statusOf(tabId);
  await Promise.all([browser.action.setBadgeText({ tabId, text: badge }), paused && showPaused(true, tabId)]).catch(
    () => {},
  );
}

async function showStatusEverywhere(): Promise<void> {
  const { settings } = await currentCleaner();
  await browser.action.setBadgeBackgroundColor({ color: "#374151" });
  await browser.action.setBadgeTextColor({ color: "#ffffff" });
  await showPaused(settings.pausedEverywhere || !(await hasHostAccess()));
  for (const { id } of await browser.tabs.query({})) if (id !== undefined) await resetTabStatus(id);
}

export function keepToolbarCurrent(): void {
  onToolbarOutdated(showTabStatus);
  onSettingsApplied(showStatusEverywhere);
  browser.permissions.onAdded.addListener(showStatusEverywhere);
  browser.permissions.onRemoved.addListener(showStatusEverywhere);
}

/** Gives word on a page that cannot show a notice. */
export async function flashOnToolbar(tabId: number, succeeded: boolean, title: string): Promise<void> {
  await browser.action.setBadgeText({ tabId, text: succeeded ? "✓" : "!" });
  await browser.action.setTitle({ tabId, title });
  setTimeout(() => resetTabStatus(tabId), FLASH_MS);
}
