import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DEFAULT_SETTINGS, type Settings, type Switches } from "../../core/settings/index.ts";
import { type MessageKey, t } from "../../platform/i18n.ts";
import { Card } from "../../ui/cards/card.tsx";
import { Switch } from "../../ui/controls/switch.tsx";
import { SiteList } from "./site-list.tsx";
import { SWITCHES } from "./switches.ts";
import { SyncProblems } from "./sync-problems.tsx";

type Name = keyof Switches;

const COMMON: readonly Name[] = ["navigation", "wrappers", "copies", "pastes"];
const RARE = (Object.keys(SWITCHES) as Name[]).filter((name) => !COMMON.includes(name) && name !== "sync");

function SwitchRows({
  names,
  switches,
}: {
  readonly names: readonly Name[];
  readonly switches: Switches;
}): JSX.Element {
  return (
    <>
      {names.map((name) => {
        const { label, about, needs = [] } = SWITCHES[name];
        const missing = needs.find((other) => !switches[other]);
        return (
          <Switch
            key={name}
            name={name}
            label={t(label)}
            on={switches[name]}
            editFor={(on) => ({ type: "switch", name, on })}
          >
            {t(about)}
            {missing && <p class="unmet">{t("optNeedsSwitch", t(SWITCHES[missing].label))}</p>}
          </Switch>
        );
      })}
    </>
  );
}

export function SettingsSection({ settings }: { readonly settings: Settings }): JSX.Element {
  const { switches, onlyListedSites, listedSites, pausedSites } = settings;
  // The advanced switches start unfolded if one was changed, so that the user can see why Plainlink acts as it does.
  const [startsOpen] = useState(
    onlyListedSites || RARE.some((name) => switches[name] !== DEFAULT_SETTINGS.switches[name]),
  );
  const mode = (name: "pausedEverywhere" | "onlyListedSites", label: MessageKey, about: MessageKey): JSX.Element => (
    <Switch name={name} label={t(label)} on={settings[name]} editFor={(on) => ({ type: "mode", name, on })}>
      {t(about)}
    </Switch>
  );
  return (
    <>
      {settings.pausedEverywhere && <p class="notice warning">{t("optPausedNotice")}</p>}
      <Card title={t("optCleaning")} hint={t("optCleaningHint")}>
        <div class="rows">
          <SwitchRows names={COMMON} switches={switches} />
        </div>
      </Card>
      <Card title={t("optPausedSites")} hint={t("optPausedSitesHint")}>
        <SiteList of="pausedSites" sites={pausedSites} label={t("optSiteToPause")} empty={t("optNoPausedSites")} />
        <div class="rows">{mode("pausedEverywhere", "optPauseAll", "optPauseAllAbout")}</div>
      </Card>
      <Card title={t("optOtherMachines")}>
        <div class="rows">
          <SwitchRows names={["sync"]} switches={switches} />
        </div>
        <SyncProblems />
      </Card>
      <details class="card more-settings" open={startsOpen}>
        <summary>
          <h2>{t("optMoreSettings")}</h2>
        </summary>
        <div class="stack">
          <div class="rows">
            <SwitchRows names={RARE} switches={switches} />
            {mode("onlyListedSites", "optOnlyListed", "optOnlyListedAbout")}
          </div>
          {onlyListedSites && (
            <SiteList of="listedSites" sites={listedSites} label={t("optSiteToClean")} empty={t("optNoListedSites")} />
          )}
        </div>
      </details>
    </>
  );
}
