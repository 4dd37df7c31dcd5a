import type { JSX } from "preact";
import type { Change } from "../../core/clean/types.ts";
import type { Inspected } from "../../core/inspect/inspect.ts";
import type { Inside } from "../../core/inspect/look-inside.ts";
import { decodeQueryText, decodeText } from "../../core/url/encoding.ts";
import type { RawPair } from "../../core/url/parts.ts";
import { t } from "../../platform/i18n.ts";
import { RuleSentence } from "../../ui/changes.tsx";
import { OwnRuleButton } from "../cleaning/own-rule-button.tsx";
import { siteOf } from "../cleaning/site.ts";
import { Value } from "../copy.tsx";
import { useSession } from "../session.ts";
import { InsideTree } from "./inside-tree.tsx";

/** Longer values may have been cut short in their row. */
const FITS_IN_ROW = 24;

interface Props {
  readonly pair: RawPair;
  /** The raw value with its secrets masked. */
  readonly shown: string | null;
  readonly inside: Inside | null;
  readonly info: Inspected;
  readonly tracker: Change | undefined;
}

export function ParameterDetails({ pair, shown, inside, info, tracker }: Props): JSX.Element {
  const { raw, cleaner } = useSession();
  const spell = raw ? String : decodeQueryText;
  const value = pair.value ?? "";
  // Rules take a `+` in a name as it is written.
  const name = decodeText(pair.name);
  const site = siteOf(info.href);
  const isTreeComplete = inside !== null && inside.kind !== "url";
  return (
    <div class="details">
      {spell(value).length > FITS_IN_ROW && !isTreeComplete && (
        <Value value={spell(value)} shown={spell(shown ?? "")} limit={20_000} />
      )}
      {inside && <InsideTree value={decodeQueryText(value)} inside={inside} />}
      {tracker && <RuleSentence change={tracker} />}
      {cleaner && site && name && (
        <div class="actions">
          <OwnRuleButton action="remove" name={name} site={site} settings={cleaner.settings}>
            {t("popAlwaysRemove")}
          </OwnRuleButton>
          <OwnRuleButton action="keep" name={name} site={site} settings={cleaner.settings}>
            {t("popAlwaysKeep")}
          </OwnRuleButton>
        </div>
      )}
    </div>
  );
}
