import type { JSX } from "preact";
import { DEFAULT_SETTINGS, type Settings, writeSettingsFile } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { Card } from "../../ui/cards/card.tsx";
import { FileButton } from "../../ui/cards/file-button.tsx";
import { saveFile } from "../../ui/cards/files.ts";
import { ConfirmButton } from "../../ui/controls/confirm-button.tsx";
import { currentPolicy } from "../../ui/settings.ts";
import { MoveOverCard } from "./import-card.tsx";
import { useImport } from "./use-import.tsx";

export function TransferSection({ settings }: { readonly settings: Settings }): JSX.Element {
  const { offer, withdraw, view, status } = useImport(settings);
  const defaults = currentPolicy.value?.settings ?? DEFAULT_SETTINGS;
  return (
    <>
      <Card title={t("optBackup")} hint={t("optBackupHint")}>
        <div class="actions">
          <button type="button" onClick={() => saveFile("plainlink-settings.json", writeSettingsFile(settings))}>
            {t("optExport")}
          </button>
          <FileButton name="settingsFile" label={t("optImport")} onText={offer} onError={withdraw} />
          <ConfirmButton
            label={t("optReset")}
            question={t("optResetQuestion")}
            onConfirm={() => status.save({ type: "replaceAll", settings: defaults }, t("optResetDone"))}
          />
        </div>
        {view}
      </Card>
      <MoveOverCard settings={settings} />
    </>
  );
}
