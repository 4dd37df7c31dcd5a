import { browser } from "../../platform/browser.ts";
import { NEW_TAB, type TabState } from "./state.ts";
import type { Timeline } from "./timeline.ts";

/** Session storage holds 10 MB for all tabs. */
const MAX_STORED_LENGTH = 32_000;

export interface Tab {
  timeline: Timeline;
  /** False for a private tab, whose URLs would stay in session storage after its window has closed. */
  readonly isStored: Promise<boolean>;
}

const tabs = new Map<number, Promise<Tab>>();
const waitingForChange: (() => void)[] = [];
const keyOf = (tabId: number): string => `tab:${tabId}`;

async function isOrdinaryTab(tabId: number): Promise<boolean> {
  const tab = await (tabId < 0 ? null : browser.tabs.get(tabId).catch(() => null));
  // Events can arrive after their tab has closed, and must not bring its state back.
  if (!tab) tabs.delete(tabId);
  return tab?.incognito === false;
}

async function load(tabId: number): Promise<Tab> {
  const isStored = isOrdinaryTab(tabId);
  const stored = (await browser.storage.session.get(keyOf(tabId)))[keyOf(tabId)] as TabState | undefined;
  return { timeline: { state: stored ?? NEW_TAB, recent: [] }, isStored };
}

/** Tabs live in memory. Session storage has a copy, because Chromium stops an idle worker. */
export function getTab(tabId: number): Promise<Tab> {
  const tab = tabs.get(tabId) ?? load(tabId);
  tabs.set(tabId, tab);
  return tab;
}

export const stateOf = async (tabId: number): Promise<TabState> => (await getTab(tabId)).timeline.state;

export const knownTabIds = (): number[] => [...tabs.keys()];

/** Gives up the history, oldest first, and then the report. The bypass stays, so that its rules can be ended. */
function trim(state: TabState): TabState | undefined {
  const fits = (candidate: TabState): boolean => JSON.stringify(candidate).length <= MAX_STORED_LENGTH;
  if (fits(state)) return state;
  const { history, bypass, page } = state;
  if (history.length > 0) return trim({ ...state, history: history.slice(Math.ceil(history.length / 2)) });
  const { url, isPostResult, bypassed } = page;
  const bare = { ...NEW_TAB, bypass: bypass?.reason === "original" ? { ...bypass, undone: [] } : bypass };
  return [{ ...bare, page: { ...bare.page, url, isPostResult, bypassed } }, bare].find(fits);
}

/** Settles when any tab's state next changes. */
export function nextChange(): Promise<void> {
  return new Promise((resolve) => waitingForChange.push(resolve));
}

export async function saveTab(tabId: number, tab: Tab): Promise<void> {
  for (const resolve of waitingForChange.splice(0)) resolve();
  if (!(await tab.isStored) || !tabs.has(tabId)) return;
  const state = trim(tab.timeline.state);
  const discard = (): Promise<void> => browser.storage.session.remove(keyOf(tabId));
  // When storage is full, no copy is better than an outdated one.
  await (state ? browser.storage.session.set({ [keyOf(tabId)]: state }).catch(discard) : discard());
}

export function forgetTab(tabId: number): Promise<void> {
  tabs.delete(tabId);
  return browser.storage.session.remove(keyOf(tabId));
}
