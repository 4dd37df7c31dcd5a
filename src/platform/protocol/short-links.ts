/** Why a link is not asked. */
type Refusal = "unlistedHost" | "optOut" | "byScript" | "notAllowed" | "tooManyHops" | "unreadable";
type NoAnswer = "noRedirect" | "unreachable" | "timeout";
/** A page to which a host sends a stranger, or anyone with a dead link, in place of the link's target. */
export type DeadEnd = "consentPage" | "signInPage" | "homePage";

/** Where a short link goes, or why that stays unknown. */
export type Resolution =
  /** `target` is the last answer as it came, and `url` is that, cleaned as for a copy. `hops` were asked on the way. */
  | { readonly ok: true; readonly url: string; readonly target: string; readonly hops: readonly string[] }
  | {
      readonly ok: false;
      readonly cause: Refusal | NoAnswer | DeadEnd;
      /** The host at which it stopped. */
      readonly host: string;
      /** The link, and each URL that was learned before that. */
      readonly hops: readonly string[];
    };

/** What the extension's own pages may ask, on a click of the user's. */
export interface ShortLinkRequests {
  findDestination(url: string): Resolution;
}
