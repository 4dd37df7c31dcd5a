import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { browser } from "../../platform/browser.ts";
import { hasHostAccess, requestHostAccess } from "../../platform/host-access.ts";
import { t } from "../../platform/i18n.ts";

export function AccessNotice(): JSX.Element | null {
  const [granted, setGranted] = useState(true);
  useEffect(() => {
    const check = (): void => void hasHostAccess().then(setGranted);
    const events = [browser.permissions.onAdded, browser.permissions.onRemoved];
    check();
    for (const event of events) event.addListener(check);
    return () => {
      for (const event of events) event.removeListener(check);
    };
  }, []);
  if (granted) return null;
  return (
    <div class="notice warning banner" role="alert">
      <p>{t("optNoAccess")}</p>
      <button type="button" class="primary" onClick={() => requestHostAccess().then(setGranted)}>
        {t("optGrantAccess")}
      </button>
    </div>
  );
}
