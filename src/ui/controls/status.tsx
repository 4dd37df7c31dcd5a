import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SettingsEdit } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { ask } from "../../platform/messages.ts";
import type { EditResult } from "../../platform/protocol/settings.ts";

export interface Status {
  readonly message: { readonly text: string; readonly isError: boolean } | null;
  tell(text: string): void;
  fail(text: string): void;
  clear(): void;
  /** Tells whether the edit was applied. A refusal is shown, and so is `done`. */
  save(edits: SettingsEdit | readonly SettingsEdit[], done?: string): Promise<boolean>;
}

/** Why settings were refused, in the user's language. */
function editFailureMessage(failure: Extract<EditResult, { ok: false }>): string {
  switch (failure.cause) {
    case "locked":
      return t("uiLockedEdit");
    case "badField":
      return t("uiBadField", failure.field);
    case "rulesRefused":
      return t("uiRulesRefused", failure.detail);
    case "browserRefused":
      return t("uiBrowserRefused", failure.detail);
  }
}

/** Gives the reason if the edits were refused, and else null. */
export async function saveEdits(edits: readonly SettingsEdit[]): Promise<string | null> {
  const result = await ask("editSettings", edits).catch(
    (error: Error) => ({ ok: false, cause: "browserRefused", detail: error.message }) as const,
  );
  return result.ok ? null : editFailureMessage(result);
}

export function useStatus(): Status {
  const [message, setMessage] = useState<Status["message"]>(null);
  const tell = (text: string): void => setMessage({ text, isError: false });
  const fail = (text: string): void => setMessage({ text, isError: true });
  const clear = (): void => setMessage(null);
  async function save(edits: SettingsEdit | readonly SettingsEdit[], done?: string): Promise<boolean> {
    clear();
    const refusal = await saveEdits([edits].flat());
    if (refusal !== null) fail(refusal);
    else if (done) tell(done);
    return refusal === null;
  }
  return { message, tell, fail, clear, save };
}

/** Always in the page, because screen readers announce changes only in a region that they already know. */
export function StatusLine({ status: { message } }: { readonly status: Status }): JSX.Element {
  return (
    <div class="status" role="status">
      {message && <p class={`notice ${message.isError ? "error" : "done"}`}>{message.text}</p>}
    </div>
  );
}
