import type { JSX } from "preact";
import { inspect } from "../../core/inspect/index.ts";
import { parseUrl } from "../../core/url/index.ts";
import { t } from "../../platform/i18n.ts";
import { formatNumber } from "../../ui/format.ts";
import { UrlText } from "../../ui/url-text.tsx";
import { Value } from "../copy.tsx";
import { InspectButton } from "../inspect-button.tsx";
import { useSession } from "../session.ts";
import { type Analysis, isKnownClean } from "./analysis.ts";

/** What fits on one line in large letters. */
const LONG_HOST = 36;

/** The true host of the link's destination, never cut, with its domain in bold. */
export function Destination({ analysis }: { readonly analysis: Analysis }): JSX.Element | null {
  const { via = [] } = useSession().entry.source;
  const { destination, hops, opaque, warnings } = analysis;
  const info = inspect(destination);
  if (!info.ok || info.host === null) return null;
  const { host, unicodeHost, subdomain } = info;
  const domainStart = subdomain === null ? 0 : subdomain.length + 1;
  const route = [...via.map((url) => parseUrl(url)?.hostname), ...hops.slice(0, -1).map((hop) => hop.host)].filter(
    Boolean,
  );
  // A warning shows the Unicode form of a host that imitates another, and says what it is.
  const isImitation = warnings.some((warning) => "unicodeHost" in warning && warning.host === host);
  return (
    <section class="destination">
      <h2 class="label">{t(opaque ? "popGoesFirstTo" : "popGoesTo")}</h2>
      <p class={host.length > LONG_HOST ? "host long" : "host"}>
        <span class="url">
          {host.slice(0, domainStart)}
          <strong>{host.slice(domainStart)}</strong>
        </span>
        {unicodeHost !== null && unicodeHost !== host && !isImitation && (
          <span class="url unicode">
            <UrlText text={unicodeHost} />
          </span>
        )}
      </p>
      {route.length > 0 && (
        <p class="route muted">
          {t("popThrough")} <span class="url">{route.join(" → ")}</span>
        </p>
      )}
    </section>
  );
}

/** What "Copy clean link" copies. */
export function CleanLink({ analysis }: { readonly analysis: Analysis }): JSX.Element {
  const { mask } = useSession();
  const { link, removedCount, suspectCount, opaque, keepsWrapper } = analysis;
  const notes = [
    removedCount > 0 && t("popRemovedCount", formatNumber(removedCount)),
    suspectCount > 0 && t("popSuspectCount", formatNumber(suspectCount)),
    keepsWrapper && t("popWrapperKept"),
  ].filter(Boolean);
  const isClean = isKnownClean(analysis);
  return (
    <section class={isClean ? "clean-link is-clean" : "clean-link"}>
      <h2 class="label">
        {t(isClean ? "popCleanLink" : "popLinkToShare")}{" "}
        <span>{notes.length > 0 || opaque ? notes.join(" · ") : t("popNoKnownTracker")}</span>
      </h2>
      <Value value={link} shown={mask(link)} />
    </section>
  );
}

/** Stands above a wrapper's parts, which a reader would take for its destination's. */
export function WrapperHeading({ analysis: { hops } }: { readonly analysis: Analysis }): JSX.Element | null {
  const target = hops.slice(1).at(-1);
  if (!target) return null;
  return (
    <div class="section-heading">
      <h2>{t("popWrapperParts")}</h2>
      <InspectButton url={target.url} label={t("popInspectDestination")} />
    </div>
  );
}
