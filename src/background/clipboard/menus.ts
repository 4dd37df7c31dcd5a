import { CATALOGUE } from "../../core/catalogue/index.ts";
import { expandSites, isShortLinkRule } from "../../core/engine/index.ts";
import { browser, type Menus, type Tabs } from "../../platform/browser.ts";
import { t } from "../../platform/i18n.ts";
import { askFrame } from "../../platform/messages.ts";
import type { Hyperlink, SelectedContent } from "../../platform/protocol/content.ts";
import { findTab } from "../../platform/tabs.ts";
import { inject, ON_REQUEST } from "../content-scripts.ts";
import { copyDestination, copyLinks, inspect } from "./copy-commands.ts";
import { linksInSelection } from "./copy-text.ts";

const COPY = "copy-clean-link";
const INSPECT = "inspect-link";
const SHORTEST = "copy-shortest-link";
const RESOLVE = "copy-destination";

/** A longer selection would not fit the inspector's address once it is escaped. */
const MAX_INSPECTED_LENGTH = 100_000;

let creation: Promise<void> | undefined;

function shortLinkPatterns(): string[] {
  const answering = CATALOGUE.filter((rule) => isShortLinkRule(rule) && !rule.byScript);
  return answering.flatMap(({ sites = [], hosts = [], paths = ["/"] }) =>
    [...expandSites(sites).map((site) => `*.${site}`), ...expandSites(hosts)].flatMap((host) =>
      paths.map((path) => `*://${host}${path.replace(/\*?$/, "*")}`),
    ),
  );
}

/** Never calls removeAll, which in Chromium also clears the items of the instance that serves private windows. */
async function replaceItems(): Promise<void> {
  // Firefox for Android has no context menu for extensions.
  if (!browser.contextMenus) return;
  const anywhere: Menus.ContextType[] = ["link", "page", "frame", "image", "selection"];
  const items: (Menus.CreateCreatePropertiesType & { id: string })[] = [
    { id: COPY, title: t("copyCleanLink"), contexts: anywhere },
    { id: INSPECT, title: t("inspectLink"), contexts: ["link", "selection"] },
    { id: SHORTEST, title: t("copyShortestLink"), contexts: ["link", "page", "frame", "selection"] },
    { id: RESOLVE, title: t("copyDestination"), contexts: ["link"], targetUrlPatterns: shortLinkPatterns() },
  ];
  // Removing fails where an item is new.
  await Promise.allSettled(items.map(({ id }) => browser.contextMenus.remove(id)));
  for (const item of items) browser.contextMenus.create(item);
}

export function createMenus(): Promise<void> {
  creation ??= replaceItems();
  return creation;
}

async function underMenu(tabId: number, click: Menus.OnClickData): Promise<SelectedContent> {
  const { linkUrl, linkText = "", srcUrl, selectionText, pageUrl, frameId = 0 } = click;
  const only = (link: Hyperlink): SelectedContent => ({ text: "", hyperlinks: [link] });
  if (linkUrl || selectionText) await inject({ tabId, frameId }, ON_REQUEST);
  if (linkUrl)
    return only((await askFrame({ tabId, frameId }, "menuLink", linkUrl)) ?? { url: linkUrl, label: linkText });
  if (srcUrl && click.mediaType) return only({ url: srcUrl, label: "" });
  if (!selectionText) return pageUrl ? only({ url: pageUrl, label: "" }) : { text: "", hyperlinks: [] };
  const selected = await askFrame({ tabId, frameId }, "selectedContent");
  return selected?.text ? selected : { text: selectionText, hyperlinks: [] };
}

async function onMenuClick(click: Menus.OnClickData, tab?: Tabs.Tab): Promise<void> {
  const tabId = tab?.id ?? -1;
  const content = await underMenu(tabId, click);
  const links = linksInSelection(content);
  if (click.menuItemId === INSPECT) {
    const isRaw = content.hyperlinks.length === 0 && content.text.length <= MAX_INSPECTED_LENGTH;
    return inspect(tabId, isRaw ? content.text : links.map(({ url }) => url).join("\n"));
  }
  if (click.menuItemId === RESOLVE && links[0]) return copyDestination(tabId, links[0]);
  return copyLinks(tabId, links, click.menuItemId === SHORTEST ? "shortest" : "copy");
}

async function onShortcut(): Promise<void> {
  const tab = await findTab(null);
  await copyLinks(tab?.id ?? -1, tab?.url ? [{ url: tab.url, label: "" }] : [], "copy");
}

export function watchMenusAndShortcut(): void {
  browser.contextMenus?.onClicked.addListener(onMenuClick);
  browser.commands?.onCommand.addListener(onShortcut);
  // Chromium's instance for private windows has items of its own, and they go when the last such window closes.
  if (browser.extension.inIncognitoContext) void createMenus();
}
