import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { ListImport } from "../../core/lists/index.ts";
import { findSameList, type ImportedList, namedList, unusedName } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { ListReport } from "./list-report.tsx";
import { Preview, type PreviewProps } from "./preview.tsx";

/** Another version of a stored list takes that list's name. "Pasted list" is no title, and says nothing about that. */
function firstName({ title, rules }: ListImport, lists: readonly ImportedList[]): string {
  return findSameList(lists, title === t("optPastedList") ? null : title, rules)?.name ?? unusedName(title, lists);
}

export function ListPreview({
  list,
  settings,
  status,
  close,
}: PreviewProps & { readonly list: ListImport }): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState(() => firstName(list, settings.lists));
  const name = typed.trim();
  const hasRules = !list.refusal;
  const replaced = settings.lists.find((other) => other.name === name);
  const label = t(replaced ? "optReplaceList" : "optAddList");
  const add = (): Promise<boolean> =>
    status.save({ type: "addList", list: namedList(name, list.rules) }, t("optListAdded"));
  return (
    <Preview title={t("optListFound")} answers={hasRules ? [[label, add]] : []} close={close}>
      <ListReport list={list} />
      {hasRules && (
        <div class="field">
          <label for={id}>{t("optListName")}</label>
          <input
            id={id}
            name="listName"
            type="text"
            dir="auto"
            required
            pattern=".*\S.*"
            maxLength={100}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </div>
      )}
      {hasRules && replaced?.subscription && <p class="muted">{t("optStaysSubscribed")}</p>}
    </Preview>
  );
}
