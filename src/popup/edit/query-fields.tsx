import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { decodeQueryText } from "../../core/url/encoding.ts";
import { t } from "../../platform/i18n.ts";
import { Icon, IconButton } from "../icons.tsx";
import { QueryHeading, usePairWindow } from "../list-controls.tsx";
import { type Draft, type Row, withNewRow, withOnlyRow, withoutRow, withRow } from "./draft.ts";
import { CODECS, Field } from "./field.tsx";
import type { Change } from "./use-draft.ts";

interface Props {
  readonly draft: Draft;
  readonly change: Change;
}

function RowFields({ draft, change, row, onDelete }: Props & { readonly row: Row; onDelete(): void }): JSX.Element {
  const { id } = row;
  const name = decodeQueryText(row.name).slice(0, 100);
  return (
    <>
      <input
        type="checkbox"
        aria-label={t("popSendParameter", name)}
        title={t("popSendParameter", name)}
        checked={row.on}
        onChange={() => change(withRow(draft, id, { on: !row.on }))}
      />
      <Field
        id={`name-${id}`}
        aria-label={t("popName")}
        placeholder={t("popName")}
        codec={CODECS.query}
        value={row.name}
        onEdit={(raw) => change(withRow(draft, id, { name: raw }), `name-${id}`)}
      />
      <Field
        aria-label={t("popValueOf", name)}
        placeholder={row.value === null ? t("popNoValue") : undefined}
        codec={CODECS.query}
        isSecret={row.kind === "secret"}
        value={row.value ?? ""}
        onEdit={(raw) => change(withRow(draft, id, { value: raw }), `value-${id}`)}
      />
      <IconButton icon="only" label={t("popKeepOnly", name)} onClick={() => change(withOnlyRow(draft, id))} />
      <IconButton icon="cross" label={t("popDelete", name)} onClick={onDelete} />
    </>
  );
}

export function QueryFields({ draft, change }: Props): JSX.Element {
  const rows = draft.rows.filter((row) => row.kind !== "gap");
  // A row must not slip out of the filter while the user types in it.
  const [activeId, setActiveId] = useState<number | null>(null);
  const { visible, filter, more } = usePairWindow(rows, (row) => row.kind === "added" || row.id === activeId);
  const nextFocus = useRef<string | null>(null);
  useLayoutEffect(() => {
    if (nextFocus.current) document.getElementById(nextFocus.current)?.focus();
    nextFocus.current = null;
  });
  const changeAndFocus = (next: Draft, row: Row | undefined): void => {
    nextFocus.current = row ? `name-${row.id}` : "add-parameter";
    change(next);
  };
  const add = (): void => {
    const next = withNewRow(draft);
    changeAndFocus(next, next.rows.at(-1));
  };
  return (
    <section>
      <QueryHeading count={rows.length} filter={filter} />
      <ul class="row-fields">
        {visible.map((row, index) => (
          <li key={row.id} class={row.on ? undefined : "off"} onInput={() => setActiveId(row.id)}>
            <RowFields
              {...{ draft, change, row }}
              onDelete={() => changeAndFocus(withoutRow(draft, row.id), visible[index + 1])}
            />
          </li>
        ))}
      </ul>
      {more}
      <div class="actions">
        <button type="button" id="add-parameter" class="quiet" onClick={add}>
          <Icon name="plus" />
          {t("popAddParameter")}
        </button>
        {rows.length > 0 && (
          <button type="button" class="quiet" onClick={() => changeAndFocus({ ...draft, rows: [] }, undefined)}>
            {t("popClearQuery")}
          </button>
        )}
      </div>
    </section>
  );
}
