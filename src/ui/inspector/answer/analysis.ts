import type { Change, PairChange } from "../../../core/engine/index.ts";
import { type Explained, explainUrl } from "../../../core/inspect/index.ts";
import type { Cleaner } from "../../../core/settings/index.ts";
import { deletePairs } from "../../../core/url/index.ts";
import { t } from "../../../platform/i18n.ts";
import { describeShortLink } from "../../../platform/sentences.ts";
import { formatNumber } from "../../format.ts";

/** A part of the inspected URL that a copy loses or, if it is a suspect, may lose. */
export type Mark = Change & { readonly isSuspect?: boolean };

/** A URL's explanation, with the links that the user can copy in its place. */
export interface Analysis extends Omit<Explained, "suspects"> {
  /** What "Copy clean link" gives. It is not the destination if the settings leave a wrapper whole. */
  readonly link: string;
  readonly keepsWrapper: boolean;
  readonly shortest: string;
  /** What a copy loses, apart from suspects. */
  readonly changes: readonly Change[];
  readonly suspects: readonly PairChange[];
  /** How many parts `link` has lost, and how many suspects it still has. */
  readonly removedCount: number;
  readonly suspectCount: number;
  /** In the URL's order. A wrapper has none, because what it loses is in its target. */
  readonly marks: readonly Mark[];
}

/** Null for an invalid URL. */
export function analyze(cleaner: Cleaner, url: string, removedSuspects: readonly string[]): Analysis | null {
  const explained = explainUrl(cleaner, url);
  if (!explained.ok) return null;
  const { url: cleaned, changes } = cleaner.clean(url);
  const isWrapped = explained.hops.length > 1;
  const keepsWrapper = cleaner.route(cleaned).hops.length > 1;
  // The pairs inside a wrapper that stays cannot be cut out of it.
  const suspects = keepsWrapper ? [] : cleaner.suspects(url);
  const removed = suspects.filter(({ text }) => removedSuspects.includes(text));
  const marks = [...changes, ...suspects.map((suspect) => ({ ...suspect, isSuspect: !removed.includes(suspect) }))];
  return {
    ...explained,
    link: deletePairs(cleaned, removed),
    keepsWrapper,
    shortest: deletePairs(cleaner.clean(url, "shortest").url, removed),
    changes,
    suspects,
    removedCount: changes.length + removed.length,
    suspectCount: suspects.length - removed.length,
    marks: isWrapped ? [] : marks.sort((a, b) => a.start - b.start),
  };
}

/** Finding no tracker does not make a link clean, and neither does removing some where doubt is left. */
export function isKnownClean(analysis: Analysis): boolean {
  const { removedCount, suspectCount, opaque, likelyTarget, keepsWrapper, warnings, reveals } = analysis;
  const namesSomeone = reveals.some(({ kind, inDestination }) => kind === "email" && inDestination);
  const leadsOn = opaque || keepsWrapper || likelyTarget !== null;
  return removedCount > 0 && !(suspectCount > 0 || leadsOn || warnings.length > 0 || namesSomeone);
}

export function describeCopy(analysis: Analysis): string {
  const { shortLink, opaque, likelyTarget, keepsWrapper, suspectCount, removedCount } = analysis;
  if (isKnownClean(analysis)) return t("popCopiedClean", formatNumber(removedCount));
  if (shortLink) return t("popCopiedWithNote", describeShortLink(shortLink));
  if (opaque) return t("popCopiedWithNote", t("uiUnreadableWrapper"));
  if (likelyTarget) return t("popCopiedWithNote", t("noticeLikelyTarget", new URL(likelyTarget).hostname));
  if (keepsWrapper) return t("popCopiedWithNote", t("popWrapperKept"));
  if (suspectCount > 0) return t("popCopiedWithNote", t("popSuspectsLeft", formatNumber(suspectCount)));
  return t(
    "popCopiedWithNote",
    removedCount > 0 ? t("popRemovedCount", formatNumber(removedCount)) : t("popNothingFound"),
  );
}
