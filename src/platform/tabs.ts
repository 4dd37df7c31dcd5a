import { nativeApi } from "./native-api.ts";

export interface TabInfo {
  readonly id: number;
  /** Null where the browser keeps it from extensions. */
  readonly url: string | null;
  readonly title: string | null;
}

/** The tab with this id or, for null, the active one. Null if there is no such tab. */
export async function findTab(id: number | null): Promise<TabInfo | null> {
  const tab =
    id === null
      ? (await nativeApi.tabs.query({ active: true, currentWindow: true }))[0]
      : (await nativeApi.tabs.query({})).find((candidate) => candidate.id === id);
  if (tab?.id === undefined) return null;
  // Outside the web, only a click on the toolbar button fills in `tab.url`. The top frame knows it all the same.
  const url = tab.url || (await nativeApi.webNavigation.getFrame({ tabId: tab.id, frameId: 0 }).catch(() => null))?.url;
  return { id: tab.id, url: url || null, title: tab.title || null };
}

export function onTabUpdated(id: number, listener: () => void): void {
  const filter = (updatedId: number): void => {
    if (updatedId === id) listener();
  };
  nativeApi.tabs.onUpdated.addListener(filter);
  nativeApi.tabs.onRemoved.addListener(filter);
  // A load that ends in a download leaves the tab as it was, and changes only its report.
  nativeApi.webNavigation.onErrorOccurred.addListener(({ tabId }) => filter(tabId));
}

/** A page's `<link rel="canonical">`. */
export interface CanonicalLink {
  readonly url: string;
  /** The page's address at the time. */
  readonly pageUrl: string;
  readonly isAmp: boolean;
}

/** It runs in the tab, so it can use nothing outside itself. Links that disagree count for nothing. */
function readCanonicalLink(): CanonicalLink | null {
  const links = document.querySelectorAll<HTMLLinkElement>("head link[rel~=canonical i][href]:not([href=''])");
  const [url, other] = new Set(Array.from(links, ({ href }) => href));
  const isAmp = document.documentElement.matches("[amp], [⚡]");
  const isUsable = url && !other && url.length <= 10_000 && /^https?:/.test(url);
  return isUsable ? { url, pageUrl: location.href, isAmp } : null;
}

/** Null if the tab's page has none, or if extensions may not read it. */
export async function canonicalLinkOf(tabId: number): Promise<CanonicalLink | null> {
  const results = await nativeApi.scripting
    .executeScript({ target: { tabId }, func: readCanonicalLink })
    .catch(() => []);
  return (results[0]?.result as CanonicalLink | undefined) ?? null;
}

/** The tab that this page is in. Null for the toolbar's popup. */
export async function ownTabId(): Promise<number | null> {
  return (await nativeApi.tabs.getCurrent())?.id ?? null;
}

/** Loads a URL in that tab or, for null, in a new one. */
export async function openInTab(url: string, id: number | null): Promise<void> {
  await (id === null ? nativeApi.tabs.create({ url }) : nativeApi.tabs.update(id, { url }));
}

export async function showTab(id: number): Promise<void> {
  await nativeApi.tabs.update(id, { active: true });
}

export function openOptions(): Promise<void> {
  return nativeApi.runtime.openOptionsPage();
}
