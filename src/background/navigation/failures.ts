import type { Cleaner } from "../../core/settings/index.ts";
import { withoutFragment } from "../../core/url/index.ts";
import { covers, withLoop } from "./bypass.ts";
import { check, isCleaningStep } from "./hops.ts";
import { type EventOf, type Outcome, outcome, type Request, type TabState } from "./state.ts";

const OUT_OF_REDIRECTS = "net::ERR_TOO_MANY_REDIRECTS";

/** Chromium counts our redirects with the server's, so a loop or one URL with many trackers can use them up. */
function retryOnce(state: TabState): Outcome | null {
  const tracked = state.navigation?.requests.findLast(({ wasTracked }) => wasTracked);
  if (!tracked || state.retried) return null;
  const bypass = covers(state.bypass, tracked.original) ? state.bypass : withLoop(state.bypass, tracked.original);
  // Unlike tabs.update, a reload keeps the navigation's initiator, and so sends no Strict cookie that it lacked.
  return outcome({ ...state, bypass, retried: true }, { type: "reload" });
}

/** A download, or a navigation that was stopped, uses up its bypass although nothing commits. */
export function onAborted(state: TabState, failedUrl: string, cleaner: Cleaner): Outcome {
  const { navigation, bypass } = state;
  const isFailed = (request: Request): boolean =>
    withoutFragment(request.url) === withoutFragment(failedUrl) ||
    (!covers(bypass, request.url, navigation?.initiator) && isCleaningStep(request, check(cleaner, failedUrl)));
  // The failure of an earlier load, which this navigation cut short, does not count.
  const isUsedUp = bypass && bypass.reason !== "loop" && navigation?.requests.some(isFailed);
  if (!isUsedUp) return outcome(state);
  // The tab still shows the cleaned page, and the popup must ask there whether the original helped.
  const page = bypass.reason === "original" ? { ...state.page, undone: bypass.undone } : state.page;
  return outcome({ ...state, page, bypass: null });
}

/** Null if the tab is left on an error page, which counts as a commit. */
export function onFailure(
  state: TabState,
  event: EventOf<"requestFailed" | "navigationFailed">,
  cleaner: Cleaner,
): Outcome | null {
  // The reload must wait for this event, which comes once the error page is there.
  if (event.type === "navigationFailed")
    return event.error === OUT_OF_REDIRECTS ? retryOnce(state) : onAborted(state, event.url, cleaner);
  const isOwn = state.navigation?.requestId === event.requestId;
  return isOwn && event.error !== OUT_OF_REDIRECTS && !event.error.includes("ABORT") ? null : outcome(state);
}
