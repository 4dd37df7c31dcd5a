import type { ComponentChildren, JSX } from "preact";
import { inspect, toUnicode } from "../../../core/inspect/index.ts";
import { parseUrl } from "../../../core/url/index.ts";
import { t } from "../../../platform/i18n.ts";
import { formatNumber } from "../../format.ts";
import { UrlText } from "../../url-text.tsx";
import { copy, entry, mask } from "../store.ts";
import { InspectButton, Value } from "../value.tsx";
import { type Analysis, isKnownClean } from "./analysis.ts";

/** What fits on one line in large letters. */
const LONG_HOST = 36;

/** A URL's host, never cut, with its domain in bold. */
function Host({ url }: { readonly url: string }): JSX.Element | null {
  const info = inspect(url);
  if (!info.ok || info.host === null) return null;
  const domainStart = info.subdomain === null ? 0 : info.subdomain.length + 1;
  return (
    <span class="url">
      {info.host.slice(0, domainStart)}
      <strong>{info.host.slice(domainStart)}</strong>
    </span>
  );
}

export function Destination({ analysis }: { readonly analysis: Analysis }): JSX.Element | null {
  const { via = [] } = entry.value.source;
  const { destination, host, hops, opaque, warnings } = analysis;
  if (host === null) return null;
  const unicodeHost = toUnicode(host);
  const route = [...via.map((url) => parseUrl(url)?.hostname), ...hops.slice(0, -1).map((hop) => hop.host)].filter(
    Boolean,
  );
  // A warning shows the Unicode form of a host that imitates another, and says what it is.
  const isImitation = warnings.some((warning) => "unicodeHost" in warning && warning.host === host);
  return (
    <section class="destination">
      <h2 class="label">{t(opaque ? "popGoesFirstTo" : "popGoesTo")}</h2>
      <p class={host.length > LONG_HOST ? "host long" : "host"}>
        <Host url={destination} />
        {unicodeHost !== host && !isImitation && (
          <span class="url unicode">
            <UrlText text={unicodeHost} />
          </span>
        )}
      </p>
      {route.length > 0 && (
        <p class="route small muted">
          {t("popThrough")} <span class="url">{route.join(" → ")}</span>
        </p>
      )}
    </section>
  );
}

/** What "Copy clean link" copies. */
export function CleanLink({ analysis }: { readonly analysis: Analysis }): JSX.Element {
  const { link, removedCount, suspectCount, opaque, likelyTarget, keepsWrapper } = analysis;
  const notes = [
    removedCount > 0 && t("popRemovedCount", formatNumber(removedCount)),
    suspectCount > 0 && t("popSuspectCount", formatNumber(suspectCount)),
    keepsWrapper && t("popWrapperKept"),
  ].filter(Boolean);
  const isClean = isKnownClean(analysis);
  return (
    <section class={isClean ? "clean-link is-clean" : "clean-link"}>
      <h2 class="label">
        {t(isClean ? "popCleanLink" : "popLink")}{" "}
        <span>{notes.length > 0 || opaque || likelyTarget ? notes.join(" · ") : t("popNoKnownTracker")}</span>
      </h2>
      <Value value={link} shown={mask(link)} />
    </section>
  );
}

interface OfferProps {
  readonly class: string;
  readonly caption: string;
  readonly url: string;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

/** A link that the user can copy in place of the clean one. */
export function OfferedLink({ class: name, caption, url, children }: OfferProps): JSX.Element {
  return (
    <div class={`note actions ${name}`}>
      <p>
        {caption} <Host url={url} />
      </p>
      <Value value={url} shown={mask(url)} />
      <button type="button" class="chip" onClick={() => copy(url)}>
        {t("copyOfferedLink")}
      </button>
      {children}
    </div>
  );
}

export function KeptWrapper({ analysis }: { readonly analysis: Analysis }): JSX.Element | null {
  if (!analysis.keepsWrapper) return null;
  return <OfferedLink class="unwrapped" caption={t("popWithoutWrapper")} url={analysis.destination} />;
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
