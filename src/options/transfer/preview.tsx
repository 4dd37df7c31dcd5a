import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Settings } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { focusHeadingOf } from "../../ui/controls/focus.ts";
import type { Status } from "../../ui/controls/status.tsx";
import { currentPolicy } from "../../ui/settings.ts";

export interface PreviewProps {
  readonly settings: Settings;
  readonly status: Status;
  readonly close: () => void;
}

interface Props {
  readonly title: string;
  /** Each button's label, and its action, which tells whether it went through. The first is the main one. */
  readonly answers: readonly (readonly [label: string, accept: () => Promise<boolean>])[];
  readonly close: () => void;
  readonly children: ComponentChildren;
}

/** What an import would do, and the buttons that decide on it. */
export function Preview({ title, answers, close, children }: Props): JSX.Element {
  const [isSaving, setSaving] = useState(false);
  async function submit(event: SubmitEvent & { currentTarget: Element }): Promise<void> {
    event.preventDefault();
    focusHeadingOf(event.currentTarget);
    setSaving(true);
    const [, accept] = answers[Number(event.submitter?.getAttribute("value") ?? 0)] ?? [];
    if (await accept?.()) close();
    else setSaving(false);
  }
  return (
    <form class="outcome" onSubmit={submit}>
      <p class="strong" role="status">
        {title}
      </p>
      {children}
      {Boolean(currentPolicy.value?.locked.length) && <p class="muted">{t("optLockedStay")}</p>}
      <div class="actions">
        {answers.map(([label], index) => (
          <button
            key={index}
            type="submit"
            value={index}
            class={index === 0 ? "primary" : undefined}
            disabled={isSaving}
          >
            {isSaving && index === 0 ? t("optSaving") : label}
          </button>
        ))}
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
