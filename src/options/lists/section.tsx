import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ImportedList, Settings } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import type { UpdateRecord } from "../../platform/protocol/settings.ts";
import { updateRecords } from "../../platform/stored-settings.ts";
import { Card } from "../../ui/cards/card.tsx";
import { LockedNote } from "../../ui/controls/locked.tsx";
import { StatusLine, useStatus } from "../../ui/controls/status.tsx";
import { formatAge, formatNumber, formatTime } from "../../ui/format.ts";
import { isLocked } from "../../ui/settings.ts";
import { UrlText } from "../../ui/url-text.tsx";
import { DeletableList, RowButton } from "../parts/deletable-list.tsx";
import { useStored } from "../parts/use-stored.ts";
import { listRows } from "../rules/rows.ts";
import { RuleSearch } from "../rules/rule-search.tsx";
import { useGaps } from "../rules/use-gaps.ts";
import { ImportCard } from "../transfer/import-card.tsx";
import { Subscribe } from "./subscribe.tsx";
import { subscribeTo, updateFailureMessage } from "./updates.ts";

function UpdateState({
  record,
  isUpdating,
}: {
  readonly record: UpdateRecord | undefined;
  readonly isUpdating: boolean;
}): JSX.Element {
  const currentAt = record?.currentAt;
  const age = currentAt ? t("optUpdatedAgo", formatAge(currentAt)) : t("optNeverUpdated");
  return (
    <div role="status">
      <p class="muted" title={currentAt ? formatTime(currentAt) : undefined}>
        {isUpdating ? t("optDownloading") : age}
      </p>
      {record?.failure && !isUpdating && (
        <p class="notice warning failure">
          {t("optUpdateFailed", formatAge(record.triedAt), updateFailureMessage(record.failure))}
        </p>
      )}
    </div>
  );
}

function ListRules({ list }: { readonly list: ImportedList }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const rows = useMemo(() => listRows(list), [list]);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("optListRules", formatNumber(rows.length))}</summary>
      <div class="list-rules">{isOpen && <RuleSearch rows={rows} />}</div>
    </details>
  );
}

export function ListsSection({ settings }: { readonly settings: Settings }): JSX.Element {
  const status = useStatus();
  const records = useStored(updateRecords) ?? {};
  const gaps = useGaps(settings);
  const [updating, setUpdating] = useState<readonly string[]>([]);
  async function update(url: string): Promise<void> {
    if (updating.includes(url)) return;
    setUpdating((urls) => [...urls, url]);
    // The list's own row shows a failure, from its record.
    await subscribeTo(url);
    setUpdating((urls) => urls.filter((other) => other !== url));
  }
  return (
    <>
      <Card title={t("optYourLists")} hint={t("optYourListsHint")}>
        {isLocked("lists") && <LockedNote />}
        <DeletableList
          items={settings.lists}
          status={status}
          empty={t("optNoLists")}
          keyOf={({ name }) => name}
          nameOf={({ name }) => name}
          editFor={(list, present, at) =>
            present ? { type: "addList", list, at } : { type: "removeList", name: list.name }
          }
          actionFor={({ name, subscription }) =>
            subscription && <RowButton action={t("optUpdateNow")} of={name} onClick={() => update(subscription.url)} />
          }
          detailsFor={(list) => (
            <>
              {list.subscription && (
                <UpdateState
                  record={records[list.subscription.url]}
                  isUpdating={updating.includes(list.subscription.url)}
                />
              )}
              {gaps.lists.includes(settings.lists.indexOf(list)) && <p class="muted">{t("optListIncomplete")}</p>}
              <ListRules list={list} />
            </>
          )}
        >
          {({ name, subscription }) => (
            <>
              <bdi class="strong">{name}</bdi>
              {subscription && (
                <p class="url muted address">
                  <UrlText text={subscription.url} limit={200} />
                </p>
              )}
            </>
          )}
        </DeletableList>
        <StatusLine status={status} />
      </Card>
      {!isLocked("lists") && <Subscribe lists={settings.lists} />}
      {!isLocked("lists") && <ImportCard settings={settings} />}
    </>
  );
}
