import type { JSX } from "preact";
import type { Change } from "../../core/engine/index.ts";
import { t } from "../../platform/i18n.ts";
import { ask } from "../../platform/messages.ts";
import type { Cleaning, Hop, TabReport } from "../../platform/protocol/navigation.ts";
import { openInTab } from "../../platform/tabs.ts";
import { Changes } from "../../ui/changes.tsx";
import { formatNumber } from "../../ui/format.ts";
import { UrlText } from "../../ui/url-text.tsx";
import type { Analysis } from "../answer/analysis.ts";
import { useOpening } from "../request.ts";
import { useSession } from "../session.ts";
import { OwnRuleButton } from "./own-rule-button.tsx";
import { siteOf } from "./site.ts";

const MAX_KEEP_BUTTONS = 12;
const MAX_PIECE_LENGTH = 110;

/** Each text with its secrets masked. Masking keeps lengths, so the changes' offsets stay true. */
function useMasked(original: string, changes: readonly Change[]): { original: string; changes: Change[] } {
  const { mask } = useSession();
  let layer = mask(original);
  return {
    original: layer,
    changes: changes.map((change) => {
      const text = layer.slice(change.start, change.start + change.text.length);
      if (change.kind !== "wrapper") return { ...change, text };
      layer = mask(change.target);
      return { ...change, text, target: layer };
    }),
  };
}

/** What a copy of the inspected URL loses, and why. */
export function CopyChanges({ analysis: { url, changes } }: { readonly analysis: Analysis }): JSX.Element | null {
  const masked = useMasked(url, changes);
  if (changes.length === 0) return null;
  return (
    <section class="card copy-changes">
      <div class="section-heading">
        <h2>
          {t("popCopyLoses")} <span class="muted">{formatNumber(changes.length)}</span>
        </h2>
      </div>
      <Changes limit={MAX_PIECE_LENGTH} {...masked} />
    </section>
  );
}

interface CleaningProps {
  readonly cleaning: Cleaning;
  readonly tabId: number;
}

function KeepButtons({ cleaning, tabId, of }: CleaningProps & { readonly of: readonly Change[] }): JSX.Element | null {
  const { original, changes } = cleaning;
  // Behind a wrapper, the parameters belong to its target.
  const site = siteOf(changes.findLast((change) => change.kind === "wrapper")?.target ?? original);
  const names = [...new Set(of.flatMap((change) => ("name" in change ? change.name : [])))];
  if (site === null || names.length === 0) return null;
  // An ordinary navigation, so that the page shows as it will from now on: with this name, and without other trackers.
  const loadOriginal = (): Promise<void> => openInTab(original, tabId);
  return (
    <div class="actions">
      <span class="muted">{t("popAlwaysKeepList")}</span>
      {names.slice(0, MAX_KEEP_BUTTONS).map((name) => (
        <OwnRuleButton
          key={name}
          rule={{ action: "keep", name, site }}
          label={t("popAlwaysKeepName", name)}
          onAdded={loadOriginal}
        >
          <span class="url">
            <UrlText text={name} limit={40} />
          </span>
        </OwnRuleButton>
      ))}
    </div>
  );
}

function CleaningDetails({ cleaning, tabId }: CleaningProps): JSX.Element {
  const opening = useOpening();
  const { original, changes, stage } = cleaning;
  return (
    <>
      <div class="section-heading">
        <h2 title={t(`popStageNote_${stage}`)}>
          {t(`popStage_${stage}`)} <span class="muted">{formatNumber(changes.length)}</span>
        </h2>
        <button type="button" class="quiet" onClick={() => opening(ask("openOriginal", original, tabId))}>
          {t("popOpenOriginal")}
        </button>
      </div>
      {stage === "afterwards" && <p class="muted">{t("popStageNote_afterwards")}</p>}
      <Changes
        limit={MAX_PIECE_LENGTH}
        {...useMasked(original, changes)}
        actionsFor={(changesOfRule) => <KeepButtons cleaning={cleaning} tabId={tabId} of={changesOfRule} />}
      />
    </>
  );
}

function Hops({ hops, tabId }: { readonly hops: readonly Hop[]; readonly tabId: number }): JSX.Element {
  const { mask } = useSession();
  return (
    <section class="card report">
      <div class="section-heading">
        <h2>{t("popHops")}</h2>
      </div>
      <ol class="hops">
        {hops.map(({ url, via, cleaning }, index) => (
          <li key={index}>
            <p class="muted">{t(`popHop_${via}`)}</p>
            <p class="url hop">
              <UrlText text={mask(url)} limit={url.indexOf("/", "https://".length) + MAX_PIECE_LENGTH} />
            </p>
            {cleaning && <CleaningDetails cleaning={cleaning} tabId={tabId} />}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** What Plainlink did on the way to the tab's page, and the ways to undo it. */
export function Report({ tabId, report }: { readonly tabId: number; readonly report: TabReport }): JSX.Element {
  const { hops, cleanings } = report;
  const wasRedirected = hops.length > 1;
  return (
    <>
      {wasRedirected && <Hops hops={hops} tabId={tabId} />}
      {cleanings
        .filter(({ stage }) => !wasRedirected || stage === "afterwards")
        .map((cleaning, index) => (
          <section key={index} class="card report">
            <CleaningDetails cleaning={cleaning} tabId={tabId} />
          </section>
        ))}
    </>
  );
}
