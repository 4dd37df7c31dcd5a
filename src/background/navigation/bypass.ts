import type { DnrCondition } from "../../core/chromium/index.ts";
import { parseUrl, withoutFragment } from "../../core/url/index.ts";
import type { Hop } from "../../platform/protocol/navigation.ts";
import { isWebUrl } from "./hops.ts";
import { type Bypass, type EventOf, type Outcome, outcome, type Page, reportOf, type TabState } from "./state.ts";

/** A loop can go through several pages, and each takes a condition. */
export const MAX_CONDITIONS = 8;

/** `https://a.example/?` for `https://a.example/?b=1`. Without the `?`, that prefix would cover the whole site. */
export const prefixOf = (url: string): string => /^[^?#]*\??/.exec(url)?.[0] ?? url;

/** The browser may upgrade a request to https before it is sent. */
const withoutScheme = (url: string): string => withoutFragment(url).replace(/^https?/, "");

export function withLoop(bypass: Bypass | null, url: string): Bypass {
  const earlier = bypass?.reason === "loop" ? bypass.prefixes.slice(1 - MAX_CONDITIONS) : [];
  return { reason: "loop", prefixes: [...earlier, prefixOf(url)] };
}

/** Whether a request may go uncleaned. `conditionsOf` says the same to Chromium. */
export function covers(bypass: Bypass | null, url: string, initiator: string | null = null): boolean {
  if (!bypass) return false;
  switch (bypass.reason) {
    case "original":
      return bypass.initiatorHost === null || bypass.initiatorHost === parseUrl(initiator ?? "")?.hostname;
    case "loop":
      return bypass.prefixes.some((prefix) => url.startsWith(prefix));
    default:
      return withoutScheme(url) === withoutScheme(bypass.url);
  }
}

/**
 * A rule outlasts the last private window, whose worker gets no time to remove it. So there it names only `com` for
 * `shop.example.com`. That still tells the page's own redirects from a typed address, which has no initiator.
 */
const topLevelDomainOf = (host: string): string => host.replace(/^.*\.(?=[a-z])/, "");

export function conditionsOf(bypass: Bypass | null, isPrivate: boolean): DnrCondition[] {
  if (!bypass) return [];
  switch (bypass.reason) {
    case "original": {
      const host = bypass.initiatorHost;
      return [host === null ? {} : { initiatorDomains: [isPrivate ? topLevelDomainOf(host) : host] }];
    }
    case "loop":
      return bypass.prefixes.map((prefix) => ({ urlFilter: `|${prefix}` }));
    default:
      return ["|", "#"].map((end) => ({ urlFilter: `|http*${withoutScheme(bypass.url)}${end}` }));
  }
}

/** A bypass ends with its navigation, unless the new page's script may need it to go on with the chain. */
export function bypassAfterCommit(bypass: Bypass | null, page: Page, chain: readonly Hop[]): Bypass | null {
  // A new tab commits about:blank while its first URL is on the way.
  if (!isWebUrl(page.url)) return bypass;
  if (bypass?.reason === "original" && page.bypassed)
    return { ...bypass, initiatorHost: parseUrl(page.url)?.hostname ?? "" };
  const isLooping = bypass?.reason === "loop" && chain.some((hop) => covers(bypass, hop.cleaning?.original ?? hop.url));
  return isLooping ? bypass : null;
}

export function onOpen(state: TabState, { url, reason }: EventOf<"open">): Outcome {
  const { cleanings, undone: undoneBefore } = reportOf(state.page);
  const first = cleanings.findIndex((cleaning) => cleaning.original === url);
  const undone = cleanings.length > 0 ? cleanings.slice(Math.max(first, 0)) : undoneBefore;
  const bypass: Bypass = reason === "original" ? { reason, url, undone, initiatorHost: null } : { reason, url };
  return outcome({ ...state, bypass, navigation: null }, { type: "load", url });
}

/** What follows an act of the user's is neither a redirect nor a loop. */
export function onUserActed(state: TabState): Outcome {
  const isOver = state.bypass?.reason === "original" && state.bypass.initiatorHost !== null;
  return outcome({ ...state, userActed: true, tidiedTo: null, bypass: isOver ? null : state.bypass });
}

export function onDismissUndone(state: TabState): Outcome {
  const bypass = state.bypass?.reason === "original" ? { ...state.bypass, undone: [] } : state.bypass;
  return outcome({ ...state, bypass, page: { ...state.page, undone: [] } });
}
