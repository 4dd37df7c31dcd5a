import type { JSX } from "preact";
import { t } from "../platform/i18n.ts";
import { UrlText } from "../ui/url-text.tsx";
import { Icon } from "./icons.tsx";
import { useSession } from "./session.ts";

/** Gives a function that writes to the clipboard, and confirms it or says why it could not. */
export function useCopy(): (content: string | ClipboardItem, confirmation?: string) => Promise<void> {
  const { notify } = useSession();
  return (content, confirmation = t("popCopied")) =>
    (typeof content === "string" ? navigator.clipboard.writeText(content) : navigator.clipboard.write([content])).then(
      () => notify(confirmation),
      (error: Error) => notify(t("popCopyFailed", error.message)),
    );
}

interface ValueProps {
  readonly value: string;
  /** The value with its secrets masked, if it may have any. */
  readonly shown?: string;
  readonly limit?: number;
}

/** A value that copies itself with one click. */
export function Value({ value, shown = value, limit = 500 }: ValueProps): JSX.Element {
  const copy = useCopy();
  return (
    <button type="button" class="value" title={t("popCopy")} onClick={() => copy(value)}>
      <span class="url">
        <UrlText text={shown} limit={limit} />
      </span>
    </button>
  );
}

export function CopyCleanButton({ url, disabled }: { readonly url: string; readonly disabled: boolean }): JSX.Element {
  const { cleaner } = useSession();
  const copy = useCopy();
  async function copyClean(): Promise<void> {
    // A quick click can come before the rules have loaded.
    const result = (cleaner ?? (await (await import("./later.ts")).loadCleaner())).clean(url);
    const removed = result.changes.length;
    await copy(result.url, removed > 0 ? t("popCopiedClean", removed) : t("popCopiedAlreadyClean"));
  }
  return (
    <button type="button" class="primary" disabled={disabled} onClick={copyClean}>
      <Icon name="copy" />
      {t("copyCleanLink")}
    </button>
  );
}
