import type { Cleaner } from "../../core/settings/index.ts";
import type { Hop } from "../../platform/protocol/navigation.ts";
import { onAddressChanged, onAddressReplaced, onTidied, tidy } from "./address-bar.ts";
import { bypassAfterCommit, covers, onDismissUndone, onOpen, onUserActed } from "./bypass.ts";
import { onAborted, onFailure } from "./failures.ts";
import { checkAfter, cleanAlike, countsOf, hopOf, isCleaningStep, isWebUrl, shortenChain } from "./hops.ts";
import { onRedirected, onRequest, onUnwrap } from "./requests.ts";
import {
  BLANK_PAGE,
  type CheckedUrl,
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

/** The hops of the navigation that has just committed, or of the commit alone if no request was seen. */
function newHops(
  navigation: Navigation | null,
  committed: CheckedUrl,
  link: string | undefined,
  via: Hop["via"],
  cleaner: Cleaner,
): Hop[] {
  const requests = navigation?.requests ?? [{ ...committed, original: committed.url }];
  return requests.map((request, index) => {
    // The last cleaning step may have gone unreported.
    const sent = index === requests.length - 1 && isCleaningStep(request, committed) ? committed : request;
    const original = (requests.length === 1 && link) || request.original;
    return hopOf(cleaner, original, sent, index === 0 ? via : "server");
  });
}

function onCommit(state: TabState, event: EventOf<"commit">, cleaner: Cleaner): Outcome {
  const { url, qualifiers, link } = event;
  const { bypass } = state;
  const last = state.navigation?.requests.at(-1);
  const committed = checkAfter(last, cleaner, url);
  const navigation = last && cleanAlike(last, committed) ? state.navigation : null;
  const isTraversal = qualifiers.includes("forward_back");
  const continues =
    !isTraversal && (navigation?.isClientRedirect ?? (qualifiers.includes("client_redirect") && !state.userActed));
  const hops = isWebUrl(url) ? newHops(navigation, committed, link, continues ? "page" : "start", cleaner) : [];
  const chain = shortenChain(continues ? [...state.page.hops, ...hops] : hops);

  const reason = isWebUrl(url) && covers(bypass, url, navigation?.initiator) ? bypass?.reason : undefined;
  const bypassed = reason === "loop" ? reason : reason === "original" || reason === "edited" ? "original" : null;
  const fresh: Page = {
    ...BLANK_PAGE,
    url,
    isPostResult: navigation !== null && navigation.method !== "GET",
    // The rounds of a loop removed nothing in the end.
    hops: chain.filter(({ cleaning }) => !(reason === "loop" && cleaning && covers(bypass, cleaning.original))),
    undone: bypassed && bypass?.reason === "original" ? bypass.undone : [],
    bypassed,
  };
  // A reload is the first thing that people try on a broken page, and must not cost them the explanation.
  const earlier = [state.page, ...(isTraversal ? state.history : [])].find((page) => page.url === url);
  const cleanings = cleaningsOfHops(hops);
  const isRevisit = earlier && cleanings.length === 0 && hops.length === 1 && !bypassed;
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
    case "addressShown":
      // Firefox wipes a tab's badge when its window learns of the new address, which can be after the commit.
      // https://bugzil.la/1395074
      return outcome(state, { type: "updateToolbar" });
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
