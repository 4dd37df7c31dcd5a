import type { ComponentChildren, JSX } from "preact";
import type { Rule } from "../../../core/engine/index.ts";
import { fingerprint, ownKeepRule, ownRemoveRule, type SettingsEdit } from "../../../core/settings/index.ts";
import { t } from "../../../platform/i18n.ts";
import { formatSite } from "../../format.ts";
import { Icon } from "../../icons.tsx";
import { isLocked } from "../../settings.ts";
import { cleaner, save } from "../findings.ts";

type Action = "remove" | "keep";

export function parameterRule(action: Action, name: string, site: string): Rule {
  return (action === "keep" ? ownKeepRule : ownRemoveRule)({ params: [name] }, { sites: [site] });
}

export function hasOwnRule(rule: Rule): boolean {
  return cleaner.value.settings.ownRules.map(fingerprint).includes(fingerprint(rule));
}

const editsFor = (rules: readonly Rule[], present: boolean): SettingsEdit[] =>
  rules.map((rule) => ({ type: "ownRule", rule, present }));

interface ButtonProps {
  readonly label?: string;
  readonly children: ComponentChildren;
  /** Called once the rules are applied. */
  onAdded?(): void;
}

interface Props extends ButtonProps {
  readonly rules: readonly Rule[];
  /** Own rules that say the opposite, and so go. */
  readonly replaces?: readonly Rule[];
  readonly confirmation: string;
}

/** Adds rules of the user's own. A second press takes them back. */
export function RuleButton({
  rules,
  replaces = [],
  confirmation,
  label,
  children,
  onAdded,
}: Props): JSX.Element | null {
  // The web page takes its rules from a file, and has no place to edit them.
  if (IS_WEB) return null;
  const isPressed = rules.every(hasOwnRule);
  async function toggle(): Promise<void> {
    if (isPressed) await save(editsFor(rules, false), t("popRuleDeleted"));
    else if (await save([...editsFor(replaces, false), ...editsFor(rules, true)], confirmation)) onAdded?.();
  }
  return (
    <button type="button" class="chip" aria-pressed={isPressed} aria-label={label} onClick={toggle}>
      {isLocked("ownRules") && <Icon name="lock" />}
      {isPressed && <Icon name="check" />}
      {children}
    </button>
  );
}

interface ParameterProps extends ButtonProps {
  readonly action: Action;
  readonly name: string;
  readonly site: string;
}

/** Always removes or always keeps one name on one site. */
export function ParameterRuleButton({ action, name, site, ...button }: ParameterProps): JSX.Element {
  return (
    <RuleButton
      {...button}
      rules={[parameterRule(action, name, site)]}
      replaces={[parameterRule(action === "keep" ? "remove" : "keep", name, site)]}
      confirmation={t(`popRule_${action}`, name, formatSite(site))}
    />
  );
}
