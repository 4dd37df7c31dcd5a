import { type GuessReason, likelyTargetOf, type ShortLinkMatch, type UrlCleaner } from "../engine/index.ts";
import { parseUrl } from "../url/index.ts";
import { sayInEnglish } from "./english.ts";
import { type Invalid, inspect } from "./inspect.ts";
import { type PasteAssumption, readPasted } from "./pasted/read-pasted.ts";
import { findReveals } from "./reveals/find-reveals.ts";
import type { Reveal } from "./reveals/types.ts";
import { warningSentence } from "./sentences.ts";
import type { Warning } from "./warnings.ts";

export interface Hop {
  readonly url: string;
  /** In ASCII, as the browser would look it up. */
  readonly host: string | null;
}

/** `hop` is the index of its URL among the link's hops. */
export type HopWarning = Warning & { readonly hop: number; readonly sentence: string };

export interface Suspect {
  /** Decoded. */
  readonly name: string;
  readonly about: string;
  readonly guess?: GuessReason;
}

export interface Explained {
  readonly ok: true;
  /** The link as it was read from the text. */
  readonly url: string;
  readonly assumptions: readonly PasteAssumption[];
  /** The longer link that it would be if it went on in the next line or word. Null unless that is in doubt. */
  readonly joined: string | null;
  /** Every link in the text, `url` first. */
  readonly links: readonly string[];
  /** The link, and then each wrapper's target. */
  readonly hops: readonly Hop[];
  /** The last hop, cleaned as for a copy. */
  readonly destination: string;
  /** The destination's. */
  readonly host: string | null;
  /** Only a server knows where it goes, or its wrapper cannot be read. `destination` is then only the first stop. */
  readonly opaque: boolean;
  readonly shortLink: ShortLinkMatch | null;
  /** The cleaned URL to which the destination seems to redirect, although no rule lists it. A guess, or else null. */
  readonly likelyTarget: string | null;
  readonly suspects: Suspect[];
  readonly warnings: HopWarning[];
  readonly reveals: Reveal[];
}

export type Explanation = Explained | Invalid;

const MAX_CARRIED_URLS = 20;

/** A URL in the query may be where an unlisted redirect leads, so a deceptive host counts there too. */
function warningsAt(url: string, likelyTarget: string | null): Warning[] {
  const inspection = inspect(url);
  if (!inspection.ok) return [];
  const carried = [likelyTarget, ...inspection.query.map(({ value }) => value)]
    .filter((value) => /^https?:\/\//i.test(value ?? ""))
    .slice(0, MAX_CARRIED_URLS)
    .map((value) => inspect(value ?? ""))
    .flatMap((inner) => (inner.ok ? inner.warnings : []));
  return [...inspection.warnings, ...carried.filter((warning) => "host" in warning)];
}

/** A wrapper holds its target's secrets and hidden characters too, so each warning goes to the innermost hop. */
function warningsOf(hops: readonly string[], likelyTarget: string | null): HopWarning[] {
  const warnings = new Map<string, HopWarning>();
  hops.forEach((url, hop) => {
    for (const warning of warningsAt(url, hop === hops.length - 1 ? likelyTarget : null)) {
      warnings.set(JSON.stringify(warning), { ...warning, hop, sentence: warningSentence(warning, sayInEnglish) });
    }
  });
  return [...warnings.values()];
}

const hostOf = (url: string): string | null => parseUrl(url)?.hostname.toLowerCase() || null;

/** Explains one URL exactly as it is given. */
export function explainUrl(cleaner: UrlCleaner, url: string): Explanation {
  const inspection = inspect(url);
  if (!inspection.ok) return inspection;
  const { hops, lastHop, shortLink, isUnreadable } = cleaner.route(url);
  const destination = cleaner.clean(lastHop).url;
  const likelyTarget = likelyTargetOf(cleaner, lastHop);
  return {
    ok: true,
    url,
    assumptions: [],
    joined: null,
    links: [url],
    hops: hops.map((hop) => ({ url: hop, host: hostOf(hop) })),
    destination,
    host: hostOf(destination),
    opaque: shortLink !== null || isUnreadable,
    shortLink,
    likelyTarget,
    suspects: cleaner.suspects(lastHop).map(({ name, about, guess }) => ({ name, about, ...(guess && { guess }) })),
    warnings: warningsOf(hops, likelyTarget),
    reveals: findReveals(hops, destination),
  };
}

/** Explains the first link in a text as people paste it. */
export function explainWith(cleaner: UrlCleaner, text: string): Explanation {
  const links = readPasted(text);
  const [{ url, assumptions, joined = null }] = links;
  const explanation = explainUrl(cleaner, url);
  return explanation.ok ? { ...explanation, assumptions, joined, links: links.map((link) => link.url) } : explanation;
}
