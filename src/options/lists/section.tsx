import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { ImportedList, Settings } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import {
  onUpdateRecordsChanged,
  readUpdateRecords,
  type UpdateRecord,
  type UpdateRecords,
} from "../../platform/stored-settings.ts";
import { StatusLine, useStatus } from "../../ui/controls/status.tsx";
import { formatAge, formatNumber, formatTime } from "../../ui/format.ts";
import { UrlText } from "../../ui/url-text.tsx";
import { Card } from "../parts/card.tsx";
import { DeletableList, RowButton } from "../parts/deletable-list.tsx";
import { listRows } from "../rules/rows.ts";
import { RuleSearch } from "../rules/rule-search.tsx";
import { useGaps } from "../rules/use-gaps.ts";
import { ImportCard } from "../transfer/import-card.tsx";
import { Subscribe } from "./subscribe.tsx";
import { subscribeTo, updateFailureMessage } from "./updates.ts";

function useUpdateRecords(): UpdateRecords {
  const [records, setRecords] = useState<UpdateRecords>({});
  useEffect(() => {
    const load = (): void => void readUpdateRecords().then(setRecords);
    load();
    // An age that is shown goes out of date by itself.
    const timer = setInterval(load, 60_000);
    const stop = onUpdateRecordsChanged(load);
    return () => {
      clearInterval(timer);
      stop();
    };
  }, []);
  return records;
}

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
  const records = useUpdateRecords();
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
      <Subscribe lists={settings.lists} />
      <ImportCard settings={settings} />
    </>
  );
}
