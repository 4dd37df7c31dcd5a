import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { decode, isUnicode } from "../../core/documents/index.ts";
import type { Settings } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { StatusLine, useStatus } from "../../ui/controls/status.tsx";
import { Card } from "../parts/card.tsx";
import { NO_SOURCE, type Source, TextSource } from "../parts/text-source.tsx";
import { EncodingChoice } from "./encoding-choice.tsx";
import type { Choices } from "./job.ts";
import { ChangedLinks, SkippedLinks } from "./link-lists.tsx";
import { Result } from "./result.tsx";
import { useJob } from "./use-job.ts";

export function BulkSection({ settings }: { readonly settings: Settings }): JSX.Element {
  const status = useStatus();
  const [source, setSource] = useState(NO_SOURCE);
  const [choices, setChoices] = useState<Choices>({ shortest: false, dropsDuplicates: false });
  const { result, progress, failed } = useJob({ source, settings, choices });
  function change(next: Source): void {
    setSource(next);
    // A chosen format holds while the text is edited, and not for the next text.
    if (next.file || !next.text) setChoices({ ...choices, format: undefined, dropsDuplicates: false });
    if (next.fileName && !next.text) status.fail(t("optEmptyFile"));
    else status.clear();
  }
  const guessed = source.file && !isUnicode(source.file) ? source.file : null;
  function readAs(encoding: string): void {
    const file = guessed && decode(guessed.bytes, encoding);
    if (file) setSource({ ...source, file, text: file.text });
  }
  return (
    <>
      <Card title={t("optBulkText")} hint={t("optBulkHint")}>
        <TextSource
          name="bulk"
          label={t("optBulkText")}
          placeholder="https://example.com/?id=7&utm_source=news"
          source={source}
          onChange={change}
          onError={status.fail}
        />
        {guessed && <EncodingChoice encoding={guessed.encoding} onChange={readAs} />}
        <StatusLine status={status} />
        {failed && (
          <p class="notice error" role="alert">
            {t("optBulkFailed")}
          </p>
        )}
        {progress !== null && <progress aria-label={t("optWorking")} value={progress} />}
      </Card>
      {result && (
        <Result
          result={result}
          fileName={source.fileName}
          canCopy={!guessed}
          isStale={progress !== null}
          choices={choices}
          onChoices={setChoices}
        />
      )}
      {result && result.skippedLinks > 0 && <SkippedLinks {...result} />}
      {result && result.changedLinks > 0 && <ChangedLinks {...result} />}
    </>
  );
}
