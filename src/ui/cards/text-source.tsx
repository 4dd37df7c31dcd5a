import type { ComponentChildren, JSX, TargetedClipboardEvent } from "preact";
import type { TextFile } from "../../core/documents/index.ts";
import { t } from "../../platform/i18n.ts";
import { focusHeadingOf } from "../controls/focus.ts";
import { formatNumber } from "../format.ts";
import { FileButton } from "./file-button.tsx";
import { MAX_INPUT_SIZE, tooLargeMessage } from "./files.ts";

export interface Source {
  readonly text: string;
  readonly fileName?: string;
  readonly file?: TextFile;
}

export const NO_SOURCE: Source = { text: "" };

/** A text area takes seconds to lay out megabytes. */
export const MAX_SHOWN_LENGTH = 50_000;

interface Props {
  readonly name: string;
  readonly label: string;
  readonly placeholder: string;
  readonly source: Source;
  readonly onChange: (source: Source) => void;
  readonly onError: (message: string) => void;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

/** Text that is typed, pasted or read from a file. A file stays out of the text area, which would change its line ends. */
export function TextSource({ name, label, placeholder, source, onChange, onError, children }: Props): JSX.Element {
  const { text, fileName, file } = source;
  const take = (typed: string): void =>
    typed.length > MAX_INPUT_SIZE ? onError(tooLargeMessage()) : onChange({ text: typed });
  function takeLongPaste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= MAX_SHOWN_LENGTH) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    focusHeadingOf(event.currentTarget);
    take(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }
  return (
    <>
      {fileName || text.length > MAX_SHOWN_LENGTH ? (
        <p class="notice held-text">
          <bdi>{fileName ?? t("optPastedText")}</bdi>{" "}
          <span class="muted">
            {t("optCharacters", formatNumber(text.length))}
            {file && file.encoding !== "UTF-8" && ` · ${file.encoding}`}
          </span>
        </p>
      ) : (
        <textarea
          name={name}
          class="url"
          aria-label={label}
          rows={6}
          value={text}
          placeholder={placeholder}
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => take(event.currentTarget.value)}
          onPaste={takeLongPaste}
        />
      )}
      <div class="actions">
        {children}
        <FileButton
          name={`${name}File`}
          label={t("optOpenFile")}
          onText={(read, readName, opened) => onChange({ text: read, fileName: readName, file: opened })}
          onError={(message) => {
            // The last file's result must not pass for this one's.
            if (fileName) onChange(NO_SOURCE);
            onError(message);
          }}
        />
        {(text || fileName) && (
          <button
            type="button"
            class="quiet"
            onClick={(event) => {
              focusHeadingOf(event.currentTarget);
              onChange(NO_SOURCE);
            }}
          >
            {t("optClear")}
          </button>
        )}
      </div>
    </>
  );
}
