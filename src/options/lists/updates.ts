import type { Reason } from "../../core/lists/index.ts";
import { t } from "../../platform/i18n.ts";
import { ask } from "../../platform/messages.ts";
import { MAX_DOWNLOAD_MEGABYTES, type UpdateFailure } from "../../platform/protocol/settings.ts";
import { formatNumber } from "../../ui/format.ts";

export const describeRefusal = (reason: Reason): string => t("optRemovesNothing", t(`optWhy_${reason}`));

export function updateFailureMessage(failure: UpdateFailure): string {
  if (failure.cause === "removesNothing") return describeRefusal(failure.reason);
  if (failure.cause === "locked") return t("uiLockedEdit");
  const figure = failure.cause === "status" ? failure.status : formatNumber(MAX_DOWNLOAD_MEGABYTES);
  return t(`optDownload_${failure.cause}`, figure);
}

/** Gives the reason why it failed, or null. */
export async function subscribeTo(address: string): Promise<string | null> {
  const failure = await ask("subscribe", address).catch(() => ({ cause: "notStored" }) as const);
  return failure && updateFailureMessage(failure);
}
