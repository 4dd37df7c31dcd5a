import { inspect, sameSite } from "../core/inspect/index.ts";
import { type Cleaner, isActiveOn } from "../core/settings/index.ts";
import { locate } from "../core/url/index.ts";
import { browser } from "../platform/browser.ts";
import { t } from "../platform/i18n.ts";
import { answer, askFrame, type Sender, tabOf } from "../platform/messages.ts";
import {
  type CleanLink,
  type ContentRequests,
  type Copy,
  type Features,
  type Formats,
  type Hyperlink,
  ORIGINAL_MARK,
} from "../platform/protocol/content.ts";
import { recordActivity } from "./activity.ts";
import { copyDestination, copyLinks, copyText } from "./clipboard/copy-commands.ts";
import { cleanCopy } from "./clipboard/copy-text.ts";
import { noticeOfCopy, noticeOfDelay, noticeOfMenu, notify } from "./clipboard/notices.ts";
import { inject, ON_REQUEST } from "./content-scripts.ts";
import { labelOf } from "./link-label.ts";
import { currentCleaner, onSettingsApplied } from "./settings/store.ts";

/** The frame's host and its page's: a pause covers a site's frames too. */
function hostsOf(sender: Sender): string[] {
  const { url, origin, tab } = sender as Sender & { readonly origin?: string };
  return [url, origin, tab?.url].flatMap((address) => locate(address ?? "")?.host ?? []);
}

function featuresOf({ settings }: Cleaner, sender: Sender): Features {
  const hosts = hostsOf(sender);
  const isActive = hosts.length > 0 && hosts.every((host) => isActiveOn(settings, host));
  const isOn = (feature: keyof Features): boolean => isActive && settings.switches[feature];
  return {
    navigation: isOn("navigation"),
    copies: isOn("copies"),
    pings: isOn("pings"),
    pastes: isOn("pastes"),
    labels: isOn("labels"),
  };
}

/** Chromium's worker cannot load a module later. */
const loadSuffixList = async (): Promise<typeof import("./suffix-list.ts")> =>
  IS_FIREFOX ? import("./suffix-list.ts") : { inspect, sameSite };

async function leadsToOwnSite(sender: Sender, url: string): Promise<boolean> {
  const suffixList = await loadSuffixList();
  return hostsOf(sender).some((host) => suffixList.sameSite(`https://${host}/`, url));
}

async function cleanLink(sender: Sender, url: string): Promise<CleanLink> {
  const cleaner = await currentCleaner();
  const { url: opened, changes } = cleaner.cleanAutomatically(url, "navigate");
  // A direct link to the page's own site would send the SameSite=Strict cookies that a redirect withholds.
  const stays = changes.length === 0 || (changes[0]?.kind === "wrapper" && (await leadsToOwnSite(sender, opened)));
  const copied = cleaner.cleanAutomatically(url, "copy").url;
  return { navigate: stays ? null : opened, copy: copied === url ? null : copied };
}

async function onLinkRestedOn(sender: Sender, url: string, claims: readonly string[]): Promise<void> {
  const cleaner = await currentCleaner();
  if (!featuresOf(cleaner, sender).labels) return;
  const lines = labelOf(cleaner, (await loadSuffixList()).inspect, url, claims);
  if (lines.length === 0) return;
  const frame = { tabId: tabOf(sender), frameId: sender.frameId };
  await inject(frame, ON_REQUEST);
  await askFrame(frame, "showLabel", url, lines);
}

async function answerCopy(sender: Sender, copy: Copy): Promise<Formats | null> {
  const cleaner = await currentCleaner();
  if (!featuresOf(cleaner, sender)[copy.method === "paste" ? "pastes" : "copies"]) return null;
  const cleaned = cleanCopy(copy, (url) => cleaner.cleanAutomatically(url, "copy"));
  const notice = cleaned && noticeOfCopy(cleaner, copy, cleaned);
  if (!cleaned || !notice) return null;
  for (const [link, result] of cleaned.links) void recordActivity(tabOf(sender), "copy", link, result);
  void notify(tabOf(sender), notice);
  return Object.keys(cleaned.changed).length > 0 ? cleaned.changed : null;
}

async function onMenuOpened(sender: Sender, link: Hyperlink): Promise<void> {
  const cleaner = await currentCleaner();
  const notice = featuresOf(cleaner, sender).copies && noticeOfMenu(cleaner, link);
  if (notice) await notify(tabOf(sender), notice);
}

async function tellOpenPages(): Promise<void> {
  for (const { id } of await browser.tabs.query({ discarded: false }))
    if (id !== undefined) void askFrame({ tabId: id }, "settingsChanged");
}

export function answerContentRequests(): void {
  answer<ContentRequests>({
    features: async (sender) => featuresOf(await currentCleaner(), sender),
    cleanLinks: (sender, urls) => Promise.all(urls.map((url) => cleanLink(sender, url))),
    linkRestedOn: onLinkRestedOn,
    cleanCopy: answerCopy,
    menuOpened: onMenuOpened,
    answeredTooLate: (sender, changed) => notify(tabOf(sender), noticeOfDelay(changed), false),
    copyAsIs: async (sender, text) => void (await copyText(tabOf(sender), text, { text: t("noticeCopiedAsIs") })),
    copyOriginal: async (sender, text) =>
      void (await copyText(tabOf(sender), text, { text: t("noticeOriginalCopied") }, { [ORIGINAL_MARK]: "1" })),
    copyCleanLink: (sender, link) => copyLinks(tabOf(sender), [link], "copy"),
    copyDestination: (sender, link) => copyDestination(tabOf(sender), link),
  });
  onSettingsApplied(tellOpenPages);
}
