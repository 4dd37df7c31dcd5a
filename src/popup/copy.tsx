import type { JSX } from "preact";
import type { Inspection } from "../core/inspect/index.ts";
import { t } from "../platform/i18n.ts";
import { Icon } from "../ui/icons.tsx";
import { UrlText } from "../ui/url-text.tsx";
import type { Analysis } from "./answer/analysis.ts";
import { useSession } from "./session.ts";

/** Gives a function that writes to the clipboard, and confirms it or says why it could not. */
export function useCopy(): (content: string | ClipboardItem, confirmation?: string) => Promise<void> {
  const { status } = useSession();
  return (content, confirmation = t("popCopied")) =>
    (typeof content === "string" ? navigator.clipboard.writeText(content) : navigator.clipboard.write([content])).then(
      () => status.tell(confirmation),
      (error: Error) => status.fail(t("popCopyFailed", error.message)),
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

interface CopyCleanProps {
  readonly analysis: Analysis | null;
  readonly info: Inspection;
}

export function CopyCleanButton({ analysis, info }: CopyCleanProps): JSX.Element {
  const { entry } = useSession();
  const copy = useCopy();
  const isInDoubt = analysis ? analysis.opaque || analysis.warnings.length > 0 : info.ok && info.warnings.length > 0;
  async function copyClean(): Promise<void> {
    // A quick click can come before the rules have loaded.
    const { analyze, cleanerFor, describeCopy, loadSettings } = await import("./lazy.ts");
    const ready = analysis ?? analyze(cleanerFor(await loadSettings()), entry);
    if (ready) await copy(ready.link, describeCopy(ready));
  }
  return (
    <button type="button" class="primary" disabled={!info.ok} onClick={copyClean}>
      <Icon name="copy" />
      {t(isInDoubt ? "popCopyLink" : "copyCleanLink")}
    </button>
  );
}
