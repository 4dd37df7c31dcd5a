import type { JSX } from "preact";
import { t } from "../../platform/i18n.ts";
import { Icon } from "../icons.tsx";

/** Stands beside a setting that the policy locks, or in place of its controls. */
export function LockedNote(): JSX.Element {
  return (
    <span class="locked muted">
      <Icon name="lock" />
      {t("uiLocked")}
    </span>
  );
}
