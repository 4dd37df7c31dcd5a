import type { Change, ShortLinkMatch } from "../core/engine/index.ts";
import { showInvisible } from "../core/inspect/index.ts";
import { locate } from "../core/url/index.ts";
import { t } from "./i18n.ts";
import type { Resolution } from "./protocol/short-links.ts";

const MAX_NAMED = 4;
const MAX_NAME_LENGTH = 40;

/** In a right-to-left sentence, `_gl` would otherwise show as `gl_`. */
const leftToRight = (name: string): string => (t("direction") === "rtl" ? `\u2066${name}\u2069` : name);

/** A short list for a notice, like "utm_source, fbclid". */
export function describeRemovals(changes: readonly Change[]): string {
  const names = new Set(
    changes.map((change) =>
      change.kind === "wrapper"
        ? t("noticeWrapper", leftToRight((locate(change.text) ?? locate(`https://${change.text}`))?.host ?? ""))
        : // As it was written, so that no decoded direction override can garble the sentence.
          leftToRight(showInvisible((change.text.split("=")[0] ?? "").slice(0, MAX_NAME_LENGTH))),
    ),
  );
  const named = [...names].slice(0, MAX_NAMED).join(t("noticeListSeparator"));
  return names.size > MAX_NAMED ? t("noticeAndMore", named, names.size - MAX_NAMED) : named;
}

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
