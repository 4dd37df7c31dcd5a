import type { JSX } from "preact";
import type { InsideKind } from "../../core/inspect/look-inside.ts";
import { t } from "../../platform/i18n.ts";
import { Icon } from "../icons.tsx";

interface Props {
  readonly open: boolean;
  /** Names what opens, for a screen reader. */
  readonly subject: string;
  readonly inside?: InsideKind | undefined;
  readonly isTracker?: boolean;
  setOpen(open: boolean): void;
}

/** Opens a row, and hints at what it holds. */
export function Expander({ open, subject, inside, isTracker, setOpen }: Props): JSX.Element {
  return (
    <button type="button" class="expander" aria-expanded={open} onClick={() => setOpen(!open)}>
      <span class="visually-hidden">{t("popDetailsOf", subject.slice(0, 100))}</span>
      {isTracker && <span class="tag tracker">{t("popTracker")}</span>}
      {inside && !isTracker && <span class="tag">{t(`popInside_${inside}`)}</span>}
      <Icon name="chevron" />
    </button>
  );
}
