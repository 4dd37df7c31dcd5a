import type { ShortLinkMatch } from "../core/engine/index.ts";
import { t } from "./i18n.ts";
import type { Resolution } from "./protocol/short-links.ts";

export function describeShortLink({ hides, host }: ShortLinkMatch): string {
  return t(`shortLinkHides_${hides}`, host);
}

/** What a click on "Find where it goes" would send, or why there is no such button. */
export function describeRequest({ refusal, host }: ShortLinkMatch): string {
  if (refusal === null) return t("shortLinkAsks", host);
  return describeFailure({ cause: refusal, host });
}

export function describeFailure({ cause, host }: Pick<Extract<Resolution, { ok: false }>, "cause" | "host">): string {
  const failure = t(`shortLinkFailed_${cause}`, host);
  return IS_FIREFOX && cause === "notAllowed" ? `${failure} ${t("shortLinkConsent")}` : failure;
}
