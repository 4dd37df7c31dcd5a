import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../platform/i18n.ts";
import { useBulk } from "../ui/bulk/use-bulk.tsx";
import { Card } from "../ui/cards/card.tsx";
import { NO_SOURCE } from "../ui/cards/text-source.tsx";

export function BulkSection(): JSX.Element {
  const [source, onChange] = useState(NO_SOURCE);
  const { input, result, lists } = useBulk({ label: t("optBulkText"), source, onChange });
  return (
    <>
      <Card title={t("optBulkText")} hint={t("optBulkHint")}>
        {input}
      </Card>
      {result}
      {lists}
    </>
  );
}
