import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Settings } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { Card } from "../../ui/cards/card.tsx";
import { FileButton } from "../../ui/cards/file-button.tsx";
import { NO_SOURCE, type Source, TextSource } from "../../ui/cards/text-source.tsx";
import { useImport } from "./use-import.tsx";

/** For text that is pasted or opened. */
export function ImportCard({ settings }: { readonly settings: Settings }): JSX.Element {
  const [source, setSource] = useState(NO_SOURCE);
  const { offer, withdraw, view } = useImport(settings, () => setSource(NO_SOURCE));
  function change(next: Source): void {
    setSource(next);
    if (next.text || next.fileName) void offer(next.text, next.fileName);
    else withdraw();
  }
  return (
    <Card title={t("optImportList")} hint={t("optImportListHint")}>
      <TextSource
        name="list"
        label={t("optListText")}
        placeholder="||example.com^$removeparam=ref"
        source={source}
        onChange={change}
        onError={withdraw}
      />
      {view}
    </Card>
  );
}

export function MoveOverCard({ settings }: { readonly settings: Settings }): JSX.Element {
  const { offer, withdraw, view } = useImport(settings);
  return (
    <Card title={t("optMoveOver")} hint={t("optMoveOverHint")}>
      <div class="actions">
        <FileButton name="backupFile" label={t("optOpenBackup")} onText={offer} onError={withdraw} />
      </div>
      {view}
    </Card>
  );
}
