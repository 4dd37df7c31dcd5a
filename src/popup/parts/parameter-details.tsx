import type { JSX } from "preact";
import { decodeQueryOf, type Inside, type Inspected } from "../../core/inspect/index.ts";
import type { Settings } from "../../core/settings/index.ts";
import { decodeText, type RawPair } from "../../core/url/index.ts";
import { t } from "../../platform/i18n.ts";
import { RuleSentence } from "../../ui/changes.tsx";
import type { Mark } from "../answer/analysis.ts";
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
  readonly isMarked: boolean;
}

function OwnRules({ isMarked, settings, ...target }: OwnRulesProps): JSX.Element {
  const has = (action: "remove" | "keep"): boolean => hasOwnRule(settings, { ...target, action });
  return (
    <div class="actions">
      <OwnRuleButton rule={{ ...target, action: "remove" }}>{t("popAlwaysRemove")}</OwnRuleButton>
      {(isMarked || has("keep")) && (
        <OwnRuleButton rule={{ ...target, action: "keep" }}>{t("popAlwaysKeep")}</OwnRuleButton>
      )}
      {has("remove") && !isMarked && <p class="muted">{t("popProtected")}</p>}
    </div>
  );
}

interface Props {
  readonly pair: RawPair;
  /** The raw value with its secrets masked. */
  readonly shown: string | null;
  readonly inside: Inside | null;
  readonly info: Inspected;
  readonly mark: Mark | undefined;
}

export function ParameterDetails({ pair, shown, inside, info, mark }: Props): JSX.Element {
  const { raw, cleaner, mask } = useSession();
  const decode = decodeQueryOf(info.href);
  const spell = raw ? String : decode;
  const value = pair.value ?? "";
  // A rule for `a+b` must name it so, and not as the decoded `a b`.
  const name = decodeText(pair.name);
  const site = siteOf(info.href);
  const isTreeComplete = inside !== null && inside.kind !== "url";
  return (
    <div class="details">
      {name.length > FITS_IN_ROW && <Value value={spell(pair.name)} shown={spell(mask(pair.name))} limit={20_000} />}
      {spell(value).length > FITS_IN_ROW && !isTreeComplete && (
        <Value value={spell(value)} shown={spell(shown ?? "")} limit={20_000} />
      )}
      {inside && <InsideTree value={decode(value)} inside={inside} />}
      {mark && <RuleSentence change={mark} />}
      {cleaner && site && name && <OwnRules {...{ name, site }} settings={cleaner.settings} isMarked={Boolean(mark)} />}
    </div>
  );
}
