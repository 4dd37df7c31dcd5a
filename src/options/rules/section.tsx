import type { JSX } from "preact";
import type { Settings } from "../../core/settings/types.ts";
import { t } from "../../platform/i18n.ts";
import { Card } from "../parts/card.tsx";
import { OwnRules } from "../parts/own-rules.tsx";
import { Catalogue } from "./catalogue.tsx";
import { Tester } from "./tester.tsx";

export function RulesSection({ settings }: { readonly settings: Settings }): JSX.Element {
  return (
    <>
      <Tester settings={settings} />
      <Card title={t("optOwnRules")}>
        <OwnRules rules={settings.ownRules} actions={["remove", "keep", "unwrap"]} empty={t("optNoOwnRules")} />
      </Card>
      <Catalogue disabled={settings.disabledRules} />
    </>
  );
}
