import { browser, type Menus, type Tabs } from "../platform/browser.ts";
import { t } from "../platform/i18n.ts";
import { askFrame } from "../platform/messages.ts";
import { findTab } from "../platform/tabs.ts";
import { copyCleanLinks, linksIn } from "./copy-command.ts";

const COPY = "copy-clean-link";
const INSPECT = "inspect-link";

export async function createMenus(): Promise<void> {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({
    id: COPY,
    title: t("copyCleanLink"),
    contexts: ["link", "page", "frame", "image", "selection"],
  });
  browser.contextMenus.create({ id: INSPECT, title: t("inspectLink"), contexts: ["link"] });
}

async function linksUnderMenu(tabId: number, click: Menus.OnClickData): Promise<string[]> {
  const { linkUrl, srcUrl, selectionText, pageUrl, frameId = 0 } = click;
  if (linkUrl) return [(await askFrame({ tabId, frameId }, "originalOfMenuLink", linkUrl)) ?? linkUrl];
  if (srcUrl && click.mediaType) return [srcUrl];
  if (selectionText) return linksIn(selectionText);
  return pageUrl ? [pageUrl] : [];
}

async function onMenuClick(click: Menus.OnClickData, tab?: Tabs.Tab): Promise<void> {
  const tabId = tab?.id ?? -1;
  const links = await linksUnderMenu(tabId, click);
  if (click.menuItemId === COPY) return copyCleanLinks(tabId, links);
  const url = browser.runtime.getURL(`src/popup/index.html?url=${encodeURIComponent(links[0] ?? "")}`);
  await browser.tabs.create({ url, ...(tab && { windowId: tab.windowId, index: tab.index + 1 }) });
}

async function onShortcut(): Promise<void> {
  const tab = await findTab(null);
  await copyCleanLinks(tab?.id ?? -1, tab?.url ? [tab.url] : []);
}

export function watchMenusAndShortcut(): void {
  browser.contextMenus.onClicked.addListener(onMenuClick);
  browser.commands.onCommand.addListener(onShortcut);
}
