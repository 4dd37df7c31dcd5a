import type { JSX } from "preact";
import type { PairChange } from "../../core/engine/index.ts";
import { t } from "../../platform/i18n.ts";
import { RuleSentence } from "../../ui/changes.tsx";
import { formatNumber } from "../../ui/format.ts";
import { useCopy, Value } from "../copy.tsx";
import { useSession } from "../session.ts";
import type { Analysis } from "./analysis.ts";

const MAX_SUSPECTS = 20;

function Suspect({ suspect }: { readonly suspect: PairChange }): JSX.Element {
  const { entry, update } = useSession();
  const others = entry.removedSuspects.filter((text) => text !== suspect.text);
  const isRemoved = others.length < entry.removedSuspects.length;
  const action = t(isRemoved ? "popRestoreSuspects" : "popRemoveSuspects");
  return (
    <li class={isRemoved ? "is-removed" : undefined}>
      <RuleSentence change={suspect} />
      <button
        type="button"
        class="quiet"
        aria-label={`${action}: ${suspect.name.slice(0, 100)}`}
        onClick={() => update({ removedSuspects: isRemoved ? others : [...others, suspect.text] })}
      >
        {action}
      </button>
    </li>
  );
}

function Suspects({ analysis }: { readonly analysis: Analysis }): JSX.Element {
  const { mask } = useSession();
  const { suspects, suspectCount, link, showsDestination } = analysis;
  return (
    <section class="offer suspects">
      <h2 class="label">{t(suspectCount === 0 ? "popSuspectsRemoved" : "popSuspects")}</h2>
      <div>
        <ul>
          {suspects.slice(0, MAX_SUSPECTS).map((suspect) => (
            <Suspect key={suspect.start} suspect={suspect} />
          ))}
        </ul>
        {suspects.length > MAX_SUSPECTS && (
          <p class="muted">{t("popOmitted", formatNumber(suspects.length - MAX_SUSPECTS))}</p>
        )}
        {suspectCount < suspects.length && !showsDestination && <Value value={link} shown={mask(link)} />}
      </div>
    </section>
  );
}

/** What the user can share in place of the clean link. None of it happens by itself. */
export function Offers({ analysis }: { readonly analysis: Analysis }): JSX.Element {
  const { mask } = useSession();
  const copy = useCopy();
  const { link, shortest, destination, suspects, keepsWrapper } = analysis;
  return (
    <>
      {keepsWrapper && (
        <section class="offer unwrapped">
          <h2 class="label">{t("popWithoutWrapper")}</h2>
          <button type="button" class="quiet" onClick={() => copy(destination)}>
            {t("popCopyDestination")}
          </button>
          <Value value={destination} shown={mask(destination)} />
        </section>
      )}
      {suspects.length > 0 && <Suspects analysis={analysis} />}
      {shortest !== link && (
        <section class="offer shortest">
          <h2 class="label">{t("popShortest")}</h2>
          <button type="button" class="quiet" onClick={() => copy(shortest)}>
            {t("popCopyShortest")}
          </button>
          <Value value={shortest} shown={mask(shortest)} />
        </section>
      )}
    </>
  );
}
