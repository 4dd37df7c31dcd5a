import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../platform/i18n.ts";
import { Card } from "../cards/card.tsx";
import { Figures } from "../cards/figures.tsx";
import { saveFile } from "../cards/files.ts";
import { MAX_SHOWN_LENGTH } from "../cards/text-source.tsx";
import { StatusLine, useStatus } from "../controls/status.tsx";
import { CAN_SHARE, share } from "../share.ts";
import { ChoicesRow } from "./choices.tsx";
import type { Choices, JobResult } from "./job.ts";

interface Props {
  readonly result: JobResult;
  readonly fileName: string | undefined;
  /** False where the text may be garbled by a wrong encoding. A saved file is right all the same. */
  readonly canCopy: boolean;
  readonly isStale: boolean;
  readonly choices: Choices;
  readonly onChoices: (choices: Choices) => void;
}

export function Result({ result, fileName = "links.txt", canCopy, isStale, choices, onChoices }: Props): JSX.Element {
  const { text, bytes, links, changedLinks, skippedLinks, duplicates } = result;
  const status = useStatus();
  useLayoutEffect(status.clear, [result]);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text.replace(/^\ufeff/, "")).then(
      () => status.tell(t("optCopied")),
      () => status.fail(t("optCopyRefused")),
    );
  async function shareText(): Promise<void> {
    const refusal = await share({ text });
    if (refusal) status.fail(t("webShareFailed", refusal));
  }
  return (
    <Card title={t("optResult")}>
      <div role="status">
        <Figures
          figures={[
            ["optLinksFound", links],
            ["optLinksCleaned", changedLinks],
            ...(skippedLinks > 0 ? ([["optLinksSkipped", skippedLinks]] as const) : []),
            ...(choices.dropsDuplicates ? ([["optDuplicates", duplicates]] as const) : []),
          ]}
        />
      </div>
      <ChoicesRow result={result} choices={choices} onChange={onChoices} />
      {choices.shortest && <p class="muted">{t("optShortestLinksHint")}</p>}
      <textarea
        name="result"
        class="url"
        aria-label={t("optCleanedText")}
        rows={6}
        readOnly
        value={text.slice(0, MAX_SHOWN_LENGTH)}
      />
      {text.length > MAX_SHOWN_LENGTH && <p class="muted">{t("optOnlyStart")}</p>}
      <div class="actions">
        {canCopy && (
          <button type="button" class="primary" disabled={isStale} onClick={copy}>
            {t("optCopy")}
          </button>
        )}
        {CAN_SHARE && !bytes && (
          <button type="button" disabled={isStale} onClick={shareText}>
            {t("webShareText")}
          </button>
        )}
        <button
          type="button"
          class={canCopy ? undefined : "primary"}
          disabled={isStale}
          onClick={() => saveFile(fileName.replace(/(\.[^.]*)?$/, "-clean$1"), bytes ?? text)}
        >
          {t("optSaveFile")}
        </button>
      </div>
      <StatusLine status={status} />
    </Card>
  );
}
