import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { guessRedirect } from "../../../core/engine/index.ts";
import { decodeQueryOf, type Inside, lookInside } from "../../../core/inspect/index.ts";
import { decodeText } from "../../../core/url/index.ts";
import { t } from "../../../platform/i18n.ts";
import { RuleSentence } from "../../changes.tsx";
import type { Mark } from "../answer/analysis.ts";
import { SkipButton } from "../answer/redirects.tsx";
import { hasOwnRule, ParameterRuleButton, parameterRule } from "../cleaning/rule-button.tsx";
import { siteOf } from "../cleaning/site.ts";
import { analysis, cleaner } from "../findings.ts";
import { mask, raw } from "../store.ts";
import { Value } from "../value.tsx";
import { InsideTree } from "./inside-tree.tsx";
import { type PairProps, PairRow } from "./query-table.tsx";
import { Expander, openingOf } from "./row.tsx";

/** Longer texts may have been cut short in their row. */
const FITS_IN_ROW = 20;

interface OwnRulesProps {
  readonly url: string;
  readonly name: string;
  readonly isMarked: boolean;
}

function OwnRules({ url, name, isMarked }: OwnRulesProps): JSX.Element | null {
  const site = siteOf(url);
  // A wrapper is skipped or left whole, so no rule takes a parameter out of it.
  if (!site || !name || cleaner.value.route(url).hops.length > 1) return null;
  const redirect = guessRedirect(cleaner.value, url);
  const holdsTarget = redirect?.unwrap.in === "param" && redirect.unwrap.names.includes(name);
  const has = (action: "remove" | "keep"): boolean => hasOwnRule(parameterRule(action, name, site));
  return (
    <div class="actions">
      {redirect && holdsTarget ? (
        <SkipButton redirect={redirect} />
      ) : (
        <ParameterRuleButton action="remove" name={name} site={site}>
          {t("popAlwaysRemove")}
        </ParameterRuleButton>
      )}
      {(isMarked || has("keep")) && (
        <ParameterRuleButton action="keep" name={name} site={site}>
          {t("popAlwaysKeep")}
        </ParameterRuleButton>
      )}
      {has("remove") && !isMarked && <p class="muted">{t("popProtected")}</p>}
    </div>
  );
}

interface DetailsProps extends PairProps {
  readonly inside: Inside | null;
  readonly mark: Mark | undefined;
}

function ParameterDetails({ pair, info, inside, mark }: DetailsProps): JSX.Element {
  const decode = decodeQueryOf(info.href);
  const spell = raw.value ? String : decode;
  const value = pair.real.value ?? "";
  // A rule for `a+b` must name it so, and not as the decoded `a b`.
  const name = decodeText(pair.real.name);
  const isTreeComplete = inside !== null && inside.kind !== "url";
  return (
    <div class="details">
      {name.length > FITS_IN_ROW && (
        <Value value={spell(pair.real.name)} shown={spell(mask(pair.real.name))} limit={20_000} />
      )}
      {spell(value).length > FITS_IN_ROW && !isTreeComplete && (
        <Value value={spell(value)} shown={spell(pair.value ?? "")} limit={20_000} />
      )}
      {inside && <InsideTree value={decode(value)} inside={inside} />}
      {mark && <RuleSentence change={mark} />}
      <OwnRules url={info.href} name={name} isMarked={Boolean(mark)} />
    </div>
  );
}

/** A pair's row with what the rules say of it, which opens to show what it holds. */
export function ParameterRow(props: PairProps): JSX.Element {
  const { pair, info } = props;
  const decode = decodeQueryOf(info.href);
  const inside = useMemo(() => lookInside(decode(pair.real.value ?? "")), [pair.real.value]);
  const mark = analysis.value?.marks.find(({ start }) => start === pair.start);
  const opening = openingOf(pair.start);
  return (
    <>
      <PairRow {...props} class={mark && (mark.isSuspect ? "is-suspect" : "is-tracker")}>
        <Expander {...opening} subject={decode(pair.name)} inside={inside?.kind} mark={mark} />
      </PairRow>
      {opening.open && (
        <tr>
          <td colSpan={2}>
            <ParameterDetails {...props} inside={inside} mark={mark} />
          </td>
        </tr>
      )}
    </>
  );
}
