import type { Change } from "../../core/engine/index.ts";
import type { Cleaner } from "../../core/settings/index.ts";
import { parseUrl, withoutFragment } from "../../core/url/index.ts";
import type { Cleaning, Hop } from "../../platform/protocol/navigation.ts";
import type { Effect, Request } from "./state.ts";

const MAX_CHANGES = 500;
const MAX_HOPS = 20;

export const isWebUrl = (url: string): boolean => /^https?:\/\//i.test(url);

/** The clean URL as the browser writes it, or null if the server would see no difference. */
export function cleanRequest(cleaner: Cleaner, url: string, method = "GET"): string | null {
  if (method !== "GET" || !cleaner.settings.switches.navigation) return null;
  const result = cleaner.cleanAutomatically(url, "navigate");
  return result.changes.some((change) => change.kind !== "fragment") ? (parseUrl(result.url)?.href ?? null) : null;
}

/** Whether two URLs are the same once they are clean. A redirect may or may not show the fragment, so it is ignored. */
export function cleanAlike(cleaner: Cleaner, a: string, b: string): boolean {
  const sent = (url: string): string => withoutFragment(cleanRequest(cleaner, url) ?? url);
  return sent(a) === sent(b);
}

/** Whether `next` is `previous` on its way to being clean, and not a new address from a server. */
export function isCleaningStep(cleaner: Cleaner, previous: string, next: string): boolean {
  if (withoutFragment(next) === withoutFragment(previous)) return false;
  const removals = (url: string): number => cleaner.cleanAutomatically(url, "navigate").changes.length;
  return removals(next) < removals(previous) && cleanAlike(cleaner, previous, next);
}

export function cleaningOf(original: string, changes: readonly Change[], stage: Cleaning["stage"]): Cleaning {
  return { original, changes: changes.slice(0, MAX_CHANGES), stage };
}

/** Chromium does not say which rules fired, so the core explains how a request differs from its original. */
export function hopOf(cleaner: Cleaner, { original, url }: Request, via: Hop["via"]): Hop {
  if (original === url) return { url, via, cleaning: null };
  const changesOf = (text: string): Change[] => cleaner.cleanAutomatically(text, "navigate").changes;
  const stayed = new Set(changesOf(url).map((change) => change.text));
  const changes = changesOf(original).filter((change) => !stayed.has(change.text));
  return { url, via, cleaning: changes.length > 0 ? cleaningOf(original, changes, "sending") : null };
}

/** Adds what these hops have lost to the totals. */
export function countsOf(hops: readonly Hop[]): Effect[] {
  return hops.flatMap(({ url, cleaning }) => {
    if (!cleaning) return [];
    const result = { url, changes: [...cleaning.changes] };
    return [{ type: "count", source: "navigation", original: cleaning.original, result }];
  });
}

/** Keeps the ends of a long chain: where it started, and how it arrived. */
export function shortenChain<Link>(chain: readonly Link[]): readonly Link[] {
  return chain.length > MAX_HOPS ? chain.toSpliced(1, chain.length - MAX_HOPS) : chain;
}
