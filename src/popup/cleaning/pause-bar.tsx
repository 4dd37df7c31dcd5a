import type { JSX } from "preact";
import { isOnAnySite } from "../../core/engine/index.ts";
import { isActiveOn, type Settings, type SettingsEdit } from "../../core/settings/index.ts";
import { type MessageKey, t } from "../../platform/i18n.ts";
import { useHostAccess } from "../../ui/use-host-access.ts";
import { useSession } from "../session.ts";
import { siteOf } from "./site.ts";

interface Offer {
  readonly label: MessageKey;
  readonly edits: readonly SettingsEdit[];
  readonly confirmation: string;
}

interface State {
  readonly status: MessageKey;
  readonly offers: readonly Offer[];
}

function everywhere(on: boolean): Offer {
  return {
    label: on ? "popPauseEverywhere" : "popResume",
    edits: [{ type: "mode", name: "pausedEverywhere", on }],
    confirmation: t(on ? "popPausedEverywhere" : "popResumed"),
  };
}

/** Whether Plainlink cleans at a URL, and what the user can do about it. */
function pauseState(settings: Settings, url: string | null): State {
  if (settings.pausedEverywhere) return { status: "popPausedEverywhere", offers: [everywhere(false)] };
  const running = settings.switches.navigation ? "popCleaningOn" : "popNavigationOff";
  const site = url === null ? null : siteOf(url);
  if (url === null || site === null) return { status: running, offers: [everywhere(true)] };

  const host = new URL(url).hostname.replace(/\.$/, "");
  const offer = (label: MessageKey, confirmation: string, edits: SettingsEdit[]): Offer[] => [
    { label, confirmation, edits },
    everywhere(true),
  ];
  const member = (of: "pausedSites" | "listedSites", value: string, present: boolean): SettingsEdit => ({
    type: "member",
    of,
    value,
    present,
  });
  // The pause may have been set on a parent domain.
  const lifted = settings.pausedSites
    .filter((paused) => isOnAnySite(host, [paused]))
    .map((paused) => member("pausedSites", paused, false));
  if (lifted.length > 0) return { status: "popPausedHere", offers: offer("popResume", t("popResumed"), lifted) };
  if (!isActiveOn(settings, host)) {
    return {
      status: "popNotListed",
      offers: offer("popListSite", t("popResumed"), [member("listedSites", site, true)]),
    };
  }
  return {
    status: running,
    offers: offer("popPauseHere", t("popPausedOn", site), [member("pausedSites", site, true)]),
  };
}

interface Props {
  /** Null without a tab. */
  readonly url: string | null;
  readonly settings: Settings;
}

export function PauseBar({ url, settings }: Props): JSX.Element {
  const { save } = useSession().status;
  const [hasAccess, requestAccess] = useHostAccess();
  if (!hasAccess) {
    return (
      <div class="pause-bar no-access">
        <p role="alert">{t("popNoAccess")}</p>
        <button type="button" class="primary" onClick={requestAccess}>
          {t("uiGrantAccess")}
        </button>
      </div>
    );
  }
  const { status, offers } = pauseState(settings, url);
  return (
    <div class={status === "popCleaningOn" ? "pause-bar" : "pause-bar paused"}>
      <p>{t(status)}</p>
      {/* Keyed from the end, so that a pressed button keeps the focus when its label changes. */}
      {offers.map(({ label, edits, confirmation }, index) => (
        <button key={offers.length - index} type="button" class="quiet" onClick={() => save(edits, confirmation)}>
          {t(label)}
        </button>
      ))}
    </div>
  );
}
