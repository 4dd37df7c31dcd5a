import { withoutFragment } from "../core/url/index.ts";
import { ask } from "../platform/messages.ts";

// The page's half of a navigation: it tidies the address, and reports what the background cannot see.

/** Firefox has the Navigation API from version 147. A frame's address is not tidied. */
const router: Navigation | undefined = window === top ? window.navigation : undefined;
const ROUTER_EVENTS = ["navigate", "currententrychange", "navigatesuccess", "navigateerror"];
const MAX_MICROTASKS = 20;

let userActed = false;
let isTidying = false;
/** From the `navigate` event of our own `replaceState` to the event that tells how it ended. */
let isOwnNavigationOpen = false;
/** The address that the page had, and what we made of it. Both lack their fragment. */
let tidied: { readonly from: string; readonly to: string } | undefined;

/** A navigation after a key or a click is the user's, and not the page's redirect. The background is told once. */
export function onUserGesture(): void {
  if (userActed) return;
  userActed = true;
  void ask("userActed", Date.now());
}

/** The page may come back from the back/forward cache, as a new visit. */
export function forgetUserGesture(): void {
  userActed = false;
}

function onEntryChange({ navigationType, from }: NavigationCurrentEntryChangeEvent): void {
  if (navigationType !== "replace" || userActed || !from.url || from.url === location.href) return;
  // This fails in a script that an update has cut off from its extension.
  ask("addressReplaced", from.url, location.href, Date.now()).catch(() => {});
}

/** A router would take our `replaceState` for a navigation, and render again. */
function hideTidying(event: Event): void {
  if (event.type === "navigate") isOwnNavigationOpen = isTidying;
  if (isTidying || isOwnNavigationOpen) event.stopImmediatePropagation();
  if (event.type === "navigatesuccess" || event.type === "navigateerror") isOwnNavigationOpen = false;
}

export function watchRouter(): void {
  for (const type of ROUTER_EVENTS) router?.addEventListener(type, hideTidying, true);
  router?.addEventListener("currententrychange", onEntryChange, true);
}

async function replaceAddress(url: string): Promise<void> {
  const { state } = history;
  // Chromium caches the `history.state` that we just read, and would give us that stale value at the next tidying, after
  // the page has pushed a newer one. Only `undefined` is never cached (`History::state` in Blink), so we set and read that.
  if (!IS_FIREFOX) {
    history.replaceState(undefined, "", url);
    void history.state;
    // A second call now would abort the first, and only the page's world gets that `navigateerror`. The first one ends
    // within a few microtasks, so nothing of the page's runs while its state is away.
    for (let turn = 0; isOwnNavigationOpen && turn < MAX_MICROTASKS; turn++) await undefined;
  }
  history.replaceState(state, "", url);
}

export async function tidyAddress(from: string, to: string): Promise<boolean> {
  // replaceState would abort the view that a router is still loading.
  await router?.transition?.finished.catch(() => {});
  if (location.href !== from || router?.transition) return false;
  const routerState = router?.currentEntry?.getState();
  isTidying = true;
  try {
    await replaceAddress(to);
    // replaceState drops the state that the Navigation API keeps beside `history.state`.
    if (routerState !== undefined) router?.updateCurrentEntry({ state: routerState });
  } finally {
    isTidying = false;
  }
  userActed = false;
  // An address can be tidied twice: trackers go at once, and recipient ids once the page has loaded.
  const first = tidied?.to === withoutFragment(from) ? tidied.from : withoutFragment(from);
  tidied = { from: first, to: withoutFragment(location.href) };
  return location.href !== from;
}

/** Once `/offer?mkt_tok=1` has become `/offer`, a link to `/offer?mkt_tok=1#terms` jumps only as `/offer#terms`. */
export function jumpAfterTidying(url: string): string | null {
  if (tidied?.to !== withoutFragment(location.href) || !url.startsWith(`${tidied.from}#`)) return null;
  return tidied.to + url.slice(tidied.from.length);
}
