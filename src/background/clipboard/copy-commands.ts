import { parseUrl } from "../../core/url/index.ts";
import { browser } from "../../platform/browser.ts";
import { writeClipboard } from "../../platform/clipboard.ts";
import { t } from "../../platform/i18n.ts";
import { askFrame } from "../../platform/messages.ts";
import type { Formats, Hyperlink, Notice } from "../../platform/protocol/content.ts";
import { describeFailure, describeRemovals, describeRequest } from "../../platform/sentences.ts";
import { recordActivity } from "../activity.ts";
import { inject, ON_REQUEST } from "../content-scripts.ts";
import { currentCleaner } from "../settings/store.ts";
import { RESOLVE_TIMEOUT_MS, resolveShortLink } from "../short-links/index.ts";
import { hiddenTargetNotice, joined, notify, offerOriginal, shortLinkOf, suspectsNotice } from "./notices.ts";

// What the user asks for by a menu item, the shortcut or a notice's button. No pause stops these.

/** Counts our own writes, in any tab. */
let writes = 0;

/** Tells whether the browser took the text. `marks` are further formats to go with it. */
export async function copyText(tabId: number, text: string, notice: Notice, marks: Formats = {}): Promise<boolean> {
  writes++;
  const isCopied = await writeClipboard({ "text/plain": text, ...marks });
  await notify(tabId, isCopied ? notice : { text: t("noticeCopyRefused") }, isCopied);
  return isCopied;
}

/** Copies the links clean, one to a line, and says what became of them. */
export async function copyLinks(
  tabId: number,
  links: readonly Hyperlink[],
  context: "copy" | "shortest",
): Promise<void> {
  if (links.length === 0) return notify(tabId, { text: t("noticeNoLink") }, false);
  const cleaner = await currentCleaner();
  const results = links.map(({ url, label }) => ({ original: url, label, ...cleaner.clean(url, context) }));
  const text = results.map(({ url }) => url).join("\n");
  const changes = results.flatMap((result) => result.changes);
  const hidden = hiddenTargetNotice(
    cleaner,
    results.map(({ url, label }) => ({ url, label })),
  );
  const removed = describeRemovals(changes);
  const isChanged = changes.length > 0;
  const sentence = (): string => {
    if (hidden) return isChanged ? t("noticeRemoved_copy", removed) : t("noticeCopiedAsIs");
    if (context === "shortest") return t(isChanged ? "noticeShortest" : "noticeAlreadyShortest");
    return isChanged ? t("noticeCopied", removed) : t("noticeAlreadyClean");
  };
  const notice: Notice = {
    text: sentence(),
    link: context === "shortest" ? text : undefined,
    buttons: isChanged ? offerOriginal(links.map(({ url }) => url).join("\n")) : [],
  };
  const suspects =
    context === "shortest"
      ? suspectsNotice(
          cleaner,
          results.map(({ url }) => url),
        )
      : null;
  if (!(await copyText(tabId, text, joined(notice, suspects, hidden)))) return;
  for (const result of results) await recordActivity(tabId, "copy", result.original, result);
}

/** Gives a function that tells whether the user may have copied something since this call. */
function watchForCopies(tabId: number): () => boolean {
  const writesBefore = writes;
  let hasCopied = false;
  void inject({ tabId }, ON_REQUEST).then(async () => {
    hasCopied = (await askFrame({ tabId }, "nextCopy", 2 * RESOLVE_TIMEOUT_MS)) === true;
  });
  return () => hasCopied || writes !== writesBefore;
}

/** Asks a short link's host where it goes, and copies that. After a failure the clipboard stays as it was. */
export async function copyDestination(tabId: number, link: Hyperlink): Promise<void> {
  const cleaner = await currentCleaner();
  const match = shortLinkOf(cleaner, { ...link, url: cleaner.clean(link.url).url });
  if (match?.refusal) return notify(tabId, { text: describeRequest(match) }, false);
  const hasCopiedSince = watchForCopies(tabId);
  if (match) await notify(tabId, { text: t("noticeAsking", match.host) });
  const resolution = await resolveShortLink(link.url);
  if (resolution.ok && hasCopiedSince()) {
    const button = { label: t("noticeCopy"), action: "copyAsIs", value: resolution.url } as const;
    return notify(tabId, { text: t("noticeGoesTo"), link: resolution.url, buttons: [button], waitsForUser: true });
  }
  if (resolution.ok) {
    const { changes } = cleaner.clean(resolution.target);
    const footnote = changes.length > 0 ? t("noticeTargetLost", describeRemovals(changes)) : undefined;
    const notice = { text: t("noticeDestination"), link: resolution.url, footnote, buttons: offerOriginal(link.url) };
    await copyText(tabId, resolution.url, notice);
    return;
  }
  const reached = resolution.hops.length > 1 && resolution.hops.map((hop) => parseUrl(hop)?.hostname).join(" → ");
  await notify(
    tabId,
    { text: describeFailure(resolution), ...(reached && { footnote: t("shortLinkReached", reached) }) },
    false,
  );
  // The inspector says why Firefox will ask for consent, and has the button that makes it ask.
  if (resolution.cause === "notAllowed") await inspect(tabId, link.url);
}

export async function inspect(tabId: number, text: string): Promise<void> {
  const url = browser.runtime.getURL(`src/popup/index.html?${new URLSearchParams({ url: text })}`);
  const tab = await browser.tabs.get(tabId).catch(() => null);
  await browser.tabs.create({ url, ...(tab && { index: tab.index + 1 }) });
}
