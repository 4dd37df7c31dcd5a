import type { ComponentChild, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SettingsEdit } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { PagedList } from "../../ui/controls/paged-list.tsx";
import type { Status } from "../../ui/controls/status.tsx";
import { areLocked } from "../../ui/settings.ts";

interface Props<Item> {
  /** Oldest first, as they are stored. */
  readonly items: readonly Item[];
  readonly empty: string;
  readonly status: Status;
  readonly keyOf: (item: Item) => string;
  readonly nameOf: (item: Item) => string;
  readonly editFor: (item: Item, present: boolean, at: number) => SettingsEdit;
  /** The item's other button, if it has one. */
  readonly actionFor?: (item: Item) => ComponentChild;
  /** Stands under the row, at its full width. */
  readonly detailsFor?: (item: Item) => ComponentChild;
  /** Takes the place of the item's whole row. */
  readonly editorFor?: (item: Item) => ComponentChild;
  readonly children: (item: Item) => ComponentChild;
}

interface Row<Item> {
  readonly item: Item;
  readonly key: string;
  readonly isDeleted: boolean;
}

/**
 * Newest first. A deleted row stays in its place with an Undo button for as long as the page is open,
 * so no other row moves under the second click of a double click.
 */
export function DeletableList<Item>(props: Props<Item>): JSX.Element {
  const { items, empty, status, keyOf, nameOf, editFor, actionFor, detailsFor, editorFor, children } = props;
  const [deleted, setDeleted] = useState<
    readonly (Row<Item> & { readonly position: number; readonly isRestored?: true })[]
  >([]);
  const stored = new Map(items.map((item) => [keyOf(item), item]));
  const rows: Row<Item>[] = [...stored].map(([key, item]) => ({ key, item, isDeleted: false }));
  for (const row of deleted.toSorted((first, second) => first.position - second.position)) {
    if (!stored.has(row.key)) rows.splice(row.position, 0, row);
  }
  // An item that is back must not show as deleted when it is later edited.
  useEffect(() => setDeleted((all) => all.filter((row) => !(row.isRestored && stored.has(row.key)))), [items]);
  const othersThan = (row: Row<Item>) => deleted.filter(({ key }) => key !== row.key);
  function remove(row: Row<Item>, button: Element): void {
    const position = rows.indexOf(row);
    button.closest("li")?.focus();
    setDeleted([...othersThan(row), { ...row, isDeleted: true, position }]);
    void status.save(editFor(row.item, false, position));
  }
  function undo(row: Row<Item>, button: Element): void {
    const at = rows.slice(0, rows.indexOf(row)).filter(({ isDeleted }) => !isDeleted).length;
    button.closest("li")?.focus();
    setDeleted(deleted.map((each) => (each.key === row.key ? { ...each, isRestored: true } : each)));
    void status.save(editFor(row.item, true, at));
  }
  return (
    <PagedList items={rows.toReversed()} keyOf={({ key }) => key} empty={empty}>
      {(row) =>
        (!row.isDeleted && editorFor?.(row.item)) || (
          <div class={`deletable ${row.isDeleted ? "deleted" : ""}`}>
            <div class="row-name" inert={row.isDeleted}>
              {children(row.item)}
            </div>
            <div class="row-actions">
              {row.isDeleted ? (
                <RowButton action={t("uiUndo")} of={nameOf(row.item)} onClick={(button) => undo(row, button)} />
              ) : (
                actionFor?.(row.item)
              )}
              {row.isDeleted ? (
                <span class="muted">{t("optDeleted")}</span>
              ) : (
                !areLocked(editFor(row.item, false, 0)) && (
                  <RowButton action={t("optDelete")} of={nameOf(row.item)} onClick={(button) => remove(row, button)} />
                )
              )}
            </div>
            {detailsFor && (
              <div class="row-details" inert={row.isDeleted}>
                {detailsFor(row.item)}
              </div>
            )}
          </div>
        )
      }
    </PagedList>
  );
}

interface ButtonProps {
  readonly action: string;
  readonly of: string;
  readonly onClick: (button: Element) => void;
}

export function RowButton({ action, of, onClick }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="quiet"
      aria-label={`${action}: ${of}`}
      // The second click of a double click was not meant for whatever has come to lie under it.
      onClick={(event) => event.detail < 2 && onClick(event.currentTarget)}
    >
      {action}
    </button>
  );
}
