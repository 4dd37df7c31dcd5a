import type { ComponentChildren, JSX } from "preact";
import { applyEdit, ownKeepRule, ownRemoveRule, type Settings, type SettingsEdit } from "../../core/settings/index.ts";
import { t } from "../../platform/i18n.ts";
import { Icon } from "../../ui/icons.tsx";
import { useSession } from "../session.ts";

interface OwnRule {
  readonly action: "remove" | "keep";
  readonly name: string;
  readonly site: string;
}

function editFor({ action, name, site }: OwnRule, present: boolean): SettingsEdit {
  const rule = (action === "keep" ? ownKeepRule : ownRemoveRule)({ params: [name] }, { sites: [site] });
  return { type: "ownRule", rule, present };
}

export function hasOwnRule(settings: Settings, rule: OwnRule): boolean {
  return applyEdit(settings, editFor(rule, false)).ownRules.length < settings.ownRules.length;
}

interface Props {
  readonly rule: OwnRule;
  readonly label?: string;
  readonly children: ComponentChildren;
  /** Called once the rule is applied. */
  onAdded?(): Promise<void>;
}

/** Adds the user's own rule for one name on one site. A second press takes it back. */
export function OwnRuleButton({ rule, label, children, onAdded }: Props): JSX.Element {
  const { cleaner, status } = useSession();
  const isPressed = cleaner !== null && hasOwnRule(cleaner.settings, rule);
  const opposite: OwnRule = { ...rule, action: rule.action === "keep" ? "remove" : "keep" };
  const remove = (): Promise<boolean> => status.save(editFor(rule, false), t("popRuleDeleted"));
  async function add(): Promise<void> {
    const confirmation = t(`popRule_${rule.action}`, rule.name, rule.site);
    if (await status.save([editFor(opposite, false), editFor(rule, true)], confirmation)) await onAdded?.();
  }
  return (
    <button type="button" class="chip" aria-pressed={isPressed} aria-label={label} onClick={isPressed ? remove : add}>
      {isPressed && <Icon name="check" />}
      {children}
    </button>
  );
}
