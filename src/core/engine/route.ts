import { parseUrl } from "../url/index.ts";
import { isMailWrapper, type Match, matchUrl, narrowKeepsOf, shortLinkOf } from "./match.ts";
import type { RuleIndex } from "./rules/rule-index.ts";
import type { ShortLinkMatch } from "./types.ts";
import { isKnownWrapper, unwrap } from "./wrappers.ts";

/** Where a URL leads, as far as its text tells, and also behind wrappers that the settings leave whole. */
export interface Route {
  /** The URL, and then each wrapper's target. */
  readonly hops: readonly string[];
  readonly lastHop: string;
  /** The last hop as a short link. It is not cleaned first, since a tracker may be all that marks an opt-out link. */
  readonly shortLink: ShortLinkMatch | null;
  /** The last hop is a known wrapper whose target cannot be read. So it is not the destination. */
  readonly isUnreadable: boolean;
}

/** Far more than a cleaning unwraps, so that a link cannot hide its host by being wrapped once too often. */
const MAX_WRAPPERS = 20;

/** Words in a link that say that opening it acts for its recipient. */
const ACTS_FOR_RECIPIENT = /unsub|opt[-_ ]?out|confirm|verif|activat|abmeld|d[eé]sinscri|退订|取消订阅|لغو اشتراک/i;

export function asShortLink(match: Match | null): ShortLinkMatch | null {
  const rule = match && shortLinkOf(match);
  if (!rule) return null;
  const { url, host, pathStart } = match.link;
  const { port, username, password } = parseUrl(url) ?? {};
  const isListedHost = rule.sites !== null && !port && !username && !password;
  const isOptOutPage = narrowKeepsOf(match).some(({ keep, against }) => keep === "recipient" && against === "all");
  let refusal: ShortLinkMatch["refusal"] = null;
  if (isOptOutPage || ACTS_FOR_RECIPIENT.test(url.slice(pathStart))) refusal = "optOut";
  else if (!isListedHost) refusal = "unlistedHost";
  else if (rule.byScript) refusal = "byScript";
  return { rule: rule.name, about: rule.about, host, hides: rule.hides, refusal };
}

export function routeOf(index: RuleIndex, url: string): Route {
  const hops = [url];
  for (let lastHop = url; ; hops.push(lastHop)) {
    const match = matchUrl(index, lastHop.trim());
    const unwrapped = match && hops.length <= MAX_WRAPPERS && unwrap(match, () => true);
    if (!unwrapped) {
      const shortLink = asShortLink(match);
      const isWrapper = match !== null && (isKnownWrapper(match) || isMailWrapper(match));
      return { hops, lastHop, shortLink, isUnreadable: isWrapper && !shortLink };
    }
    lastHop = unwrapped.target;
  }
}
