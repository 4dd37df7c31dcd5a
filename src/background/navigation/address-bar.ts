import type { Cleaner } from "../../core/settings/index.ts";
import type { Hop } from "../../platform/protocol/navigation.ts";
import { check, cleaningOf, countsOf, hopOf } from "./hops.ts";
import { BLANK_PAGE, type EventOf, type Outcome, outcome, remember, type TabState } from "./state.ts";

const MAX_TIDYINGS = 20;

/** An address without its trackers and its anchor. A fragment that starts with `/` or `!` is a route, and stays. */
function viewOf(cleaner: Cleaner, url: string): string {
  return cleaner.cleanAutomatically(url, "addressBar").url.replace(/#(?![/!]).*/s, "");
}

function mayTidy({ page, bypass }: TabState, cleaner: Cleaner): boolean {
  // replaceState would turn the reload of a POST's result into a GET.
  return cleaner.settings.switches.addressBar && !page.isPostResult && !page.bypassed && bypass?.reason !== "original";
}

/**
 * Asks the page to drop the trackers that reached its address. Recipient ids go only in the `addressBar` context,
 * which comes when the page has loaded and has had time to read them.
 */
export function tidy(state: TabState, cleaner: Cleaner, context: "navigate" | "addressBar" = "navigate"): Outcome {
  if (!mayTidy(state, cleaner)) return outcome(state);
  const from = state.page.url;
  const result = cleaner.cleanAutomatically(from, context);
  if (result.changes.length === 0) {
    const hasMore = state.loadedAt !== null && cleaner.cleanAutomatically(from, "addressBar").changes.length > 0;
    return hasMore ? outcome(state, { type: "waitUntilSettled", url: from }) : outcome(state);
  }
  // replaceState cannot leave a wrapper's origin.
  if (result.changes[0]?.kind === "wrapper") return outcome(state);
  return outcome({ ...state, tidiedTo: { url: result.url, isShown: false } }, { type: "tidy", from, result });
}

export function onTidied(state: TabState, { from, result }: EventOf<"tidied">, cleaner: Cleaner): Outcome {
  const tidyings = [...state.page.tidyings, cleaningOf(from, result.changes, "afterwards")].slice(-MAX_TIDYINGS);
  // The page's answer can come after it has moved on.
  const page = viewOf(cleaner, state.page.url) === viewOf(cleaner, from) ? { ...state.page, tidyings } : state.page;
  return outcome({ ...state, page }, { type: "count", source: "addressBar", original: from, result });
}

function changeView(state: TabState, url: string, isTraversal: boolean): TabState {
  const earlier = isTraversal ? state.history.find((page) => page.url === url) : undefined;
  // After "Open the original", the app may route by itself. That stays uncleaned too, until the user acts.
  const { bypassed, undone } = state.bypass?.reason === "original" ? state.page : BLANK_PAGE;
  const page = earlier ?? { ...BLANK_PAGE, url, isPostResult: state.page.isPostResult, bypassed, undone };
  return { ...state, page, history: remember(state), tidiedTo: null };
}

function onRoutedLink(state: TabState, hop: Hop, cleaner: Cleaner): Outcome {
  const next = changeView(state, hop.url, false);
  const tidying = tidy({ ...next, page: { ...next.page, hops: [hop] } }, cleaner);
  return outcome(tidying.state, ...countsOf([hop]), ...tidying.effects);
}

/** The address has changed within one document. */
export function onAddressChanged(state: TabState, event: EventOf<"addressChanged">, cleaner: Cleaner): Outcome {
  const { url } = event;
  const { bypass, tidiedTo } = state;
  const page = { ...state.page, url };
  // Going from `/a` to `/a#utm_id=1` makes no request. The user asked for the original, so the page is reloaded.
  if (bypass?.reason === "original" && bypass.initiatorHost === null && bypass.url === url && !state.navigation)
    return outcome({ ...state, page }, { type: "reload" });
  if (bypass?.reason === "edited" && bypass.url === url && !state.navigation)
    return outcome({ ...state, bypass: null, page: { ...BLANK_PAGE, url, bypassed: "original" } });

  // A router on the Navigation API has taken over a click whose link we had cleaned.
  if (event.link) return onRoutedLink(state, hopOf(cleaner, event.link, check(cleaner, url), "start"), cleaner);

  const isTraversal = event.qualifiers.includes("forward_back");
  const isSameView = viewOf(cleaner, url) === viewOf(cleaner, state.page.url);
  if (!isSameView) return tidy(changeView(state, url, isTraversal), cleaner);
  if (tidiedTo?.url === url) return tidy({ ...state, page, tidiedTo: { url, isShown: true } }, cleaner);
  const removals = (address: string): number => cleaner.cleanAutomatically(address, "addressBar").changes.length;
  const isPutBack = tidiedTo?.isShown && !isTraversal && removals(url) > removals(tidiedTo.url);
  return tidy({ ...state, page: isPutBack ? { ...page, bypassed: "loop" } : page }, cleaner);
}

/**
 * An app that rewrites its address by itself has redirected, and keeps its report. The browser does not tell that from
 * a new view, so the page does, before or after the browser's event.
 */
export function onAddressReplaced(state: TabState, { from, to }: EventOf<"addressReplaced">): Outcome {
  if (state.page.url === from) return outcome({ ...state, page: { ...state.page, url: to } });
  const earlier = state.page.url === to ? state.history.at(-1) : undefined;
  if (earlier?.url !== from) return outcome(state);
  const page = { ...earlier, url: to, tidyings: [...earlier.tidyings, ...state.page.tidyings] };
  return outcome({ ...state, page, history: state.history.slice(0, -1) });
}
