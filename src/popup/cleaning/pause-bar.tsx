import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasHostAccess, requestHostAccess } from "../../platform/host-access.ts";
import { t } from "../../platform/i18n.ts";
import { useSession } from "../session.ts";
import type { Cleaner } from "./cleaner.ts";
import { pauseState } from "./pause-state.ts";
import { useEditSettings } from "./use-edit-settings.ts";

/** A long query pushes the report out of sight, so the bar sums it up and leads to it. */
function ReportSummary(): JSX.Element {
  const { report, setView } = useSession();
  const removed = report?.cleanings.flatMap(({ changes }) => changes).length ?? 0;
  if (removed === 0 && !report?.letThrough) return <>{t("popCleaningOn")}</>;
  const showReport = (): void => {
    setView("Parts");
    requestAnimationFrame(() => document.querySelector(".let-through, .report")?.scrollIntoView({ block: "nearest" }));
  };
  return (
    <button type="button" class="quiet" onClick={showReport}>
      {report?.letThrough ? t("popWasLetThrough") : t("popRemovedCount", removed)}
    </button>
  );
}

/** `url` is null without a tab. */
export function PauseBar({ url, cleaner }: { readonly url: string | null; readonly cleaner: Cleaner }): JSX.Element {
  const save = useEditSettings();
  const [hasAccess, setHasAccess] = useState(true);
  useEffect(() => void hasHostAccess().then(setHasAccess), []);
  if (!hasAccess) {
    return (
      <div class="pause-bar no-access">
        <p role="alert">{t("popNoAccess")}</p>
        <button type="button" class="primary" onClick={() => requestHostAccess().then(setHasAccess)}>
          {t("popGrantAccess")}
        </button>
      </div>
    );
  }
  const { status, offers } = pauseState(cleaner.settings, url);
  return (
    <div class={status === "popCleaningOn" ? "pause-bar" : "pause-bar paused"}>
      <p>{status === "popCleaningOn" ? <ReportSummary /> : t(status)}</p>
      {/* Keyed from the end, so that a pressed button keeps the focus when its label changes. */}
      {offers.map(({ label, edits, confirmation }, index) => (
        <button key={offers.length - index} type="button" class="quiet" onClick={() => save(edits, confirmation)}>
          {t(label)}
        </button>
      ))}
    </div>
  );
}
