import { Fragment, type JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type ImportFault, type ImportReading, MAX_LIST_LINES, MAX_LIST_RULES } from "../../core/lists/index.ts";
import type { Salvage, Settings } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { SettingsFigures } from "../../ui/cards/figures.tsx";
import { Lines, UnreadParts } from "../../ui/cards/lines.tsx";
import { type Status, StatusLine, useStatus } from "../../ui/controls/status.tsx";
import { formatNumber } from "../../ui/format.ts";
import { BackupPreview } from "./backup-preview.tsx";
import { ListPreview } from "./list-preview.tsx";
import { Preview, type PreviewProps } from "./preview.tsx";

function SettingsPreview({
  salvage,
  settings: current,
  status,
  close,
}: PreviewProps & { readonly salvage: Salvage }): JSX.Element {
  const { unread, newerVersion } = salvage;
  // A file must not start to send the settings to the browser's account, or stop that.
  const { sync } = current.switches;
  const settings = { ...salvage.settings, switches: { ...salvage.settings.switches, sync } };
  const save = (type: "merge" | "replaceAll") => () => status.save({ type, settings }, t("optSettingsImported"));
  return (
    <Preview
      title={t("optSettingsFound")}
      answers={[
        [t("optMerge"), save("merge")],
        [t("optReplace"), save("replaceAll")],
      ]}
      close={close}
    >
      <SettingsFigures settings={settings} />
      <Lines
        isOpen
        title={t("optWillSubscribe")}
        lines={settings.lists.flatMap(({ subscription }) => subscription?.url ?? [])}
      />
      {newerVersion !== null && <p class="notice warning">{t("optNewerFile", newerVersion)}</p>}
      <UnreadParts title={t("optUnreadInFile")} parts={unread} />
      <p class="muted">
        {t("optMergeHint")} {sync && t("optImportSyncs")}
      </p>
    </Preview>
  );
}

function faultMessage(fault: ImportFault): string {
  switch (fault.cause) {
    case "empty":
      return t("optEmptyFile");
    case "brokenJson":
      return t("optBrokenJson");
    case "listTooLong":
      return t("optListTooLong", formatNumber(MAX_LIST_RULES), formatNumber(MAX_LIST_LINES));
    case "badListField":
      return t("optBadListField", fault.field);
    case "badBackupField":
      return t("optBadBackupField", fault.field);
    default:
      return t("optNothingToImport");
  }
}

export interface Import {
  readonly status: Status;
  /** Previews a text, whether it is settings, another extension's backup or a list. */
  offer(text: string, fileName?: string): Promise<void>;
  /** Withdraws the preview, for a reason or none. */
  withdraw(message?: string): void;
  /** The preview and the status line. */
  readonly view: JSX.Element;
}

/** Nothing changes until the user accepts the preview. `onClose` is called when they have decided. */
export function useImport(settings: Settings, onClose?: () => void): Import {
  const status = useStatus();
  const [reading, setReading] = useState<(ImportReading & { readonly count: number }) | null>(null);
  const offers = useRef(0);
  function withdraw(message?: string): void {
    offers.current++;
    setReading(null);
    if (message) status.fail(message);
    else status.clear();
  }
  async function offer(text: string, fileName?: string): Promise<void> {
    const count = ++offers.current;
    const { readImport } = await import("./read-import.ts");
    if (count !== offers.current) return;
    const read = readImport(text, fileName ?? t("optPastedList"));
    if (read.kind === "fault") return withdraw(faultMessage(read.fault));
    status.clear();
    setReading({ ...read, count });
  }
  function close(): void {
    setReading(null);
    onClose?.();
  }
  const shared = { settings, status, close };
  const view = (
    <>
      {/* The key gives each text a preview of its own, with no choice left over from the last. */}
      <Fragment key={reading?.count}>
        {reading?.kind === "settings" && <SettingsPreview {...shared} salvage={reading.salvage} />}
        {reading?.kind === "backup" && <BackupPreview {...shared} backup={reading.backup} />}
        {reading?.kind === "list" && <ListPreview {...shared} list={reading.list} />}
      </Fragment>
      <StatusLine status={status} />
    </>
  );
  return { status, offer, withdraw, view };
}
