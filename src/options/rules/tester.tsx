import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { CleanResult } from "../../core/engine/index.ts";
import { groupBy } from "../../core/grouping.ts";
import { readPasted } from "../../core/inspect/index.ts";
import { cleanerFor, isActiveOn, type Settings } from "../../core/settings/index.ts";
import { locate, MAX_URL_LENGTH } from "../../core/url/index.ts";
import { t } from "../../platform/i18n.ts";
import { describeShortLink } from "../../platform/sentences.ts";
import { Card } from "../../ui/cards/card.tsx";
import { Changes, RuleSentence } from "../../ui/changes.tsx";
import { Field } from "../../ui/controls/field.tsx";
import { UrlText } from "../../ui/url-text.tsx";
import { SWITCHES } from "../settings/switches.ts";
import { explainerOf, type KeptBecause } from "./why-kept.ts";

const SHOWN_LENGTH = 1000;
const MAX_SUSPECTS = 10;
const CONTEXTS = ["navigate", "copy", "shortest"] as const;

interface OutcomeProps {
  readonly title: string;
  readonly original: string;
  readonly result: CleanResult;
  readonly reasons: readonly KeptBecause[];
}

function Reason({ reason }: { readonly reason: KeptBecause }): JSX.Element {
  switch (reason.cause) {
    case "keepRule":
      return (
        <p>
          {t("optKept_keepRule", reason.name)}{" "}
          <bdi class="muted" lang={reason.about ? "en" : undefined}>
            {reason.about || t("uiOwnRule")}
          </bdi>
        </p>
      );
    case "ruleOff":
      return <p>{t("optKept_ruleOff", reason.name)}</p>;
    case "onlyCopies":
      return <p>{t("optKept_onlyCopies")}</p>;
    default:
      return <p>{t(`optKept_${reason.cause}`, t(SWITCHES[reason.name].label))}</p>;
  }
}

function Outcome({ title, original, result: { url, changes }, reasons }: OutcomeProps): JSX.Element {
  return (
    <div class="outcome">
      <h3>{title}</h3>
      {changes.length === 0 ? (
        <p class="muted">{t("optTestUnchanged")}</p>
      ) : (
        <>
          <p class="url result">
            <UrlText text={url} limit={SHOWN_LENGTH} />
          </p>
          <Changes original={original} changes={changes} limit={SHOWN_LENGTH} />
        </>
      )}
      {reasons.map((reason) => (
        <Reason key={JSON.stringify(reason)} reason={reason} />
      ))}
    </div>
  );
}

function Verdict({ typed, settings }: { readonly typed: string; readonly settings: Settings }): JSX.Element {
  const cleaner = useMemo(() => cleanerFor(settings), [settings]);
  const whyKept = useMemo(() => explainerOf(cleaner), [cleaner]);
  const url = readPasted(typed)[0]?.url ?? "";
  const link = url.length <= MAX_URL_LENGTH ? locate(url) : null;
  if (!link) return <p class="muted">{t("optTestNoLink")}</p>;
  const outcomes = groupBy(
    CONTEXTS.map((context) => ({ context, result: cleaner.clean(url, context), reasons: whyKept(url, context) })),
    ({ result, reasons }) => [result.url, reasons],
  );
  const { shortLink, isUnreadable } = cleaner.route(url);
  const suspects = cleaner.suspects(url).slice(0, MAX_SUSPECTS);
  const isUntouched =
    !shortLink &&
    !isUnreadable &&
    suspects.length === 0 &&
    outcomes.every(([{ result, reasons }]) => result.url === url && reasons.length === 0);
  return (
    <>
      {!isActiveOn(settings, link.host) && <p class="notice warning">{t("optTestPaused")}</p>}
      {!settings.switches.navigation && <p class="notice warning">{t("optTestNavigationOff")}</p>}
      {shortLink && <p class="notice warning">{describeShortLink(shortLink)}</p>}
      {isUnreadable && <p class="notice warning">{t("uiUnreadableWrapper")}</p>}
      {outcomes.map((alike) => {
        const title = alike.map(({ context }) => t(`optContext_${context}`)).join(" · ");
        return <Outcome key={title} title={title} original={url} {...alike[0]} />;
      })}
      {isUntouched && <p class="muted">{t("optKept_noRule")}</p>}
      {suspects.length > 0 && (
        <div class="outcome">
          <h3>{t("optKept_suspects")}</h3>
          {suspects.map((suspect) => (
            <RuleSentence key={suspect.start} change={suspect} />
          ))}
        </div>
      )}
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
