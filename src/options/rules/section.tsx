import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Settings } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { Card } from "../../ui/cards/card.tsx";
import { OwnRules } from "./own-rules.tsx";
import { builtInRows, listRows } from "./rows.ts";
import { RuleSearch } from "./rule-search.tsx";
import { Tester } from "./tester.tsx";
import { useGaps } from "./use-gaps.ts";

export function RulesSection({ settings }: { readonly settings: Settings }): JSX.Element {
  const { disabledRules, lists, ownRules } = settings;
  const gaps = useGaps(settings);
  const rows = useMemo(() => [...builtInRows(disabledRules), ...lists.flatMap(listRows)], [settings]);
  return (
    <>
      <Tester settings={settings} />
      <OwnRules rules={ownRules} unapplied={gaps.ownRules} />
      <Card title={t(lists.length > 0 ? "optCatalogueAndLists" : "optCatalogue")} hint={t("optCatalogueHint")}>
        <RuleSearch rows={rows} />
      </Card>
    </>
  );
}
