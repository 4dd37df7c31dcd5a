import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  DEFAULT_SETTINGS,
  isSettingsFile,
  parseJson,
  salvageSettings,
  type UnreadPart,
} from "../core/settings/index.ts";
import { t } from "../platform/i18n.ts";
import { SettingsFigures } from "../ui/cards/figures.tsx";
import { FileButton } from "../ui/cards/file-button.tsx";
import { UnreadParts } from "../ui/cards/lines.tsx";
import { focusHeadingOf } from "../ui/controls/focus.ts";
import { StatusLine, useStatus } from "../ui/controls/status.tsx";
import { currentSettings, showSettings } from "../ui/settings.ts";

/** Other pages may share this origin, as all of one account's do on GitHub Pages. */
const KEY = "plainlink-settings";

/** Gives the parts that could not be read. */
function apply(data: unknown): readonly UnreadPart[] {
  const { settings, unread } = salvageSettings(data);
  showSettings({ settings, policy: null });
  return unread;
}

export function restoreSettings(): void {
  try {
    const stored = localStorage.getItem(KEY);
    if (stored) apply(JSON.parse(stored));
  } catch {
    // A browser that blocks sites' data has stored none.
  }
}

export function SettingsCard(): JSX.Element {
  const status = useStatus();
  const [unread, setUnread] = useState<readonly UnreadPart[]>([]);
  const isImported = currentSettings.value !== DEFAULT_SETTINGS;
  function take(text: string): void {
    const data = parseJson(text);
    if (!isSettingsFile(Object(data))) {
      status.fail(t("webNotSettings"));
      return;
    }
    setUnread(apply(data));
    try {
      localStorage.removeItem(KEY);
      localStorage.setItem(KEY, JSON.stringify(data));
      status.tell(t("optSettingsImported"));
    } catch {
      status.fail(t("webSettingsNotKept"));
    }
  }
  function forget(button: Element): void {
    focusHeadingOf(button);
    showSettings({ settings: DEFAULT_SETTINGS, policy: null });
    setUnread([]);
    status.tell(t("optResetDone"));
    localStorage.removeItem(KEY);
  }
  return (
    <details class="card more-settings">
      <summary>
        <h2>{t(isImported ? "webOwnSettings" : "optSettings")}</h2>
      </summary>
      <div class="stack">
        <p class="muted">{t("webSettingsHint")}</p>
        {isImported && <SettingsFigures settings={currentSettings.value} />}
        <UnreadParts title={t("optUnreadInFile")} parts={unread} />
        <div class="actions">
          <FileButton name="settingsFile" label={t("optImport")} onText={take} onError={status.fail} />
          {isImported && (
            <button type="button" onClick={(event) => forget(event.currentTarget)}>
              {t("optReset")}
            </button>
          )}
        </div>
        <StatusLine status={status} />
      </div>
    </details>
  );
}
