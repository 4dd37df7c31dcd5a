import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { ShortLinkMatch } from "../../../core/engine/index.ts";
import { t } from "../../../platform/i18n.ts";
import { ask } from "../../../platform/messages.ts";
import { hasConsent, requestConsent } from "../../../platform/permissions.ts";
import { describeFailure, describeRequest, describeShortLink } from "../../../platform/sentences.ts";
import { exact } from "../entry.ts";
import { mask, push } from "../store.ts";
import { InspectButton, Value } from "../value.tsx";

function LearnedHops({ hops }: { readonly hops: readonly string[] }): JSX.Element {
  return (
    <div class="learned-hops">
      <p class="muted">{t("popLearnedHops")}</p>
      {hops.map((hop, index) => (
        <div key={index} class="cell">
          <Value value={hop} shown={mask(hop)} limit={120} />
          <InspectButton url={hop} />
        </div>
      ))}
    </div>
  );
}

/** A web page may not read another site's redirect. */
export function UnresolvedLink({ match }: { readonly match: ShortLinkMatch }): JSX.Element {
  return (
    <div class="notice short-link">
      <p>
        <strong>{describeShortLink(match)}</strong>
      </p>
      <p>{match.refusal === null ? t("webCannotResolve") : describeRequest(match)}</p>
    </div>
  );
}

/** Says what a short link hides and, on a click, asks its host. The answer becomes the inspected URL. */
export function ShortLink({ url, match }: { readonly url: string; readonly match: ShortLinkMatch }): JSX.Element {
  const id = useId();
  const [isAsking, setIsAsking] = useState(false);
  const [failure, setFailure] = useState<{ readonly text: string; readonly hops: readonly string[] } | null>(null);
  const [needsConsent, setNeedsConsent] = useState(IS_FIREFOX);
  useEffect(() => void hasConsent().then((isGiven) => setNeedsConsent(!isGiven)), [isAsking]);
  // An answer must not replace another URL that the user has turned to meanwhile.
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );

  async function find(): Promise<void> {
    if (isAsking) return;
    setIsAsking(true);
    setFailure(null);
    try {
      await requestConsent();
      const resolution = await ask("findDestination", url);
      if (!resolution.ok) setFailure({ text: describeFailure(resolution), hops: resolution.hops.slice(1) });
      else if (isShown.current) push({ ...exact(resolution.target), via: resolution.hops });
    } catch (error) {
      setFailure({ text: (error as Error).message, hops: [] });
    }
    setIsAsking(false);
  }

  return (
    <div class="notice short-link">
      <p>
        <strong>{describeShortLink(match)}</strong>
      </p>
      <div class="actions">
        {match.refusal === null && (
          <button type="button" aria-describedby={id} aria-disabled={isAsking} onClick={find}>
            {t("findWhereItGoes")}
          </button>
        )}
        <p id={id} class="small muted" aria-live="polite">
          {isAsking ? t("popAsking", match.host) : describeRequest(match)}
        </p>
      </div>
      {needsConsent && match.refusal === null && !failure && <p class="muted">{t("shortLinkWillAsk")}</p>}
      {failure && <p role="alert">{failure.text}</p>}
      {failure && failure.hops.length > 0 && <LearnedHops hops={failure.hops} />}
    </div>
  );
}
