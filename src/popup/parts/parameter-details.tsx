import type { JSX } from "preact";
import type { Change } from "../../core/clean/types.ts";
import type { Inspected } from "../../core/inspect/inspect.ts";
import type { Inside } from "../../core/inspect/look-inside.ts";
import type { Settings } from "../../core/settings/types.ts";
import { decodeQueryText, decodeText } from "../../core/url/encoding.ts";
import type { RawPair } from "../../core/url/parts.ts";
import { t } from "../../platform/i18n.ts";
import { RuleSentence } from "../../ui/changes.tsx";
import { hasOwnRule, OwnRuleButton } from "../cleaning/own-rule-button.tsx";
import { siteOf } from "../cleaning/site.ts";
import { Value } from "../copy.tsx";
import { useSession } from "../session.ts";
import { InsideTree } from "./inside-tree.tsx";

/** Longer texts may have been cut short in their row. */
const FITS_IN_ROW = 20;

interface OwnRulesProps {
  readonly name: string;
  readonly site: string;
  readonly settings: Settings;
  readonly isTracker: boolean;
}

function OwnRules({ isTracker, ...target }: OwnRulesProps): JSX.Element {
  const has = (action: "remove" | "keep"): boolean => hasOwnRule(target.settings, { ...target, action });
  return (
    <div class="actions">
      <OwnRuleButton action="remove" {...target}>
        {t("popAlwaysRemove")}
      </OwnRuleButton>
      {(isTracker || has("keep")) && (
        <OwnRuleButton action="keep" {...target}>
          {t("popAlwaysKeep")}
        </OwnRuleButton>
      )}
      {has("remove") && !isTracker && <p class="muted">{t("popProtected")}</p>}
    </div>
  );
}

interface Props {
  readonly pair: RawPair;
  /** The raw value with its secrets masked. */
  readonly shown: string | null;
  readonly inside: Inside | null;
  readonly info: Inspected;
  readonly tracker: Change | undefined;
}

export function ParameterDetails({ pair, shown, inside, info, tracker }: Props): JSX.Element {
  const { raw, cleaner, mask } = useSession();
  const spell = raw ? String : decodeQueryText;
  const value = pair.value ?? "";
  // Rules take a `+` in a name as it is written.
  const name = decodeText(pair.name);
  const site = siteOf(info.href);
  const isTreeComplete = inside !== null && inside.kind !== "url";
  return (
    <div class="details">
      {name.length > FITS_IN_ROW && <Value value={spell(pair.name)} shown={spell(mask(pair.name))} limit={20_000} />}
      {spell(value).length > FITS_IN_ROW && !isTreeComplete && (
        <Value value={spell(value)} shown={spell(shown ?? "")} limit={20_000} />
      )}
      {inside && <InsideTree value={decodeQueryText(value)} inside={inside} />}
      {tracker && <RuleSentence change={tracker} />}
      {cleaner && site && name && (
        <OwnRules {...{ name, site }} settings={cleaner.settings} isTracker={Boolean(tracker)} />
      )}
    </div>
  );
}
