import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { decodeQueryOf } from "../../../core/inspect/index.ts";
import { t } from "../../../platform/i18n.ts";
import { Checkbox } from "../../controls/field.tsx";
import { Icon, IconButton } from "../../icons.tsx";
import { QueryHeading, usePagedPairs } from "../query-list.tsx";
import { type Draft, type OnChange, type Row, withNewRow, withOnlyRow, withoutRow, withRow } from "./draft.ts";
import { type Escaping, queryEscaping } from "./escaping.ts";
import { RawInput } from "./raw-input.tsx";

const ADD_BUTTON_ID = "add-parameter";

interface Props {
  readonly draft: Draft;
  readonly onChange: OnChange;
}

interface RowProps extends Props {
  readonly row: Row;
  readonly escaping: Escaping;
  onDelete(): void;
}

function RowFields({ draft, onChange, row, escaping, onDelete }: RowProps): JSX.Element {
  const { id } = row;
  const name = escaping.show(row.name).slice(0, 100);
  return (
    <>
      <Checkbox
        hideLabel
        label={t("popSendParameter", name)}
        checked={row.on}
        onChange={() => onChange(withRow(draft, id, { on: !row.on }))}
      />
      <RawInput
        id={`name-${id}`}
        aria-label={t("popName")}
        placeholder={t("popName")}
        escaping={escaping}
        value={row.name}
        onInput={(raw) => onChange(withRow(draft, id, { name: raw }), `name-${id}`)}
      />
      <RawInput
        aria-label={t("popValueOf", name)}
        placeholder={row.value === null ? t("popNoValue") : undefined}
        escaping={escaping}
        isSecret={row.kind === "secret"}
        value={row.value ?? ""}
        onInput={(raw) => onChange(withRow(draft, id, { value: raw }), `value-${id}`)}
      />
      <IconButton icon="only" label={t("popKeepOnly", name)} onClick={() => onChange(withOnlyRow(draft, id))} />
      <IconButton id={`delete-${id}`} icon="cross" label={t("popDelete", name)} onClick={onDelete} />
    </>
  );
}

export function QueryFields({ draft, onChange }: Props): JSX.Element {
  const rows = draft.rows.filter((row) => row.kind !== "gap");
  const escaping = queryEscaping(decodeQueryOf(`${draft.scheme}:`));
  // A row must not slip out of the filter while the user types in it.
  const [activeId, setActiveId] = useState<number | null>(null);
  const isPinned = (row: Row): boolean => row.kind === "added" || row.id === activeId;
  const { visible, filter, more } = usePagedPairs(rows, escaping.show, isPinned);
  const nextFocus = useRef<string | null>(null);
  useLayoutEffect(() => {
    if (nextFocus.current) document.getElementById(nextFocus.current)?.focus();
    nextFocus.current = null;
  }, [draft]);

  function changeAndFocus(next: Draft, elementId: string): void {
    nextFocus.current = elementId;
    onChange(next);
  }

  function add(): void {
    const next = withNewRow(draft);
    changeAndFocus(next, `name-${next.rows.at(-1)?.id}`);
  }

  // In a text field, a second Enter would mean Go.
  function remove(row: Row, neighbour: Row | undefined): void {
    changeAndFocus(withoutRow(draft, row.id), neighbour ? `delete-${neighbour.id}` : ADD_BUTTON_ID);
  }

  return (
    <section>
      <QueryHeading count={rows.length} filter={filter} />
      <ul class="row-fields">
        {visible.map((row, index) => (
          <li key={row.id} class={row.on ? undefined : "off"} onInput={() => setActiveId(row.id)}>
            <RowFields
              {...{ draft, onChange, row, escaping }}
              onDelete={() => remove(row, visible[index + 1] ?? visible[index - 1])}
            />
          </li>
        ))}
      </ul>
      {more}
      <div class="actions">
        <button type="button" id={ADD_BUTTON_ID} class="quiet" onClick={add}>
          <Icon name="plus" />
          {t("popAddParameter")}
        </button>
        {rows.length > 0 && (
          <button type="button" class="quiet" onClick={() => changeAndFocus({ ...draft, rows: [] }, ADD_BUTTON_ID)}>
            {t("popClearQuery")}
          </button>
        )}
      </div>
    </section>
  );
}
