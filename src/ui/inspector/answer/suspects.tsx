import type { JSX } from "preact";
import type { PairChange } from "../../../core/engine/index.ts";
import { t } from "../../../platform/i18n.ts";
import { describeRemovals } from "../../../platform/sentences.ts";
import { formatNumber, formatSite } from "../../format.ts";
import { parameterRule, RuleButton } from "../cleaning/rule-button.tsx";
import { siteOf } from "../cleaning/site.ts";
import { canonicalLink } from "../findings.ts";
import { entry, update } from "../store.ts";
import type { Analysis } from "./analysis.ts";
import { unneededBy } from "./canonical-link.tsx";

export const MAX_SUSPECTS = 20;

/** Takes suspects out of this link's copies. A second press puts them back. */
function RemoveButton({ suspects }: { readonly suspects: readonly PairChange[] }): JSX.Element {
  const { removedSuspects } = entry.value;
  const texts = suspects.map(({ text }) => text);
  const others = removedSuspects.filter((text) => !texts.includes(text));
  const isRemoved = texts.every((text) => removedSuspects.includes(text));
  return (
    <button
      type="button"
      class="chip"
      onClick={() => update({ removedSuspects: isRemoved ? others : [...others, ...texts] })}
    >
      {t(isRemoved ? "popRestoreSuspects" : "popRemoveSuspects", describeRemovals(suspects))}
    </button>
  );
}

function Unneeded({ suspects, site }: { readonly suspects: PairChange[]; readonly site: string }): JSX.Element {
  const names = describeRemovals(suspects);
  const rules = [...new Set(suspects.map(({ name }) => name))].map((name) => parameterRule("remove", name, site));
  // The rules leave no suspect, so this button goes, and the keyboard's focus must not go with it.
  const keepFocus = (): void => document.querySelector("main")?.focus({ preventScroll: true });
  return (
    <div class="note actions canonical">
      <p>{t("popCanonicalLacks", names)}</p>
      <RemoveButton suspects={suspects} />
      <RuleButton rules={rules} confirmation={t("popRule_remove", names, formatSite(site))} onAdded={keepFocus}>
        {t("popAlwaysRemove")}
      </RuleButton>
    </div>
  );
}

/** The parameters that may be trackers. They stay until the user removes them, also where the page does without them. */
export function Suspects({ analysis: { url, suspects, hops } }: { readonly analysis: Analysis }): JSX.Element {
  const site = siteOf(url);
  const unneeded = hops.length === 1 && canonicalLink.value ? unneededBy(canonicalLink.value, suspects) : [];
  const others = suspects.filter((suspect) => !unneeded.includes(suspect));
  return (
    <>
      {site && unneeded.length > 0 && <Unneeded suspects={unneeded} site={site} />}
      {others.length > 0 && (
        <div class="note actions suspects">
          <span>{t("popSuspects")}</span>
          {others.slice(0, MAX_SUSPECTS).map((suspect) => (
            <RemoveButton key={suspect.start} suspects={[suspect]} />
          ))}
          {others.length > MAX_SUSPECTS && (
            <span class="muted">{t("popOmitted", formatNumber(others.length - MAX_SUSPECTS))}</span>
          )}
        </div>
      )}
    </>
  );
}
