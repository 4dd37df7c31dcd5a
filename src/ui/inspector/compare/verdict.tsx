import type { JSX } from "preact";
import { type Comparison, compareDestinations, type Difference, inspect } from "../../../core/inspect/index.ts";
import { decodePath } from "../../../core/url/index.ts";
import { t } from "../../../platform/i18n.ts";
import { describeHidden } from "../../explanation.ts";
import { formatNumber } from "../../format.ts";
import { UrlText } from "../../url-text.tsx";
import { cleaner } from "../findings.ts";
import { mask, raw } from "../store.ts";
import { FaultNotice, Value } from "../value.tsx";

const MAX_DIFFERENCES = 100;
const MAX_HIDDEN = 10;

function Side({ part, text }: { readonly part: Difference["part"]; readonly text: string | null }): JSX.Element {
  if (!text) return <span class="absent">{t("popNone")}</span>;
  // Secrets are found only within a URL, as `?token=…` is.
  const [before, after] = part === "password" ? ["//:", "@"] : ["#", ""];
  const shown = mask(before + text + after).slice(before.length, before.length + text.length);
  const spell = raw.value ? String : decodePath;
  return <Value value={spell(text)} shown={spell(shown)} />;
}

function Differences({ differences }: Pick<Comparison, "differences">): JSX.Element {
  return (
    <table class="differences">
      <thead>
        <tr>
          <th scope="col">{t("popDiffers")}</th>
          <th scope="col">{t("popThisUrl")}</th>
          <th scope="col">{t("popThatUrl")}</th>
        </tr>
      </thead>
      <tbody>
        {differences.slice(0, MAX_DIFFERENCES).map((difference, index) => (
          <tr key={index}>
            <th scope="row">
              {difference.part === "parameter" ? (
                <span class="url">
                  <UrlText text={`?${difference.name}`} limit={40} />
                </span>
              ) : (
                t(`popPart_${difference.part}`)
              )}
            </th>
            <td>
              <Side part={difference.part} text={difference.a} />
            </td>
            <td>
              <Side part={difference.part} text={difference.b} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  readonly url: string;
  readonly other: string;
}

/** How close the two links' destinations are, and what tells them apart. */
export function Verdict({ url, other }: Props): JSX.Element | null {
  const info = inspect(other);
  if (!info.ok) return <FaultNotice fault={info.fault} />;
  const comparison = compareDestinations(cleaner.value, url, other);
  if (!comparison) return null;
  const { relation, quirks, differences, unwrapped, hidden } = comparison;
  const list = new Intl.ListFormat(t("language")).format(quirks.map((quirk) => t(`popQuirk_${quirk}`)));
  return (
    <>
      <p class="notice verdict" aria-live="polite">
        <strong>{t(`popRelation_${relation}`)}</strong>{" "}
        <span class="muted">
          {t(`popRelationNote_${relation}`, list)}
          {unwrapped && ` ${t("popComparedDestinations")}`}
        </span>
      </p>
      {hidden.length > 0 && (
        <ul class="notice warning hidden-differences">
          {hidden.slice(0, MAX_HIDDEN).map((each, index) => (
            <li key={index}>{describeHidden(each)}</li>
          ))}
        </ul>
      )}
      {differences.length > 0 && <Differences differences={differences} />}
      {differences.length > MAX_DIFFERENCES && (
        <p class="muted">{t("popOmitted", formatNumber(differences.length - MAX_DIFFERENCES))}</p>
      )}
    </>
  );
}
