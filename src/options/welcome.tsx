import type { JSX } from "preact";
import { cleanerFor } from "../core/settings/index.ts";
import { browser } from "../platform/browser.ts";
import { type MessageKey, t } from "../platform/i18n.ts";
import { Card } from "../ui/cards/card.tsx";
import { StruckUrl } from "../ui/changes.tsx";
import { mount } from "../ui/mount.ts";
import { currentSettings, followSettings } from "../ui/settings.ts";
import { AccessNotice, Brand } from "./parts/page-top.tsx";
import { MoveOverCard } from "./transfer/import-card.tsx";
import { ReachCard } from "./welcome-reach.tsx";
import "../ui/controls/controls.css";
import "../ui/cards/cards.css";
import "./styles/sections.css";
import "./styles/welcome.css";

const REASONS: readonly (readonly [names: readonly string[], title: MessageKey, why: MessageKey])[] = [
  [["http://*/*", "https://*/*"], "optPermitSites", "optPermitSitesWhy"],
  [["webRequestBlocking", "declarativeNetRequestWithHostAccess"], "optPermitChange", "optPermitChangeWhy"],
  [["webRequest"], "optPermitRequests", "optPermitRequestsWhy"],
  [["webNavigation"], "optPermitNavigation", "optPermitNavigationWhy"],
  [["storage"], "optPermitStorage", "optPermitStorageWhy"],
  [["contextMenus"], "optPermitMenus", "optPermitMenusWhy"],
  [["clipboardWrite"], "optPermitClipboard", "optPermitClipboardWhy"],
  [["offscreen"], "optPermitOffscreen", "optPermitOffscreenWhy"],
  [["scripting"], "optPermitScripting", "optPermitScriptingWhy"],
  [["activeTab"], "optPermitTab", "optPermitTabWhy"],
];

/** Explains the permissions that this browser's manifest asks for. */
function PermissionsCard(): JSX.Element {
  const { permissions = [], host_permissions: hosts = [] } = browser.runtime.getManifest();
  const asked = new Set<string>([...permissions, ...hosts]);
  return (
    <Card title={t("optPermissions")} hint={t("optPermissionsHint")}>
      <dl class="rows permissions">
        {REASONS.map(([all, title, why]) => {
          const names = all.filter((name) => asked.has(name)).join(", ");
          return (
            names && (
              <div key={names}>
                <dt>
                  {t(title)} <code class="url muted">{names}</code>
                </dt>
                <dd class="muted">{t(why)}</dd>
              </div>
            )
          );
        })}
      </dl>
    </Card>
  );
}

/** Opera keeps every extension off search engines' sites until the user allows it, and no API tells whether they have. */
const IS_OPERA = navigator.userAgent.includes(" OPR/");

const EXAMPLE = "https://shop.example/lamp?color=red&utm_source=news&fbclid=IwAR2xQ7k";

function WelcomePage(): JSX.Element {
  const { url, changes } = cleanerFor().clean(EXAMPLE);
  return (
    <main class="welcome stack">
      <Brand />
      <div>
        <h1>{t("optWelcomeTitle")}</h1>
        <p class="lead muted">{t("optWelcomeLead")}</p>
      </div>
      <AccessNotice />
      {IS_OPERA && <p class="notice warning">{t("optOperaSearchPages")}</p>}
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
      <MoveOverCard settings={currentSettings.value} />
      <div class="actions">
        <a class="button primary" href="index.html">
          {t("optWelcomeSettings")}
        </a>
      </div>
      <PermissionsCard />
    </main>
  );
}

await followSettings();
mount(<WelcomePage />);
