import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../platform/i18n.ts";
import { ask } from "../../platform/messages.ts";
import { nativeApi } from "../../platform/native-api.ts";
import type { Cleaning, TabReport } from "../../platform/protocol/navigation.ts";
import { describeRemovals } from "../../platform/sentences.ts";
import type { TabInfo } from "../../platform/tabs.ts";
import { formatNumber } from "../../ui/format.ts";
import { useCopy } from "../copy.tsx";
import { useSession } from "../session.ts";
import { bugReport } from "./bug-report.ts";
import { keepRulesFor } from "./keep-rules.ts";

/** How "This page is broken" ended. */
interface Outcome {
  readonly kind: "kept" | "didNotHelp" | "nothingRemoved";
  readonly cleanings: readonly Cleaning[];
}

const namesIn = (cleanings: readonly Cleaning[]): string => describeRemovals(cleanings.flatMap((each) => each.changes));

/** A long query pushes the report out of sight, so this sums it up and leads to it. */
function Summary({ report: { cleanings, hops, bypassed } }: { readonly report: TabReport }): JSX.Element {
  if (bypassed) return <p class="bypassed">{t(`popBypassed_${bypassed}`)}</p>;
  const removed = cleanings.flatMap(({ changes }) => changes).length;
  if (removed === 0 && hops.length < 2) return <p class="muted">{t("popNothingRemoved")}</p>;
  const showReport = (): void => document.querySelector(".report")?.scrollIntoView({ block: "nearest" });
  return (
    <button type="button" class="quiet summary" onClick={showReport}>
      {removed > 0
        ? t("popRemovedOnTheWay", formatNumber(removed))
        : t("popRedirectCount", formatNumber(hops.length - 1))}
    </button>
  );
}

function CopyReportButton({ url, cleanings }: Pick<TabInfo, "url"> & Pick<Outcome, "cleanings">): JSX.Element | null {
  const copy = useCopy();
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

/**
 * What Plainlink did to a web page's address, and the way out if that broke the page. The question comes from the
 * tab's report, because a browser may close the popup while the original loads.
 */
export function TabStatus({ tab, report }: { readonly tab: TabInfo; readonly report: TabReport }): JSX.Element {
  const { cleaner, status } = useSession();
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  // An outcome says nothing about another page.
  useEffect(() => setOutcome(null), [tab.url]);
  const element = useRef<HTMLDivElement>(null);
  const { cleanings, undone } = report;

  // Each button here gives way to the next step, and the keyboard's focus must not go with it.
  const keepFocus = (): void => element.current?.focus({ preventScroll: true });

  async function loadOriginal(): Promise<void> {
    keepFocus();
    const original = cleanings[0]?.original;
    if (original === undefined) return setOutcome({ kind: "nothingRemoved", cleanings });
    await ask("openOriginal", original, tab.id).catch((error: Error) => status.fail(t("popOpenFailed", error.message)));
  }

  async function answer(kind: "kept" | "didNotHelp"): Promise<void> {
    if (kind === "kept") {
      const rules = cleaner ? keepRulesFor(cleaner, undone) : [];
      if (!(await status.save(rules.map((rule) => ({ type: "ownRule", rule, present: true }))))) return;
    }
    keepFocus();
    await ask("dismissUndone", tab.id);
    setOutcome({ kind, cleanings: undone });
  }

  return (
    <div ref={element} tabIndex={-1} aria-live="polite">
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
            <button type="button" disabled={!cleaner} onClick={() => answer("kept")}>
              {t("popItHelped")}
            </button>
            <button type="button" onClick={() => answer("didNotHelp")}>
              {t("popItDidNotHelp")}
            </button>
            <CopyReportButton url={tab.url} cleanings={undone} />
          </div>
        </div>
      ) : (
        <div class="status-line">
          <Summary report={report} />
          <button type="button" class="quiet" onClick={loadOriginal}>
            {t("popBroken")}
          </button>
        </div>
      )}
    </div>
  );
}
