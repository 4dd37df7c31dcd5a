import type { Cleaner } from "../../core/settings/index.ts";
import { parseUrl } from "../../core/url/index.ts";
import { covers, prefixOf, withLoop } from "./bypass.ts";
import { check, checkAfter, cleanAlike, isCleaningStep, shortenChain } from "./hops.ts";
import {
  type Bypass,
  type CheckedUrl,
  cleaningsOfHops,
  type EventOf,
  type Navigation,
  type Outcome,
  outcome,
  type TabState,
} from "./state.ts";

// The steps of a navigation before its page commits.

/** A page that is cleaned this often within one redirect chain is in a loop. */
const LOOP_ROUNDS = 3;
/** How long after its load a page that leaves by itself still counts as a redirect. */
const CLIENT_REDIRECT_MS = 15_000;

function startNavigation(state: TabState, { requestId, method, initiator, time }: EventOf<"request">): Navigation {
  const isByPage = initiator !== null && initiator === parseUrl(state.page.url)?.origin;
  const isClientRedirect = isByPage && !state.userActed && time - (state.loadedAt ?? time) < CLIENT_REDIRECT_MS;
  return { requestId, method, initiator, isClientRedirect, requests: [], isUnwrapping: false };
}

/** Whether a server or a script keeps sending the tab back to this tracked URL. */
function isLoop({ page }: TabState, { isClientRedirect, requests }: Navigation, url: string): boolean {
  const earlier = [
    ...(isClientRedirect ? cleaningsOfHops(page.hops) : []),
    ...requests.filter(({ wasTracked }) => wasTracked),
  ];
  return earlier.filter(({ original }) => prefixOf(original) === prefixOf(url)).length + 1 >= LOOP_ROUNDS;
}

/**
 * Sends the tab to the clean form of a URL. If that is not clean either, or a wrapper's target cannot be read, it gets
 * a bypass. Else Chromium's rules would send it to the unwrap page again and again.
 */
function redirect(state: TabState, { url, cleaned }: CheckedUrl, cleaner: Cleaner): Outcome {
  const isClean = cleaned !== null && check(cleaner, cleaned).cleaned === null;
  const target = cleaned ?? url;
  const bypass: Bypass | null = isClean ? state.bypass : { reason: "wrapper", url: target };
  return outcome({ ...state, bypass }, { type: "redirect", url: target });
}

export function onRequest(state: TabState, event: EventOf<"request">, cleaner: Cleaner): Outcome {
  const { url, requestId, method, link } = event;
  const last = state.navigation?.requests.at(-1);
  const checked = check(cleaner, url);
  // Chromium's unwrap page ends one request and starts another.
  const resumes = state.navigation?.isUnwrapping && last && cleanAlike(last, checked);
  const known = resumes || state.navigation?.requestId === requestId ? state.navigation : null;
  const navigation = known ?? startNavigation(state, event);
  const wasCleaned = last && known?.method === "GET" && !covers(state.bypass, last.url, known.initiator);
  const isOurRedirect = last && (resumes || (wasCleaned && isCleaningStep(last, checked)));
  const wasTracked = link !== undefined || checked.cleaned !== null;
  const requests = isOurRedirect
    ? navigation.requests.with(-1, { ...last, ...checked })
    : shortenChain([...navigation.requests, { ...checked, original: link ?? url, wasTracked }]);
  const next: TabState = { ...state, navigation: { ...navigation, requestId, method, requests, isUnwrapping: false } };

  if (method !== "GET" || checked.cleaned === null || covers(state.bypass, url, navigation.initiator))
    return outcome(next);
  if (!isOurRedirect && isLoop(state, navigation, url))
    return outcome({ ...next, bypass: withLoop(state.bypass, url) });
  return event.isBlocking ? redirect(next, checked, cleaner) : outcome(next);
}

/** After a server's redirect, Chromium reports no request for the URL that its rules made, until that redirects in turn. */
export function onRedirected(state: TabState, { requestId, url }: EventOf<"redirected">, cleaner: Cleaner): Outcome {
  const { navigation } = state;
  const last = navigation?.requestId === requestId && navigation.requests.at(-1);
  const checked = last && checkAfter(last, cleaner, url);
  if (!checked || !isCleaningStep(last, checked)) return outcome(state);
  return outcome({
    ...state,
    navigation: { ...navigation, requests: navigation.requests.with(-1, { ...last, ...checked }) },
  });
}

export function onUnwrap(state: TabState, cleaner: Cleaner): Outcome {
  const { navigation } = state;
  const last = navigation?.requests.at(-1);
  if (!navigation || !last) return outcome(state);
  const next: TabState = { ...state, navigation: { ...navigation, isUnwrapping: true } };
  // This very request may have shown a loop, too late for its bypass to stop Chromium's rules.
  return covers(state.bypass, last.url, navigation.initiator)
    ? outcome(next, { type: "redirect", url: last.url })
    : redirect(next, last, cleaner);
}
