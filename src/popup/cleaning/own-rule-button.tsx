import type { ComponentChildren, JSX } from "preact";
import { applyEdit, type SettingsEdit } from "../../core/settings/edits.ts";
import { ownKeepRule, ownRemoveRule } from "../../core/settings/own-rules.ts";
import type { Settings } from "../../core/settings/types.ts";
import { t } from "../../platform/i18n.ts";
import { Icon } from "../icons.tsx";
import { useEditSettings } from "./use-edit-settings.ts";

interface Props {
  readonly action: "remove" | "keep";
  readonly name: string;
  readonly site: string;
  readonly settings: Settings;
  readonly label?: string;
  readonly children: ComponentChildren;
}

const RULES = { remove: ownRemoveRule, keep: ownKeepRule };

/** Adds the user's own rule for one name on one site. A second press takes it back. */
export function OwnRuleButton({ action, name, site, settings, label, children }: Props): JSX.Element {
  const save = useEditSettings();
  const edit = (kind: Props["action"], present: boolean): SettingsEdit => ({
    type: "ownRule",
    rule: RULES[kind]({ params: [name] }, { sites: [site] }),
    present,
  });
  const pressed = applyEdit(settings, edit(action, false)).ownRules.length < settings.ownRules.length;
  const toggle = (): Promise<void> =>
    pressed
      ? save([edit(action, false)], t("popRuleDeleted"))
      : save(
          [edit(action === "keep" ? "remove" : "keep", false), edit(action, true)],
          t(`popRule_${action}`, name, site),
        );
  return (
    <button type="button" class="chip" aria-pressed={pressed} aria-label={label} onClick={toggle}>
      {pressed && <Icon name="check" />}
      {children}
    </button>
  );
}
