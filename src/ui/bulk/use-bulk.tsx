import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { decode, isUnicode } from "../../core/documents/index.ts";
import { t } from "../../platform/i18n.ts";
import { NO_SOURCE, type Source, TextSource } from "../cards/text-source.tsx";
import { StatusLine, useStatus } from "../controls/status.tsx";
import { currentSettings } from "../settings.ts";
import { EncodingChoice } from "./encoding-choice.tsx";
import type { Choices } from "./job.ts";
import { ChangedLinks, SkippedLinks } from "./link-lists.tsx";
import { Result } from "./result.tsx";
import { useJob } from "./use-job.ts";

interface Props {
  readonly label: string;
  readonly source: Source;
  readonly onChange: (source: Source) => void;
  /** Leaves the text to the caller, as the web page does with a lone link. */
  readonly isIdle?: boolean;
  /** Further buttons under the text. */
  readonly actions?: ComponentChildren;
}

/** The bulk cleaner in pieces, for a page to arrange. */
export function useBulk({
  label,
  source,
  onChange,
  isIdle,
  actions,
}: Props): Record<"input" | "result" | "lists", ComponentChildren> {
  const status = useStatus();
  const [choices, setChoices] = useState<Choices>({ shortest: false, dropsDuplicates: false });
  const settings = currentSettings.value;
  const { result, progress, failed } = useJob({ source: isIdle ? NO_SOURCE : source, settings, choices });
  function change(next: Source): void {
    onChange(next);
    // A chosen format holds while the text is edited, and not for the next text.
    if (next.file || !next.text) setChoices({ ...choices, format: undefined, dropsDuplicates: false });
    if (next.fileName && !next.text) status.fail(t("optEmptyFile"));
    else status.clear();
  }
  const guessed = source.file && !isUnicode(source.file) ? source.file : null;
  function readAs(encoding: string): void {
    const file = guessed && decode(guessed.bytes, encoding);
    if (file) onChange({ ...source, file, text: file.text });
  }
  return {
    input: (
      <>
        <TextSource
          name="bulk"
          label={label}
          placeholder="https://example.com/?id=7&utm_source=news"
          source={source}
          onChange={change}
          onError={status.fail}
        >
          {actions}
        </TextSource>
        {guessed && <EncodingChoice encoding={guessed.encoding} onChange={readAs} />}
        <StatusLine status={status} />
        {failed && (
          <p class="notice error" role="alert">
            {t("optBulkFailed")}
          </p>
        )}
        {progress !== null && <progress aria-label={t("optWorking")} value={progress} />}
      </>
    ),
    result: result && (
      <Result
        result={result}
        fileName={source.fileName}
        canCopy={!guessed}
        isStale={progress !== null}
        choices={choices}
        onChoices={setChoices}
      />
    ),
    lists: result && (
      <>
        {result.skippedLinks > 0 && <SkippedLinks {...result} />}
        {result.changedLinks > 0 && <ChangedLinks {...result} />}
      </>
    ),
  };
}
