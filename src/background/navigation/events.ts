import { parseUrl } from "../../core/url/index.ts";
import type { WebRequest } from "../../platform/browser.ts";
import type { EventOf, TabEvent } from "./state.ts";

/** What we read of a `webNavigation` event. */
export interface FrameDetails {
  readonly tabId: number;
  readonly frameId: number;
  readonly url: string;
  readonly timeStamp: number;
  readonly transitionQualifiers?: readonly string[];
  readonly error?: string;
}

export function requestEvent(details: WebRequest.OnBeforeRequestDetailsType, isBlocking: boolean): EventOf<"request"> {
  const { url, requestId, method, timeStamp: time } = details;
  const initiator = parseUrl(details.initiator ?? details.originUrl ?? "")?.origin ?? null;
  return { type: "request", time, url, requestId, method, initiator, isBlocking };
}

export function redirectedEvent({ requestId, url, timeStamp }: WebRequest.OnBeforeRedirectDetailsType): TabEvent {
  return { type: "redirected", time: timeStamp, requestId, url };
}

export function requestFailedEvent(details: WebRequest.OnErrorOccurredDetailsType): TabEvent {
  const { requestId, url, error, timeStamp: time } = details;
  return { type: "requestFailed", time, requestId, url, error };
}

function addressChanged({ url, timeStamp, transitionQualifiers = [] }: FrameDetails): TabEvent {
  return { type: "addressChanged", time: timeStamp, url, qualifiers: transitionQualifiers };
}

/** The `webNavigation` events of a top frame, by name, as a tab's events. */
export const FRAME_EVENTS = {
  onCommitted: ({ url, timeStamp, transitionQualifiers = [] }) => ({
    type: "commit",
    time: timeStamp,
    url,
    qualifiers: transitionQualifiers,
  }),
  onDOMContentLoaded: ({ timeStamp }) => ({ type: "parsed", time: timeStamp }),
  onCompleted: ({ url, timeStamp }) => ({ type: "loaded", time: timeStamp, url }),
  onErrorOccurred: ({ url, timeStamp, error = "" }) => ({ type: "navigationFailed", time: timeStamp, url, error }),
  onHistoryStateUpdated: addressChanged,
  onReferenceFragmentUpdated: addressChanged,
} satisfies Record<string, (details: FrameDetails) => TabEvent>;
