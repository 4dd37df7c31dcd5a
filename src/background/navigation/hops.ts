import type { Change } from "../../core/engine/index.ts";
import type { Cleaner } from "../../core/settings/index.ts";
import { parseUrl, withoutFragment } from "../../core/url/index.ts";
import type { Cleaning, Hop } from "../../platform/protocol/navigation.ts";
import type { CheckedUrl, Effect } from "./state.ts";

const MAX_CHANGES = 500;
const MAX_HOPS = 20;

export const isWebUrl = (url: string): boolean => /^https?:\/\//i.test(url);

export function check(cleaner: Cleaner, url: string): CheckedUrl {
  const { url: result, changes } = cleaner.cleanAutomatically(url, "navigate");
  const isSentDifferently = cleaner.settings.switches.navigation && changes.some(({ kind }) => kind !== "fragment");
  return { url, cleaned: (isSentDifferently && parseUrl(result)?.href) || null, removals: changes.length };
}

/** The browser reports one URL in several events, and the answer for it is then known already. */
export function checkAfter(last: CheckedUrl | undefined, cleaner: Cleaner, url: string): CheckedUrl {
  return last?.url === url ? { url, cleaned: last.cleaned, removals: last.removals } : check(cleaner, url);
}

/** Whether two URLs are the same once they are clean. A redirect may or may not show the fragment, so it is ignored. */
export function cleanAlike(a: CheckedUrl, b: CheckedUrl): boolean {
  return withoutFragment(a.cleaned ?? a.url) === withoutFragment(b.cleaned ?? b.url);
}

/** Whether a redirect was ours and not a server's, like that from `/?utm_a=1&gclid=2` to `/?gclid=2`. */
export function isCleaningStep(from: CheckedUrl, to: CheckedUrl): boolean {
  return to.removals < from.removals && withoutFragment(to.url) !== withoutFragment(from.url) && cleanAlike(from, to);
}

export function cleaningOf(original: string, changes: readonly Change[], stage: Cleaning["stage"]): Cleaning {
  return { original, changes: changes.slice(0, MAX_CHANGES), stage };
}

/** Chromium does not say which rules fired, so the engine explains how a request differs from its original. */
export function hopOf(cleaner: Cleaner, original: string, { url, removals }: CheckedUrl, via: Hop["via"]): Hop {
  if (original === url) return { url, via, cleaning: null };
  const changesOf = (text: string): Change[] => cleaner.cleanAutomatically(text, "navigate").changes;
  const stayed = new Set(removals > 0 ? changesOf(url).map((change) => change.text) : []);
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
