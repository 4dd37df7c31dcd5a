import type { JSX } from "preact";
import { t } from "../../platform/i18n.ts";
import { useHostAccess } from "../../ui/use-host-access.ts";

export function Brand(): JSX.Element {
  return (
    <p class="brand">
      <img src="/icons/128.png" alt="" width={28} height={28} />
      Plainlink
    </p>
  );
}

export function AccessNotice(): JSX.Element | null {
  const [hasAccess, requestAccess] = useHostAccess();
  if (hasAccess) return null;
  return (
    <div class="notice warning banner" role="alert">
      <p>{t("optNoAccess")}</p>
      <button type="button" class="primary" onClick={requestAccess}>
        {t("uiGrantAccess")}
      </button>
    </div>
  );
}
