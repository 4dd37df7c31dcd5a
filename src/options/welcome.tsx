import type { JSX } from "preact";
import { cleanerFor } from "../core/settings/index.ts";
import { t } from "../platform/i18n.ts";
import { StruckUrl } from "../ui/changes.tsx";
import { mount } from "../ui/mount.ts";
import { useSettings } from "../ui/use-settings.ts";
import { AccessNotice } from "./parts/access-notice.tsx";
import { Brand } from "./parts/brand.tsx";
import { MoveOverCard } from "./transfer/import-card.tsx";
import { PermissionsCard } from "./welcome/permissions.tsx";
import { ReachCard } from "./welcome/reach.tsx";
import "../ui/controls/controls.css";
import "./styles/layout.css";
import "./styles/sections.css";
import "./styles/welcome.css";

const EXAMPLE = "https://shop.example/lamp?color=red&utm_source=news&fbclid=IwAR2xQ7k";

function WelcomePage(): JSX.Element {
  const settings = useSettings();
  const { url, changes } = cleanerFor().clean(EXAMPLE);
  return (
    <main class="welcome stack">
      <Brand />
      <div>
        <h1>{t("optWelcomeTitle")}</h1>
        <p class="lead muted">{t("optWelcomeLead")}</p>
      </div>
      <AccessNotice />
      <dl class="card example changes">
        <dt>{t("optBefore")}</dt>
        <dd>
          <StruckUrl original={EXAMPLE} changes={changes} />
        </dd>
        <dt>{t("optAfter")}</dt>
        <dd>
          <p class="url result">{url}</p>
        </dd>
      </dl>
      <ReachCard />
      {settings && <MoveOverCard settings={settings} />}
      <div class="actions">
        <a class="button primary" href="index.html">
          {t("optWelcomeSettings")}
        </a>
      </div>
      <PermissionsCard />
    </main>
  );
}

mount(<WelcomePage />);
