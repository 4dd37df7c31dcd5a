import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Settings } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { focusHeadingOf } from "../../ui/controls/focus.ts";
import type { Status } from "../../ui/controls/status.tsx";

export interface PreviewProps {
  readonly settings: Settings;
  readonly status: Status;
  readonly close: () => void;
}

interface Props {
  readonly title: string;
  /** The button's label, or null if there is nothing to accept. */
  readonly accept: string | null;
  /** Tells whether it went through. */
  readonly onAccept: () => Promise<boolean>;
  readonly close: () => void;
  readonly children: ComponentChildren;
}

/** What an import would do, and the buttons that decide on it. */
export function Preview({ title, accept, onAccept, close, children }: Props): JSX.Element {
  const [isSaving, setSaving] = useState(false);
  async function submit(event: SubmitEvent & { currentTarget: Element }): Promise<void> {
    event.preventDefault();
    focusHeadingOf(event.currentTarget);
    setSaving(true);
    if (await onAccept()) close();
    else setSaving(false);
  }
  return (
    <form class="outcome" onSubmit={submit}>
      <p class="strong" role="status">
        {title}
      </p>
      {children}
      <div class="actions">
        {accept && (
          <button type="submit" class="primary" disabled={isSaving}>
            {isSaving ? t("optSaving") : accept}
          </button>
        )}
        <button
          type="button"
          disabled={isSaving}
          onClick={(event) => {
            focusHeadingOf(event.currentTarget);
            close();
          }}
        >
          {t("optCancel")}
        </button>
      </div>
    </form>
  );
}
