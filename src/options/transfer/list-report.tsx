import type { JSX } from "preact";
import { append } from "../../core/grouping.ts";
import type { ListImport, Note, Reason } from "../../core/lists/index.ts";
import { t } from "../../platform/i18n.ts";
import { Figures } from "../../ui/cards/figures.tsx";
import { FEW, Lines } from "../../ui/cards/lines.tsx";
import { PagedList } from "../../ui/controls/paged-list.tsx";
import { describeRefusal } from "../lists/updates.ts";
import { RuleFacts } from "../rules/rule-facts.tsx";

function Notes({ title, notes }: { readonly title: string; readonly notes: readonly Note[] }): JSX.Element | null {
  if (notes.length === 0) return null;
  const byReason = new Map<Reason, string[]>();
  for (const { reason, rule } of notes) append(byReason, reason, rule);
  return (
    <div class="notes">
      <p class="strong">{title}</p>
      {[...byReason]
        .sort(([, first], [, second]) => second.length - first.length)
        .map(([reason, rules]) => (
          <Lines key={reason} title={t(`optWhy_${reason}`)} lines={rules} />
        ))}
    </div>
  );
}

/** What an import would take, and what not, before anything is changed. */
export function ListReport({ list: { exact, notes, rules, refusal } }: { readonly list: ListImport }): JSX.Element {
  const skipped = notes.filter(({ outcome }) => outcome === "skipped");
  const adapted = notes.filter(({ outcome }) => outcome === "adapted");
  return (
    <>
      <div role="status">
        <Figures
          figures={[
            ["optTaken", exact],
            ["optAdapted", adapted.length],
            ["optSkipped", skipped.length],
          ]}
        />
      </div>
      {refusal && <p class="notice warning">{describeRefusal(refusal)}</p>}
      {!refusal && (
        <details class="lines" open={rules.length <= FEW}>
          <summary>{t("optResultingRules")}</summary>
          <PagedList items={rules}>{(rule) => <RuleFacts rule={rule} />}</PagedList>
        </details>
      )}
      <Notes title={t("optAdaptedTitle")} notes={adapted} />
      <Notes title={t("optSkipped")} notes={skipped} />
    </>
  );
}
