import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../platform/i18n.ts";
import { ask } from "../../../platform/messages.ts";
import { openInTab, ownTabId, showTab } from "../../../platform/tabs.ts";
import { Icon } from "../../icons.tsx";
import { IS_POPUP, leaveFor } from "../address.ts";
import { entry, inspection, tab, update } from "../store.ts";
import { draftOf, type Edits, type OnChange, urlOf } from "./draft.ts";
import { PartFields } from "./part-fields.tsx";
import { QueryFields } from "./query-fields.tsx";

const MAX_UNDO_STEPS = 100;

/** A list of what is safe, because `javascript:` and `data:` can also hide behind `view-source:` or `blob:`. */
const OPENABLE = /^(?:https?|ftp|file|mailto|tel|sms|about|chrome|edge|brave):/i;

/** Loads a URL as it is, trackers included, in a tab or, for null, in a new one. */
async function open(href: string, tabId: number | null): Promise<void> {
  if (IS_WEB) return void window.open(href, "_blank", "noreferrer");
  return /^https?:/i.test(href) ? ask("openUncleaned", href, tabId) : openInTab(href, tabId);
}

export function Editor(): JSX.Element {
  const { source, edits: made } = entry.value;
  const info = inspection.value;
  const unedited = useMemo(() => draftOf(source.url), [source.url]);
  const { draft, past, field: lastField }: Edits = made ?? { draft: unedited, past: [] };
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
    if (!href) return;
    const tabId = IS_WEB ? null : (tab.value?.id ?? (await ownTabId()));
    await leaveFor(open(href, tabId));
    // An inspector in a tab of its own would otherwise seem to have done nothing.
    if (!IS_POPUP && tab.value) await showTab(tab.value.id);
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
        {!IS_WEB && (
          <button type="button" disabled={!href} onClick={() => href && leaveFor(open(href, null))}>
            {t("popOpenNewTab")}
          </button>
        )}
        <button type="submit" class="primary" disabled={!href}>
          {t("popGo")}
        </button>
      </div>
    </form>
  );
}
