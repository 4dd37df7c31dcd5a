import type { Cleaner } from "../../core/settings/index.ts";
import { parseUrl } from "../../core/url/index.ts";
import type { Hop } from "../../platform/protocol/navigation.ts";
import { onAddressChanged, onAddressReplaced, onTidied, tidy } from "./address-bar.ts";
import { bypassAfterCommit, covers, onDismissUndone, onOpen, onUserActed, prefixOf, withLoop } from "./bypass.ts";
import { onAborted, onFailure } from "./failures.ts";
import { cleanAlike, cleanRequest, countsOf, hopOf, isCleaningStep, isWebUrl, shortenChain } from "./hops.ts";
import {
  BLANK_PAGE,
  type Bypass,
  cleaningsOfHops,
  countRemoved,
  type Effect,
  type EventOf,
  type Navigation,
  type Outcome,
  outcome,
  type Page,
  remember,
  type TabEvent,
  type TabState,
} from "./state.ts";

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
function isLoop(
  { page }: TabState,
  { isClientRedirect, requests }: Navigation,
  url: string,
  cleaner: Cleaner,
): boolean {
  const rounds = [...(isClientRedirect ? cleaningsOfHops(page.hops) : []), ...requests].filter(
    ({ original }) => prefixOf(original) === prefixOf(url) && cleanRequest(cleaner, original) !== null,
  );
  return rounds.length + 1 >= LOOP_ROUNDS;
}

/** Sends the tab to the clean form of `url`. What cannot be cleaned any further must not be taken up again. */
function redirect(state: TabState, url: string, cleaner: Cleaner): Outcome {
  const cleaned = cleanRequest(cleaner, url);
  const isClean = cleaned !== null && cleanRequest(cleaner, cleaned) === null;
  const target = cleaned ?? url;
  const bypass: Bypass | null = isClean ? state.bypass : { reason: "wrapper", url: target };
  return outcome({ ...state, bypass }, { type: "redirect", url: target });
}

function onRequest(state: TabState, event: EventOf<"request">, cleaner: Cleaner): Outcome {
  const { url, requestId, method } = event;
  const last = state.navigation?.requests.at(-1);
  // Chromium's unwrap page ends one request and starts another.
  const resumes = state.navigation?.isUnwrapping && last && cleanAlike(cleaner, last.url, url);
  const known = resumes || state.navigation?.requestId === requestId ? state.navigation : null;
  const navigation = known ?? startNavigation(state, event);
  const wasCleaned = last && known?.method === "GET" && !covers(state.bypass, last.url, known.initiator);
  const isStep = last && (resumes || (wasCleaned && isCleaningStep(cleaner, last.url, url)));
  const requests = isStep
    ? navigation.requests.with(-1, { ...last, url })
    : shortenChain([...navigation.requests, { original: event.link ?? url, url }]);
  const next: TabState = { ...state, navigation: { ...navigation, requestId, method, requests, isUnwrapping: false } };

  if (cleanRequest(cleaner, url, method) === null || covers(state.bypass, url, navigation.initiator))
    return outcome(next);
  if (!isStep && isLoop(state, navigation, url, cleaner))
    return outcome({ ...next, bypass: withLoop(state.bypass, url) });
  return event.isBlocking ? redirect(next, url, cleaner) : outcome(next);
}

/** Behind a redirect, Chromium does not report the URL that its rules made until that is redirected in turn. */
function onRedirected(state: TabState, { requestId, url }: EventOf<"redirected">, cleaner: Cleaner): Outcome {
  const { navigation } = state;
  const last = navigation?.requestId === requestId && navigation.requests.at(-1);
  if (!last || !isCleaningStep(cleaner, last.url, url)) return outcome(state);
  return outcome({ ...state, navigation: { ...navigation, requests: navigation.requests.with(-1, { ...last, url }) } });
}

function onUnwrap(state: TabState, cleaner: Cleaner): Outcome {
  const { navigation } = state;
  const url = navigation?.requests.at(-1)?.url;
  if (!navigation || !url) return outcome(state);
  const next: TabState = { ...state, navigation: { ...navigation, isUnwrapping: true } };
  // The bypass for a loop is set by the same request that the rules have just handed over.
  return covers(state.bypass, url, navigation.initiator)
    ? outcome(next, { type: "redirect", url })
    : redirect(next, url, cleaner);
}

/** The hops of the navigation that has just committed, or of the commit alone if no request was seen. */
function newHops(navigation: Navigation | null, event: EventOf<"commit">, via: Hop["via"], cleaner: Cleaner): Hop[] {
  const { url, link } = event;
  const requests = navigation?.requests ?? [{ original: url, url }];
  return requests.map((request, index) => {
    const isLast = index === requests.length - 1;
    // The last cleaning step may have gone unreported.
    const sent = isLast && isCleaningStep(cleaner, request.url, url) ? url : request.url;
    const original = (requests.length === 1 && link) || request.original;
    return hopOf(cleaner, { original, url: sent }, index === 0 ? via : "server");
  });
}

