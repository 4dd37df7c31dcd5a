import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { CATALOGUE } from "../../core/catalogue/index.ts";
import { cleanWith } from "../../core/clean/clean-with.ts";
import { locate } from "../../core/clean/link.ts";
import type { CleanResult } from "../../core/clean/types.ts";
import { MAX_URL_LENGTH } from "../../core/limits.ts";
import { indexForFew } from "../../core/rules/rule-index.ts";
import { cleaningRules, isActiveOn } from "../../core/settings/to-rules.ts";
import type { Settings } from "../../core/settings/types.ts";
import { readInput } from "../../core/url/read-input.ts";
import { t } from "../../platform/i18n.ts";
import { Changes } from "../../ui/changes.tsx";
import { UrlText } from "../../ui/url-text.tsx";
import { Card } from "../parts/card.tsx";
import { Field } from "../parts/field.tsx";

interface OutcomeProps {
  readonly title: string;
  readonly original: string;
  readonly result: CleanResult;
}

function Outcome({ title, original, result: { url, changes } }: OutcomeProps): JSX.Element {
  return (
    <div class="outcome">
      <h3>{title}</h3>
      {changes.length === 0 ? (
        <p class="muted">{t("optTestUnchanged")}</p>
      ) : (
        <>
          <p class="url result">
            <UrlText text={url} />
          </p>
          <Changes original={original} changes={changes} />
        </>
      )}
    </div>
  );
}

function Verdict({ typed, settings }: { readonly typed: string; readonly settings: Settings }): JSX.Element {
  const index = useMemo(() => indexForFew(cleaningRules(settings, CATALOGUE)), [settings]);
  const { url } = readInput(typed);
  const link = url.length <= MAX_URL_LENGTH ? locate(url) : null;
  if (!link) return <p class="muted">{t("optTestNoLink")}</p>;
  const opened = cleanWith(index, url, "navigate");
  const copied = cleanWith(index, url, "copy");
  const differ = opened.url !== copied.url;
  return (
    <>
      {!isActiveOn(settings, link.host) && <p class="notice warning">{t("optTestPaused")}</p>}
      {!settings.switches.navigation && <p class="notice warning">{t("optTestNavigationOff")}</p>}
      <Outcome title={t(differ ? "optTestOpened" : "optTestBoth")} original={url} result={opened} />
      {differ && <Outcome title={t("optTestCopied")} original={url} result={copied} />}
    </>
  );
}

export function Tester({ settings }: { readonly settings: Settings }): JSX.Element {
  const [typed, setTyped] = useState("");
  return (
    <Card title={t("optTester")} hint={t("optTesterHint")}>
      <Field
        name="testUrl"
        label={t("optLink")}
        value={typed}
        placeholder="https://example.com/?id=7&utm_source=news"
        onInput={setTyped}
      />
      <div class="status verdict" role="status">
        {typed.trim() && <Verdict typed={typed.trim()} settings={settings} />}
      </div>
    </Card>
  );
}
