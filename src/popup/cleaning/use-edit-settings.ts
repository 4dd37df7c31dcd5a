import type { SettingsEdit } from "../../core/settings/edits.ts";
import { ask } from "../../platform/messages.ts";
import { editFailureMessage } from "../../ui/edit-failure.ts";
import { useSession } from "../session.ts";

/** Gives a function that saves edits, and confirms once they are in force or says why they were refused. */
export function useEditSettings(): (edits: readonly SettingsEdit[], confirmation: string) => Promise<void> {
  const { notify } = useSession();
  return (edits, confirmation) =>
    ask("editSettings", edits).then(
      (result) => notify(result.ok ? confirmation : editFailureMessage(result)),
      (error: Error) => notify(error.message),
    );
}
