import type { ComponentChildren, JSX } from "preact";
import { applyEdit, type SettingsEdit } from "../../core/settings/edits.ts";
import { ownKeepRule, ownRemoveRule } from "../../core/settings/own-rules.ts";
import type { Settings } from "../../core/settings/types.ts";
import { t } from "../../platform/i18n.ts";
import { Icon } from "../icons.tsx";
import { useEditSettings } from "./use-edit-settings.ts";

interface OwnRule {
  readonly action: "remove" | "keep";
  readonly name: string;
  readonly site: string;
}

interface Props extends OwnRule {
  readonly settings: Settings;
  readonly label?: string;
  readonly children: ComponentChildren;
}

function editFor({ action, name, site }: OwnRule, present: boolean): SettingsEdit {
  const rule = (action === "keep" ? ownKeepRule : ownRemoveRule)({ params: [name] }, { sites: [site] });
  return { type: "ownRule", rule, present };
}

export function hasOwnRule(settings: Settings, rule: OwnRule): boolean {
  return applyEdit(settings, editFor(rule, false)).ownRules.length < settings.ownRules.length;
}

/** Adds the user's own rule for one name on one site. A second press takes it back. */
export function OwnRuleButton({ settings, label, children, ...rule }: Props): JSX.Element {
  const save = useEditSettings();
  const pressed = hasOwnRule(settings, rule);
  const opposite: OwnRule = { ...rule, action: rule.action === "keep" ? "remove" : "keep" };
  const toggle = (): Promise<void> =>
    pressed
      ? save([editFor(rule, false)], t("popRuleDeleted"))
      : save([editFor(opposite, false), editFor(rule, true)], t(`popRule_${rule.action}`, rule.name, rule.site));
  return (
    <button type="button" class="chip" aria-pressed={pressed} aria-label={label} onClick={toggle}>
      {pressed && <Icon name="check" />}
      {children}
    </button>
  );
}
