import type { JSX } from "preact";
import { isOnAnySite } from "../core/engine/index.ts";
import { isActiveOn, type Settings, type SettingsEdit } from "../core/settings/index.ts";
import { type MessageKey, t } from "../platform/i18n.ts";
import { LockedNote } from "../ui/controls/locked.tsx";
import { formatSite } from "../ui/format.ts";
import { siteOf } from "../ui/inspector/cleaning/site.ts";
import { cleaner, save } from "../ui/inspector/findings.ts";
import { entry } from "../ui/inspector/store.ts";
import { areLocked } from "../ui/settings.ts";
import { useHostAccess } from "../ui/use-host-access.ts";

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
    offers: offer("popPauseHere", t("popPausedOn", formatSite(site)), [member("pausedSites", site, true)]),
  };
}

export function PauseBar(): JSX.Element {
  const { source, showsDetails } = entry.value;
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
  const { status, offers: all } = pauseState(cleaner.value.settings, source.fromTab ? source.url : null);
  // Beside a site's own button, "Pause everywhere" waits for the details.
  const wanted = showsDetails ? all : all.slice(0, 1);
  const offers = wanted.filter(({ edits }) => !areLocked(edits));
  return (
    <div class={status === "popCleaningOn" ? "pause-bar" : "pause-bar paused"}>
      <p>{t(status)}</p>
      {/* Keyed by what it pauses, so that a pressed button keeps the focus when its label changes. */}
      {offers.map(({ label, edits, confirmation }) => (
        <button key={edits[0]?.type} type="button" class="quiet" onClick={() => save(edits, confirmation)}>
          {t(label)}
        </button>
      ))}
      {offers.length < wanted.length && <LockedNote />}
    </div>
  );
}
