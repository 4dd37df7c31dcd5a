import type { JSX } from "preact";
import type { Change } from "../../../core/engine/index.ts";
import { t } from "../../../platform/i18n.ts";
import { ask } from "../../../platform/messages.ts";
import type { Cleaning, Hop, TabReport } from "../../../platform/protocol/navigation.ts";
import { openInTab } from "../../../platform/tabs.ts";
import { Changes, RuleSentence } from "../../changes.tsx";
import { formatNumber } from "../../format.ts";
import { UrlText } from "../../url-text.tsx";
import { leaveFor } from "../address.ts";
import type { Analysis } from "../answer/analysis.ts";
import { Reveals } from "../answer/reveals.tsx";
import { MAX_SUSPECTS } from "../answer/suspects.tsx";
import { report } from "../findings.ts";
import { copy, entry, mask, webTab } from "../store.ts";
import { Value } from "../value.tsx";
import { ParameterRuleButton } from "./rule-button.tsx";
import { siteOf } from "./site.ts";

const MAX_KEEP_BUTTONS = 12;
const MAX_PIECE_LENGTH = 110;

/** Each text with its secrets masked. Masking keeps lengths, so the changes' offsets stay true. */
function masked(original: string, changes: readonly Change[]): { original: string; changes: Change[] } {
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
function CopyChanges({ analysis: { url, changes } }: { readonly analysis: Analysis }): JSX.Element | null {
  if (changes.length === 0) return null;
  return (
    <section class="panel copy-changes">
      <div class="section-heading">
        <h2>
          {t("popCopyLoses")} <span class="muted">{formatNumber(changes.length)}</span>
        </h2>
      </div>
      <Changes limit={MAX_PIECE_LENGTH} {...masked(url, changes)} />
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
        <ParameterRuleButton
          key={name}
          action="keep"
          name={name}
          site={site}
          label={t("popAlwaysKeepName", name)}
          onAdded={loadOriginal}
        >
          <span class="url">
            <UrlText text={name} limit={40} />
          </span>
        </ParameterRuleButton>
      ))}
    </div>
  );
}

function CleaningDetails({ cleaning, tabId }: CleaningProps): JSX.Element {
  const { original, changes, stage } = cleaning;
  return (
    <>
      <div class="section-heading">
        <h2 title={t(`popStageNote_${stage}`)}>
          {t(`popStage_${stage}`)} <span class="muted">{formatNumber(changes.length)}</span>
        </h2>
        <button type="button" class="quiet" onClick={() => leaveFor(ask("openOriginal", original, tabId))}>
          {t("popOpenOriginal")}
        </button>
      </div>
      {stage === "afterwards" && <p class="muted">{t("popStageNote_afterwards")}</p>}
      <Changes
        limit={MAX_PIECE_LENGTH}
        {...masked(original, changes)}
        actionsFor={(changesOfRule) => <KeepButtons cleaning={cleaning} tabId={tabId} of={changesOfRule} />}
      />
    </>
  );
}

function Hops({ hops, tabId }: { readonly hops: readonly Hop[]; readonly tabId: number }): JSX.Element {
  return (
    <section class="panel report">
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
function Report({ tabId, hops, cleanings }: TabReport & { readonly tabId: number }): JSX.Element {
  const wasRedirected = hops.length > 1;
  return (
    <>
      {wasRedirected && <Hops hops={hops} tabId={tabId} />}
      {cleanings
        .filter(({ stage }) => !wasRedirected || stage === "afterwards")
        .map((cleaning, index) => (
          <section key={index} class="panel report">
            <CleaningDetails cleaning={cleaning} tabId={tabId} />
          </section>
        ))}
    </>
  );
}

/** The sentences that wait until they are asked for. */
export function Details({ analysis }: { readonly analysis: Analysis }): JSX.Element {
  const { suspects, link, shortest } = analysis;
  return (
    <>
      {entry.value.source.fromTab && <Reveals analysis={analysis} />}
      {webTab.value && report.value && <Report tabId={webTab.value.id} {...report.value} />}
      <CopyChanges analysis={analysis} />
      {suspects.length > 0 && (
        <section class="panel reasons">
          <div class="section-heading">
            <h2>{t("popSuspects")}</h2>
          </div>
          {suspects.slice(0, MAX_SUSPECTS).map((suspect) => (
            <RuleSentence key={suspect.start} change={suspect} />
          ))}
        </section>
      )}
      {shortest !== link && (
        <section class="panel shortest">
          <div class="section-heading">
            <h2>{t("popShortest")}</h2>
            <button type="button" class="quiet" onClick={() => copy(shortest)}>
              {t("copyShortestLink")}
            </button>
          </div>
          <Value value={shortest} shown={mask(shortest)} />
        </section>
      )}
    </>
  );
}
