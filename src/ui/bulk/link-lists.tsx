import type { JSX } from "preact";
import { t } from "../../platform/i18n.ts";
import { Card } from "../cards/card.tsx";
import { RuleNames } from "../cards/rule-names.tsx";
import { StruckUrl } from "../changes.tsx";
import { PagedList } from "../controls/paged-list.tsx";
import { formatNumber } from "../format.ts";
import { UrlText } from "../url-text.tsx";
import type { JobResult } from "./job.ts";

const MAX_PIECE_LENGTH = 300;

export function SkippedLinks({ skipped, skippedLinks }: JobResult): JSX.Element {
  const more = skippedLinks > skipped.length ? ` ${t("optFirstSkipped", formatNumber(skipped.length))}` : "";
  return (
    <Card title={t("optLinksSkipped")} hint={t("optSkippedHint") + more}>
      <PagedList items={skipped}>
        {({ text, line, reason }) => (
          <div class="changes">
            <p class="url">
              <UrlText text={text} limit={MAX_PIECE_LENGTH} />
            </p>
            <p class="muted">
              {t("optSkippedLine", formatNumber(line))} · {t(`optSkipped_${reason}`)}
            </p>
          </div>
        )}
      </PagedList>
    </Card>
  );
}

export function ChangedLinks({ changed, changedLinks }: JobResult): JSX.Element {
  const hint = changedLinks > changed.length ? t("optFirstChanges", formatNumber(changed.length)) : undefined;
  return (
    <Card title={t("optChanges")} hint={hint}>
      <PagedList items={changed}>
        {({ original, changes }) => (
          <div class="changes">
            <StruckUrl original={original} changes={changes} limit={MAX_PIECE_LENGTH} />
            <RuleNames names={changes.map(({ rule }) => rule)} />
          </div>
        )}
      </PagedList>
    </Card>
  );
}