function onCommit(state: TabState, event: EventOf<"commit">, cleaner: Cleaner): Outcome {
  const { url, qualifiers } = event;
  const { bypass } = state;
  const last = state.navigation?.requests.at(-1);
  const navigation = last && cleanAlike(cleaner, last.url, url) ? state.navigation : null;
  const isTraversal = qualifiers.includes("forward_back");
  const continues =
    !isTraversal && (navigation?.isClientRedirect ?? (qualifiers.includes("client_redirect") && !state.userActed));
  const hops = isWebUrl(url) ? newHops(navigation, event, continues ? "page" : "start", cleaner) : [];
  const chain = shortenChain(continues ? [...state.page.hops, ...hops] : hops);

  const reason = isWebUrl(url) && covers(bypass, url, navigation?.initiator) ? bypass?.reason : undefined;
  const letThrough = reason === "loop" ? reason : reason === "original" || reason === "edited" ? "original" : null;
  const fresh: Page = {
    ...BLANK_PAGE,
    url,
    isPostResult: navigation !== null && navigation.method !== "GET",
    // The rounds of a loop removed nothing in the end.
    hops: chain.filter(({ cleaning }) => !(reason === "loop" && cleaning && covers(bypass, cleaning.original))),
    undone: letThrough && bypass?.reason === "original" ? bypass.undone : [],
    letThrough,
  };
  // A reload is the first thing that people try on a broken page, and must not cost them the explanation.
  const earlier = [state.page, ...(isTraversal ? state.history : [])].find((page) => page.url === url);
  const cleanings = cleaningsOfHops(hops);
  const isRevisit = earlier && cleanings.length === 0 && hops.length === 1 && !letThrough;
  const page = isRevisit ? { ...earlier, isPostResult: navigation ? fresh.isPostResult : earlier.isPostResult } : fresh;
  return outcome(
    {
      page,
      history: remember(state),
      loadedAt: null,
      userActed: false,
      navigation: navigation ? null : state.navigation,
      bypass: bypassAfterCommit(bypass, fresh, chain),
      retried: false,
      tidiedTo: null,
    },
    // A commit wipes what the toolbar showed for the tab.
    { type: "updateToolbar" },
    ...countsOf(hops),
  );
}

function handle(state: TabState, event: TabEvent, cleaner: Cleaner): Outcome {
  switch (event.type) {
    case "request":
      return onRequest(state, event, cleaner);
    case "redirected":
      return onRedirected(state, event, cleaner);
    case "unwrap":
      return onUnwrap(state, cleaner);
    case "requestFailed":
    case "navigationFailed":
      // An error page needs its explanation and its undo most of all.
      return onFailure(state, event, cleaner) ?? onCommit(state, { ...event, type: "commit", qualifiers: [] }, cleaner);
    case "commit":
      return onCommit(state, event, cleaner);
    case "parsed":
      return tidy(state, cleaner);
    case "loaded":
      // Firefox reports a download as a load that has finished without a commit.
      return tidy({ ...onAborted(state, event.url, cleaner).state, loadedAt: event.time }, cleaner);
    case "settled":
      return event.url === state.page.url && state.loadedAt !== null
        ? tidy(state, cleaner, "addressBar")
        : outcome(state);
    case "addressChanged":
      return onAddressChanged(state, event, cleaner);
    case "addressReplaced":
      return onAddressReplaced(state, event);
    case "tidied":
      return onTidied(state, event, cleaner);
    case "userActed":
      return onUserActed(state);
    case "open":
      return onOpen(state, event);
    case "dismissUndone":
      return onDismissUndone(state);
    case "found": {
      const page = { ...state.page, url: state.page.url || event.url };
      return tidy({ ...state, page, loadedAt: state.loadedAt ?? event.loadedAt }, cleaner);
    }
  }
}

/** The effects that bring the browser in line with a changed state. */
export function effectsOfChange(before: TabState, after: TabState): Effect[] {
  const effects: Effect[] = [];
  if (before.bypass !== after.bypass) effects.push({ type: "updateBypassRules" });
  if (countRemoved(before.page) !== countRemoved(after.page)) effects.push({ type: "updateToolbar" });
  return effects;
}

/** What an event means for a tab. It touches no browser API and no clock. */
export function step(state: TabState, event: TabEvent, cleaner: Cleaner): Outcome {
  const next = handle(state, event, cleaner);
  return outcome(next.state, ...effectsOfChange(state, next.state), ...next.effects);
}
