import { likelyTargetOf } from "../core/engine/index.ts";
import type { Inspection } from "../core/inspect/index.ts";
import type { Cleaner } from "../core/settings/index.ts";
import { locate } from "../core/url/index.ts";
import { type MessageKey, t } from "../platform/i18n.ts";
import type { LabelLine } from "../platform/protocol/content.ts";
import { describeShortLink } from "../platform/sentences.ts";

const MAX_PATH_LENGTH = 60;

/** A line with the URL's host in ASCII, which cannot pass for another, and then a warning for each trick in that host. */
function linesFor(caption: MessageKey, info: Inspection, showsPath = false): LabelLine[] {
  if (!info.ok || info.host === null) return [];
  const before = info.subdomain === null ? "" : `${info.subdomain}.`;
  const { pathname } = new URL(info.href);
  const path = pathname.length > MAX_PATH_LENGTH ? `${pathname.slice(0, MAX_PATH_LENGTH)}…` : pathname;
  const host = { before, domain: info.host.slice(before.length), after: showsPath && path !== "/" ? path : "" };
  const warnings = info.warnings.flatMap((warning) => ("host" in warning ? t(`popWarning_${warning.kind}`) : []));
  return [{ text: t(caption), host }, ...warnings.map((text) => ({ text, isWarning: true }))];
}

/** The first text that is a whole address on another host. In `https://news.exa…` the host itself is cut short. */
function claimedUrl(claims: readonly string[], shortHost: string): string | undefined {
  return claims
    .map((text) => /^\s*(https?:\/\/[^\s/…]+(?<!\.)(?:\/[^\s…]*|(?=\s*$)))[\s…]*$/i.exec(text)?.[1])
    .find((url) => url && (locate(url)?.host ?? shortHost) !== shortHost);
}

/** Some mail wrappers are known by their path alone. Any site can pose as one, and then send the click elsewhere. */
function isKnownByPathAlone(cleaner: Cleaner, wrapper: string): boolean {
  return cleaner.route(`https://any.invalid${wrapper.slice(locate(wrapper)?.pathStart)}`).hops.length > 1;
}

/**
 * What the label says about a link. Nothing for one that the browser's status bar tells the truth about. A guess or a
 * page's word comes only behind the host that the click is sure to reach.
 */
export function labelOf(
  cleaner: Cleaner,
  inspect: (url: string) => Inspection,
  url: string,
  claims: readonly string[],
): LabelLine[] {
  const { hops, lastHop, shortLink, isUnreadable } = cleaner.route(url);
  const likelyTarget = likelyTargetOf(cleaner, lastHop);
  const unproven = hops.slice(0, -1).find((hop) => isKnownByPathAlone(cleaner, hop));
  if (unproven)
    return [...linesFor("popGoesFirstTo", inspect(unproven)), ...linesFor("uiLikelyTarget", inspect(lastHop))];
  const claimed = shortLink && claimedUrl(claims, shortLink.host);
  const lines = [
    ...linesFor(shortLink || isUnreadable ? "popGoesFirstTo" : "popGoesTo", inspect(lastHop)),
    ...(isUnreadable ? [{ text: t("uiUnreadableWrapper") }] : []),
    ...(likelyTarget ? linesFor("uiLikelyTarget", inspect(likelyTarget)) : []),
    ...(claimed ? linesFor("labelPageSays", inspect(claimed), true) : []),
  ];
  if (hops.length === 1 && lines.length === 1) return [];
  return shortLink && !claimed ? [...lines, { text: describeShortLink(shortLink) }] : lines;
}
