import type { JSX } from "preact";
import type { Rule } from "../../core/engine/index.ts";
import { type Item, listOf } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { syncStatus } from "../../platform/stored-settings.ts";
import { FEW, Lines } from "../../ui/cards/lines.tsx";
import { useStored } from "../parts/use-stored.ts";
import { verbOf } from "../rules/rule-facts.tsx";

function describe(item: Item): string {
  const { field, value } = item;
  if (field === "ownRules") return `${verbOf(value as Rule)} ${(value as Rule).name}`;
  return listOf(item)?.subscription?.url ?? (typeof value === "string" ? value : field);
}

export function SyncProblems(): JSX.Element {
  const { unsynced = [], error } = useStored(syncStatus) ?? {};
  return (
    <div class="status stack" role="status">
      {error && <p class="notice warning">{t("optSyncRefused", error)}</p>}
      {unsynced.length > 0 && <p class="notice warning">{t("optSyncFull")}</p>}
      <Lines isOpen={unsynced.length <= FEW} title={t("optNotSynced")} lines={unsynced.map(describe)} />
    </div>
  );
}
