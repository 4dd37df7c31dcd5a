import type { JSX } from "preact";
import type { Settings } from "../../core/settings/index.ts";
import { type MessageKey, t } from "../../platform/i18n.ts";
import { formatNumber } from "../format.ts";

export function Figures({ figures }: { readonly figures: readonly (readonly [MessageKey, number])[] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt class="muted">{t(label)}</dt>
          <dd>{formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function SettingsFigures({ settings }: { readonly settings: Settings }): JSX.Element {
  return (
    <Figures
      figures={[
        ["optOwnRules", settings.ownRules.length],
        ["optPausedSites", settings.pausedSites.length],
        ["optLists", settings.lists.length],
      ]}
    />
  );
}
