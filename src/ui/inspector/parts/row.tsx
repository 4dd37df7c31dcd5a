import type { ComponentChild, JSX, Ref } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { InsideKind } from "../../../core/inspect/index.ts";
import { t } from "../../../platform/i18n.ts";
import { Icon } from "../../icons.tsx";
import type { Mark } from "../answer/analysis.ts";
import { entry, update } from "../store.ts";
import { Value } from "../value.tsx";

interface Opening {
  readonly open: boolean;
  setOpen(open: boolean): void;
}

/** The entry remembers its open rows, so that they are still open after a look at another view. */
export function openingOf(row: string | number): Opening {
  const { openRows } = entry.value;
  const others = openRows.filter((each) => each !== row);
  return { open: openRows.includes(row), setOpen: (open) => update({ openRows: open ? [...others, row] : others }) };
}

interface ExpanderProps extends Opening {
  /** Names what opens, for a screen reader. */
  readonly subject: string;
  readonly inside?: InsideKind | undefined;
  readonly mark?: Mark | undefined;
}

/** Opens a row, and hints at what it holds. */
export function Expander({ open, subject, inside, mark, setOpen }: ExpanderProps): JSX.Element {
  return (
    <button type="button" class="expander" aria-expanded={open} onClick={() => setOpen(!open)}>
      <span class="visually-hidden">{t("popDetailsOf", subject.slice(0, 100))}</span>
      {mark?.isSuspect && <span class="tag suspect">{t("popSuspect")}</span>}
      {mark && !mark.isSuspect && <span class="tag tracker">{t("popTracker")}</span>}
      {inside && !mark && <span class="tag">{t(`popInside_${inside}`)}</span>}
      <Icon name="chevron" />
    </button>
  );
}

/** Attributes for a row that a finding can point at. Such a row comes into view and takes the focus. */
export function useHighlight<Row extends HTMLElement>(
  isHighlighted: boolean,
): { ref: Ref<Row>; "data-highlighted": true | undefined } {
  const ref = useRef<Row>(null);
  useEffect(() => {
    if (!isHighlighted) return;
    ref.current?.scrollIntoView({ block: "center" });
    ref.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [entry.value.highlight]);
  return { ref, "data-highlighted": isHighlighted || undefined };
}

export interface PartProps {
  readonly label: string;
  readonly value: string | null;
  readonly shown?: string;
  /** `short` rows stand two to a line where they fit. A `whole` one is never cut, because its end is what counts. */
  readonly size?: "short" | "whole";
  readonly note?: string | false;
  readonly inside?: InsideKind | undefined;
  readonly details?: ComponentChild;
  readonly isHighlighted?: boolean;
}

/** One part of the URL. A part that it does not have waits for the details. */
export function PartRow(props: PartProps): JSX.Element | null {
  const { label, value, shown, size, note, inside, details, isHighlighted = false } = props;
  const highlight = useHighlight<HTMLDivElement>(isHighlighted);
  const opening = openingOf(label);
  if (!value && !entry.value.showsDetails) return null;
  return (
    <div class={`part ${size ?? ""}`} {...highlight}>
      <dt>{label}</dt>
      <dd class="cell">
        {value ? (
          <Value value={value} shown={shown} limit={size === "whole" ? value.length : undefined} />
        ) : (
          <span class="absent">{t("popNone")}</span>
        )}
        {note && <span class="absent">{note}</span>}
        {details && <Expander {...opening} subject={label} inside={inside} />}
      </dd>
      {opening.open && details && <dd class="details">{details}</dd>}
    </div>
  );
}
