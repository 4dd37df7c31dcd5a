import type { JSX } from "preact";
import type { Inspection } from "../../core/inspect/inspect.ts";
import { t } from "../../platform/i18n.ts";
import { ownTabId } from "../../platform/tabs.ts";
import { Icon } from "../icons.tsx";
import { isOpenable, useOpen } from "../open.ts";
import type { Trail } from "../use-trail.ts";
import { PartFields } from "./part-fields.tsx";
import { QueryFields } from "./query-fields.tsx";
import { useDraft } from "./use-draft.ts";

interface Props {
  readonly trail: Trail;
  readonly info: Inspection;
  readonly hidden: boolean;
}

export function Editor({ trail, info, hidden }: Props): JSX.Element | null {
  const { draft, change, undo } = useDraft(trail.source.url, trail.url, trail.edit);
  const open = useOpen();
  if (hidden) return null;
  const href = info.ok && isOpenable(info.href) ? info.href : null;

  async function go(event: Event): Promise<void> {
    event.preventDefault();
    if (href) await open(href, trail.tab?.id ?? (await ownTabId()));
  }

  return (
    <form class="editor" onSubmit={go}>
      <PartFields draft={draft} change={change} fault={info.ok ? null : info.fault} />
      <QueryFields draft={draft} change={change} />
      {info.ok && !href && <p class="notice">{t("popNotOpenable", `${info.scheme.slice(0, 40)}:`)}</p>}
      <div class="editor-actions">
        <button type="button" disabled={!undo} onClick={() => undo?.()}>
          <Icon name="undo" />
          {t("popUndo")}
        </button>
        <button type="button" disabled={!href} onClick={() => href && open(href, null)}>
          {t("popOpenNewTab")}
        </button>
        <button type="submit" class="primary" disabled={!href}>
          {t("popGo")}
        </button>
      </div>
    </form>
  );
}
