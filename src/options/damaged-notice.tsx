import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Settings, UnreadPart } from "../core/settings/index.ts";
import { t } from "../platform/i18n.ts";
import { ask } from "../platform/messages.ts";
import { readStoredSettings } from "../platform/stored-settings.ts";
import { saveFile } from "../ui/cards/files.ts";
import { UnreadParts } from "../ui/cards/lines.tsx";
import { ConfirmButton } from "../ui/controls/confirm-button.tsx";
import { currentPolicy } from "../ui/settings.ts";

interface Damage {
  readonly unread: readonly UnreadPart[];
  readonly texts: readonly string[];
}

async function readDamage(): Promise<Damage | null> {
  const texts = await ask("damagedSettings");
  return texts.length > 0 ? { ...(await readStoredSettings()), texts } : null;
}

/** Tells of stored settings that could not be read in full. */
export function DamagedNotice({ settings }: { readonly settings: Settings }): JSX.Element | null {
  const [damage, setDamage] = useState<Damage | null>(null);
  useEffect(() => void readDamage().then(setDamage), [settings]);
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

export function PolicyFaults(): JSX.Element | null {
  const unread = currentPolicy.value?.unread ?? [];
  if (unread.length === 0) return null;
  return (
    <div class="notice warning damage">
      <p>{t("optPolicyFaults")}</p>
      <UnreadParts title={t("optUnreadStored")} parts={unread} />
    </div>
  );
}
