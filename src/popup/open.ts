import { t } from "../platform/i18n.ts";
import { ask } from "../platform/messages.ts";
import { openInTab } from "../platform/tabs.ts";
import { closePopup } from "./request.ts";
import { useSession } from "./session.ts";

/** A list of what is safe, because `javascript:` and `data:` can also hide behind `view-source:` or `blob:`. */
const OPENABLE = /^(?:https?|ftp|file|mailto|tel|sms|about|chrome|edge|brave):/i;

export function isOpenable(href: string): boolean {
  return OPENABLE.test(href);
}

/** Gives a function that loads a URL as it is, trackers included, in a tab or, for null, in a new one. */
export function useOpen(): (href: string, tabId: number | null) => Promise<void> {
  const { notify } = useSession();
  return (href, tabId) =>
    (/^https?:/i.test(href) ? ask("openUncleaned", href, tabId) : openInTab(href, tabId)).then(
      closePopup,
      (error: Error) => notify(t("popOpenFailed", error.message)),
    );
}
