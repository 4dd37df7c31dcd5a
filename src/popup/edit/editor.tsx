import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Inspection } from "../../core/inspect/index.ts";
import { t } from "../../platform/i18n.ts";
import { ask } from "../../platform/messages.ts";
import { openInTab, ownTabId } from "../../platform/tabs.ts";
import { Icon } from "../../ui/icons.tsx";
import { useOpening } from "../request.ts";
import { useSession } from "../session.ts";
import { draftOf, type Edits, type OnChange, urlOf } from "./draft.ts";
import { PartFields } from "./part-fields.tsx";
import { QueryFields } from "./query-fields.tsx";

const MAX_UNDO_STEPS = 100;

/** A list of what is safe, because `javascript:` and `data:` can also hide behind `view-source:` or `blob:`. */
const OPENABLE = /^(?:https?|ftp|file|mailto|tel|sms|about|chrome|edge|brave):/i;

/** Loads a URL as it is, trackers included, in a tab or, for null, in a new one. */
function open(href: string, tabId: number | null): Promise<void> {
  return /^https?:/i.test(href) ? ask("openUncleaned", href, tabId) : openInTab(href, tabId);
}

export function Editor({ info }: { readonly info: Inspection }): JSX.Element {
  const { entry, tab, update } = useSession();
  const opening = useOpening();
  const unedited = useMemo(() => draftOf(entry.source.url), [entry.source.url]);
  const { draft, past, field: lastField }: Edits = entry.edits ?? { draft: unedited, past: [] };
  const previous = past.at(-1);
  const href = info.ok && OPENABLE.test(info.href) ? info.href : null;

  const moveTo = (edits: Edits): void => update({ edits, url: urlOf(edits.draft) });
  const change: OnChange = (next, field) => {
    const continues = field !== undefined && field === lastField;
    moveTo({ draft: next, field, past: continues ? past : [...past, draft].slice(-MAX_UNDO_STEPS) });
  };
  const undo = (): void => previous && moveTo({ draft: previous, past: past.slice(0, -1) });

  async function go(event: Event): Promise<void> {
    event.preventDefault();
    if (href) await opening(open(href, tab?.id ?? (await ownTabId())));
  }

  return (
    <form class="editor" onSubmit={go}>
      <PartFields draft={draft} unedited={unedited} onChange={change} fault={info.ok ? null : info.fault} />
      <QueryFields draft={draft} onChange={change} />
      {info.ok && !href && <p class="notice">{t("popNotOpenable", `${info.scheme.slice(0, 40)}:`)}</p>}
      <div class="editor-actions">
        {/* A button that is `disabled` would drop the keyboard's focus with the last step. */}
        <button type="button" aria-disabled={!previous} onClick={undo}>
          <Icon name="undo" />
          {t("uiUndo")}
        </button>
        <button type="button" disabled={!href} onClick={() => href && opening(open(href, null))}>
          {t("popOpenNewTab")}
        </button>
        <button type="submit" class="primary" disabled={!href}>
          {t("popGo")}
        </button>
      </div>
    </form>
  );
}
