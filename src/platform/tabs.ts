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

/** Gives a function that stops listening. */
export function onTabUpdated(id: number, listener: () => void): () => void {
  const filter = (updatedId: number): void => {
    if (updatedId === id) listener();
  };
  // A load that ends in a download leaves the tab as it was, and changes only its report.
  const onAborted = ({ tabId }: { readonly tabId: number }): void => filter(tabId);
  nativeApi.tabs.onUpdated.addListener(filter);
  nativeApi.webNavigation.onErrorOccurred.addListener(onAborted);
  return () => {
    nativeApi.tabs.onUpdated.removeListener(filter);
    nativeApi.webNavigation.onErrorOccurred.removeListener(onAborted);
  };
}

/** The tab that this page is in. Null for the toolbar's popup. */
export async function ownTabId(): Promise<number | null> {
  return (await nativeApi.tabs.getCurrent())?.id ?? null;
}

/** Loads a URL in that tab or, for null, in a new one. */
export async function openInTab(url: string, id: number | null): Promise<void> {
  await (id === null ? nativeApi.tabs.create({ url }) : nativeApi.tabs.update(id, { url }));
}

export function openOptions(): Promise<void> {
  return nativeApi.runtime.openOptionsPage();
}
