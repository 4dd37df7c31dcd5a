import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../platform/i18n.ts";
import { ask } from "../../../platform/messages.ts";
import { nativeApi } from "../../../platform/native-api.ts";
import type { Cleaning, TabReport } from "../../../platform/protocol/navigation.ts";
import { describeRemovals } from "../../../platform/sentences.ts";
import type { TabInfo } from "../../../platform/tabs.ts";
import { formatNumber } from "../../format.ts";
import { Icon } from "../../icons.tsx";
import type { Analysis } from "../answer/analysis.ts";
import { REVEAL_ICONS } from "../answer/reveals.tsx";
import { cleaner, report, save } from "../findings.ts";
import { copy, entry, tell, update, webTab } from "../store.ts";
import { bugReport } from "./bug-report.ts";
import { keepRulesFor } from "./keep-rules.ts";

/** How "This page is broken" ended. */
interface Outcome {
  readonly kind: "kept" | "didNotHelp" | "nothingRemoved";
  readonly cleanings: readonly Cleaning[];
}

const namesIn = (cleanings: readonly Cleaning[]): string => describeRemovals(cleanings.flatMap((each) => each.changes));

function summaryOf({ cleanings, hops, bypassed }: TabReport): string {
  const removed = cleanings.flatMap(({ changes }) => changes).length;
  if (removed > 0) return t("popRemovedOnTheWay", formatNumber(removed));
  if (hops.length > 1) return t("popRedirectCount", formatNumber(hops.length - 1));
  return bypassed ? "" : t("popNothingRemoved");
}

/** Opens all that waits until it is asked for. On a tab it sums that up, with an icon for each kind of reveal. */
function DetailsButton({ analysis }: { readonly analysis: Analysis }): JSX.Element {
  const { showsDetails, source } = entry.value;
  const icons = new Set(source.fromTab ? analysis.reveals.map(({ kind }) => REVEAL_ICONS[kind]) : []);
  return (
    <button
      type="button"
      class="quiet summary"
      aria-expanded={showsDetails}
      onClick={() => update({ showsDetails: !showsDetails })}
    >
      <Icon name="chevron" />
      {t("popDetails")}
      {[...icons].map((name) => (
        <Icon key={name} name={name} />
      ))}
      {report.value && <span class="muted">{summaryOf(report.value)}</span>}
    </button>
  );
}

function CopyReportButton({ url, cleanings }: Pick<TabInfo, "url"> & Pick<Outcome, "cleanings">): JSX.Element | null {
  if (url === null) return null;
  const { version } = nativeApi.runtime.getManifest();
  const copyReport = (): Promise<void> =>
    copy(bugReport({ version, userAgent: navigator.userAgent, url, cleanings }), t("popReportCopied"));
  return (
    <button type="button" class="quiet" onClick={copyReport}>
      {t("popCopyReport")}
    </button>
  );
}

interface BrokenPageProps {
  readonly tab: TabInfo;
  readonly report: TabReport;
}

/**
 * The way out if a cleaning broke the page. The question comes from the tab's report, because a browser may close the
 * popup while the original loads.
 */
function BrokenPage({ tab, report: { cleanings, undone, bypassed } }: BrokenPageProps): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  // An outcome says nothing about another page.
  useEffect(() => setOutcome(null), [tab.url]);
  const element = useRef<HTMLDivElement>(null);

  // Each button here gives way to the next step, and the keyboard's focus must not go with it.
  const keepFocus = (): void => element.current?.focus({ preventScroll: true });

  async function loadOriginal(): Promise<void> {
    keepFocus();
    const original = cleanings[0]?.original;
    if (original === undefined) return setOutcome({ kind: "nothingRemoved", cleanings });
    await ask("openOriginal", original, tab.id).catch((error: Error) => tell(t("popOpenFailed", error.message)));
  }

  async function answer(kind: "kept" | "didNotHelp"): Promise<void> {
    if (kind === "kept") {
      const rules = keepRulesFor(cleaner.value, undone);
      if (!(await save(rules.map((rule) => ({ type: "ownRule", rule, present: true }))))) return;
    }
    keepFocus();
    await ask("dismissUndone", tab.id);
    setOutcome({ kind, cleanings: undone });
  }

  return (
    <div ref={element} class="broken-page" tabIndex={-1} aria-live="polite">
      {outcome ? (
        <div class="notice broken">
          <p>{t(`popBroken_${outcome.kind}`, namesIn(outcome.cleanings))}</p>
          <div class="actions">
            <CopyReportButton url={tab.url} cleanings={outcome.cleanings} />
          </div>
        </div>
      ) : undone.length > 0 ? (
        <div class="notice broken">
          <p>
            <strong>{t("popDidItHelp")}</strong> {t("popWouldKeep", namesIn(undone))}
          </p>
          <div class="actions">
            <button type="button" onClick={() => answer("kept")}>
              {t("popItHelped")}
            </button>
            <button type="button" onClick={() => answer("didNotHelp")}>
              {t("popItDidNotHelp")}
            </button>
            <CopyReportButton url={tab.url} cleanings={undone} />
          </div>
        </div>
      ) : bypassed ? (
        <p class="notice bypassed">{t(`popBypassed_${bypassed}`)}</p>
      ) : (
        <button type="button" class="quiet" onClick={loadOriginal}>
          {t("popBroken")}
        </button>
      )}
    </div>
  );
}

export function StatusLine({ analysis }: { readonly analysis: Analysis }): JSX.Element {
  return (
    <div class="status-line">
      <DetailsButton analysis={analysis} />
      {webTab.value && report.value && <BrokenPage tab={webTab.value} report={report.value} />}
    </div>
  );
}
