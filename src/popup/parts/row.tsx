import type { JSX, Ref } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { InsideKind } from "../../core/inspect/index.ts";
import { t } from "../../platform/i18n.ts";
import { Icon } from "../../ui/icons.tsx";
import type { Mark } from "../answer/analysis.ts";
import { useSession } from "../session.ts";

interface Props {
  readonly open: boolean;
  /** Names what opens, for a screen reader. */
  readonly subject: string;
  readonly inside?: InsideKind | undefined;
  readonly mark?: Mark | undefined;
  setOpen(open: boolean): void;
}

/** Opens a row, and hints at what it holds. */
export function Expander({ open, subject, inside, mark, setOpen }: Props): JSX.Element {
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
  const { highlight } = useSession().entry;
  const ref = useRef<Row>(null);
  useEffect(() => {
    if (!isHighlighted) return;
    ref.current?.scrollIntoView({ block: "center" });
    ref.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [highlight]);
  return { ref, "data-highlighted": isHighlighted || undefined };
}
