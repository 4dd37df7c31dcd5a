import { browser } from "../../platform/browser.ts";
import { createSerial } from "../../platform/serial.ts";
import { NEW_TAB, type TabState } from "./state.ts";
import type { Timeline } from "./timeline.ts";

/** Session storage holds 10 MB for all tabs. */
const MAX_STORED_LENGTH = 32_000;

/** Where a tab's state outlasts a stopped background. */
interface Copies {
  read(tabId: number): Promise<TabState | undefined>;
  write(tabId: number, state: TabState): Promise<void>;
  remove(tabId: number): Promise<unknown>;
}

const keyOf = (tabId: number): string => `tab:${tabId}`;

const IN_SESSION_STORAGE: Copies = {
  read: async (tabId) => (await browser.storage.session.get(keyOf(tabId)))[keyOf(tabId)] as TabState | undefined,
  write: (tabId, state) => browser.storage.session.set({ [keyOf(tabId)]: state }),
  remove: (tabId) => browser.storage.session.remove(keyOf(tabId)),
};

/** A cache takes only web addresses as its keys. Nothing is requested from this one. */
const cacheKeyOf = (tabId: number): string => `https://tab.invalid/${tabId}`;
/** A cache takes overlapping calls in any order. */
const serial = createSerial();
const inCache = <Result>(task: (cache: Cache) => Promise<Result>): Promise<Result> =>
  serial(() => caches.open("tabs").then(task));

/**
 * Session storage is shared with ordinary windows, and lasts until the browser closes. The caches of Chromium's private
 * background are in memory, and end with the last private window.
 */
const IN_PRIVATE_CACHE: Copies = {
  read: (tabId) => inCache(async (cache) => (await cache.match(cacheKeyOf(tabId)))?.json()),
  write: (tabId, state) => inCache((cache) => cache.put(cacheKeyOf(tabId), Response.json(state))),
  remove: (tabId) => inCache((cache) => cache.delete(cacheKeyOf(tabId))),
};

const isPrivate = !IS_FIREFOX && browser.extension.inIncognitoContext;
const copies = isPrivate ? IN_PRIVATE_CACHE : IN_SESSION_STORAGE;

export interface Tab {
  timeline: Timeline;
  /** False for a private tab in Firefox, whose one background stays awake. */
  readonly isStored: Promise<boolean>;
}

const tabs = new Map<number, Promise<Tab>>();
const waitingForChange: (() => void)[] = [];

async function mayBeStored(tabId: number): Promise<boolean> {
  const tab = await (tabId < 0 ? null : browser.tabs.get(tabId).catch(() => null));
  // Events can arrive after their tab has closed, and must not bring its state back.
  if (!tab) tabs.delete(tabId);
  return tab?.incognito === isPrivate;
}

async function load(tabId: number): Promise<Tab> {
  const isStored = mayBeStored(tabId);
  return { timeline: { state: (await copies.read(tabId)) ?? NEW_TAB, recent: [] }, isStored };
}

/** Tabs live in memory, with a copy because Chromium stops an idle worker. */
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
  const discard = (): Promise<unknown> => copies.remove(tabId);
  // When storage is full, no copy is better than an outdated one.
  await (state ? copies.write(tabId, state).catch(discard) : discard());
}

export function forgetTab(tabId: number): Promise<unknown> {
  tabs.delete(tabId);
  return copies.remove(tabId);
}
