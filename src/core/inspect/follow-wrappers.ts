import type { ShortLinkMatch, UrlCleaner } from "../engine/index.ts";
import { MAX_WRAPPER_LAYERS } from "../url/index.ts";

/** More than a cleaning unwraps, so that a link cannot hide its host by being wrapped once too often. */
const MAX_HOPS = 4 * MAX_WRAPPER_LAYERS;

interface Route {
  /** The URL, and then each wrapper's target. */
  readonly hops: readonly string[];
  /** The last hop, cleaned as for a copy. */
  readonly destination: string;
  /** Judged before the cleaning, since a tracker may be all that marks an opt-out link. */
  readonly shortLink: ShortLinkMatch | null;
  /** The last hop is a known wrapper whose target cannot be read. So it is not the destination. */
  readonly isUnreadable: boolean;
}

/** Where a URL leads, as far as its text tells, and also behind wrappers that the settings leave whole. */
export function followWrappers(cleaner: UrlCleaner, url: string): Route {
  const hops = [url];
  let last = url;
  while (hops.length < MAX_HOPS) {
    const targets = cleaner.hops(last).slice(1);
    hops.push(...targets);
    last = targets.at(-1) ?? last;
    if (targets.length < MAX_WRAPPER_LAYERS) break;
  }
  const shortLink = cleaner.shortLink(last);
  return { hops, destination: cleaner.clean(last).url, shortLink, isUnreadable: !shortLink && cleaner.isWrapper(last) };
}
