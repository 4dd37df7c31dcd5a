import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { browser } from "../../platform/browser.ts";
import { t } from "../../platform/i18n.ts";
import { ask } from "../../platform/messages.ts";
import type { Activity, RecentCleaning } from "../../platform/protocol/settings.ts";
import { Card } from "../../ui/cards/card.tsx";
import { Figures } from "../../ui/cards/figures.tsx";
import { isGuess, RuleName, RuleNames } from "../../ui/cards/rule-names.tsx";
import { focusHeadingOf } from "../../ui/controls/focus.ts";
import { PagedList } from "../../ui/controls/paged-list.tsx";
import { formatNumber, formatTime } from "../../ui/format.ts";
import { UrlText } from "../../ui/url-text.tsx";

const SOURCES = { navigation: "optFromNavigation", addressBar: "optFromAddressBar", copy: "optFromCopy" } as const;

const sum = (totals: readonly (readonly [string, number])[]): number =>
  totals.reduce((all, [, count]) => all + count, 0);

function useActivity(): Activity | null {
  const [activity, setActivity] = useState<Activity | null>(null);
  useEffect(() => {
    const load = (): void => void ask("activity").then(setActivity);
    const follow = (changes: object): void => {
      if ("totals" in changes || "recent" in changes) load();
    };
    load();
    browser.storage.onChanged.addListener(follow);
    return () => browser.storage.onChanged.removeListener(follow);
  }, []);
  return activity;
}

function ClearButton({ part }: { readonly part: keyof Activity }): JSX.Element {
  function clear(button: Element): void {
    focusHeadingOf(button);
    void ask("clearActivity", part);
  }
  return (
    <button type="button" onClick={(event) => clear(event.currentTarget)}>
      {t(part === "totals" ? "optClearTotals" : "optClearRecent")}
    </button>
  );
}

function Cleaning({ time, source, original, cleaned, rules }: RecentCleaning): JSX.Element {
  return (
    <div class="cleaning">
      <p class="split muted">
        <span>{t(SOURCES[source])}</span>
        <time dateTime={new Date(time).toISOString()}>{formatTime(time)}</time>
      </p>
      <dl class="example">
        <dt>{t("optBefore")}</dt>
        <dd class="url muted">
          <UrlText text={original} />
        </dd>
        <dt>{t("optAfter")}</dt>
        <dd class="url">
          <UrlText text={cleaned} />
        </dd>
      </dl>
      <RuleNames names={rules} />
    </div>
  );
}

export function ActivitySection(): JSX.Element | null {
  const activity = useActivity();
  if (!activity) return null;
  const totals = Object.entries(activity.totals).sort(([, first], [, second]) => second - first);
  const most = totals[0]?.[1] ?? 0;
  return (
    <>
      <Card title={t("optTotals")} hint={t("optTotalsHint")} action={most > 0 && <ClearButton part="totals" />}>
        {most > 0 && (
          <Figures
            figures={[
              ["optRemovals", sum(totals)],
              ["optGuessed", sum(totals.filter(([name]) => isGuess(name)))],
            ]}
          />
        )}
        <PagedList items={totals} empty={t("optNoTotals")}>
          {([name, count]) => (
            <p class="total">
              <span>{name ? <RuleName name={name} /> : t("optOwnAndImported")}</span>
              <span class="bar" style={{ inlineSize: `${(100 * count) / most}%` }} />
              <span class="strong">{formatNumber(count)}</span>
            </p>
          )}
        </PagedList>
      </Card>
      <Card
        title={t("optRecent")}
        hint={t("optRecentHint")}
        action={activity.recent.length > 0 && <ClearButton part="recent" />}
      >
        <PagedList items={activity.recent} empty={t("optNoRecent")}>
          {(cleaning) => <Cleaning {...cleaning} />}
        </PagedList>
      </Card>
    </>
  );
}
