import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Salvage, Settings } from "../core/settings/index.ts";
import { t } from "../platform/i18n.ts";
import { ask } from "../platform/messages.ts";
import { readStoredSettings } from "../platform/stored-settings.ts";
import { ConfirmButton } from "../ui/controls/confirm-button.tsx";
import { saveFile } from "./parts/files.ts";
import { UnreadParts } from "./parts/lines.tsx";

interface Damage extends Salvage {
  readonly texts: readonly string[];
}

async function readDamage(): Promise<Damage | null> {
  const texts = await ask("damagedSettings");
  return texts.length > 0 ? { ...(await readStoredSettings()), texts } : null;
}

/** Tells of stored settings that could not be read in full. */
export function DamagedNotice({ settings }: { readonly settings: Settings | null }): JSX.Element | null {
  const [damage, setDamage] = useState<Damage | null>(null);
  useEffect(() => void (settings && readDamage().then(setDamage)), [settings]);
  if (!damage) return null;
  const { texts, unread } = damage;
  const saveAll = (): void => {
    for (const [index, text] of texts.entries()) saveFile(`plainlink-stored-${index + 1}.json`, text);
  };
  return (
    <div class="notice warning damage" role="alert">
      <p>{t(unread.length > 0 ? "optDamaged" : "optSetAside")}</p>
      <UnreadParts title={t("optUnreadStored")} parts={unread} />
      <div class="actions">
        <button type="button" onClick={saveAll}>
          {t("optDamagedExport")}
        </button>
        <ConfirmButton
          label={t("optDamagedDiscard")}
          question={t("optDamagedQuestion")}
          onConfirm={() => ask("discardDamagedSettings").then(() => setDamage(null))}
        />
      </div>
    </div>
  );
}
