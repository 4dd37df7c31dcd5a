import type { JSX } from "preact";
import type { Salvage } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { Figures } from "../parts/figures.tsx";
import { Lines, UnreadParts } from "../parts/lines.tsx";
import { Preview, type PreviewProps } from "./preview.tsx";

export function SettingsPreview({ salvage, status, close }: PreviewProps & { readonly salvage: Salvage }): JSX.Element {
  const { settings, unread, newerVersion } = salvage;
  return (
    <Preview
      title={t("optReplaceQuestion")}
      accept={t("optReplace")}
      onAccept={() => status.save({ type: "replaceAll", settings }, t("optSettingsImported"))}
      close={close}
    >
      <Figures
        figures={[
          ["optOwnRules", settings.ownRules.length],
          ["optPausedSites", settings.pausedSites.length],
          ["optLists", settings.lists.length],
        ]}
      />
      <Lines
        isOpen
        title={t("optWillSubscribe")}
        lines={settings.lists.flatMap(({ subscription }) => subscription?.url ?? [])}
      />
      {newerVersion !== null && <p class="notice warning">{t("optNewerFile", newerVersion)}</p>}
      <UnreadParts title={t("optUnreadInFile")} parts={unread} />
    </Preview>
  );
}
