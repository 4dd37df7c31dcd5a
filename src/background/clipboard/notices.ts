import { CATALOGUE } from "../../core/catalogue/index.ts";
import { type Change, likelyTargetOf, type ShortLinkMatch } from "../../core/engine/index.ts";
import type { Cleaner } from "../../core/settings/index.ts";
import { deletePairs, locate } from "../../core/url/index.ts";
import { t } from "../../platform/i18n.ts";
import { askFrame } from "../../platform/messages.ts";
import type { Copy, Formats, Hyperlink, Notice, NoticeButton } from "../../platform/protocol/content.ts";
import { describeRemovals, describeRequest, describeShortLink } from "../../platform/sentences.ts";
import { inject, ON_REQUEST } from "../content-scripts.ts";
import { flashOnToolbar } from "../toolbar.ts";
import type { CleanedCopy } from "./copy-text.ts";
import { labelActsForRecipient } from "./label.ts";

/** A notice replaces the one before it, even if that one is still on its way to the tab. */
let latest: { readonly tabId: number; readonly notice: Notice } | undefined;

export async function notify(tabId: number, notice: Notice, succeeded = true): Promise<void> {
  latest = { tabId, notice };
  // The top page declines while one of its frames fills the screen.
  for (const frames of [{ tabId, frameId: 0 }, { tabId }]) {
    await inject(frames, ON_REQUEST);
    if (latest.tabId === tabId && latest.notice !== notice) return;
    if (await askFrame(frames, "showNotice", notice)) return;
  }
  await flashOnToolbar(tabId, succeeded, [notice.text, notice.link].join(" ").trim());
}

export const offerOriginal = (original: string): NoticeButton[] =>
  original ? [{ label: t("noticeCopyOriginal"), action: "copyOriginal", value: original }] : [];

/** An opaque link shows what it does only in its label. */
export function shortLinkOf(cleaner: Cleaner, { url, label }: Hyperlink): ShortLinkMatch | null {
  const match = cleaner.shortLink(url);
  return match && labelActsForRecipient(label) ? { ...match, refusal: "optOut" } : match;
}

function shortLinkNotice(cleaner: Cleaner, link: Hyperlink): Notice | null {
  const match = shortLinkOf(cleaner, link);
  if (!match) return null;
  const text = describeShortLink(match);
  if (match.refusal) return { text, footnote: describeRequest(match) };
  const label = t("findWhereItGoes");
  const footnote = t("noticeFootnote", label, describeRequest(match));
  return { text, footnote, buttons: [{ label, action: "copyDestination", value: link }] };
}

function likelyTargetNotice(cleaner: Cleaner, { url }: Hyperlink): Notice | null {
  const target = likelyTargetOf(cleaner, url);
  if (!target) return null;
  return {
    text: t("noticeLikelyTarget", locate(target)?.host ?? ""),
    buttons: [{ label: t("copyOfferedLink"), action: "copyAsIs", value: target }],
  };
}

/** What to say about the first of these links that hides its target, or seems to. Null if none does. */
export function hiddenTargetNotice(cleaner: Cleaner, links: readonly Hyperlink[]): Notice | null {
  for (const link of links) {
    const notice = shortLinkNotice(cleaner, link) ?? likelyTargetNotice(cleaner, link);
    // The button would put one destination in the place of all the links.
    if (notice) return links.length > 1 ? { text: notice.text } : notice;
  }
  return null;
}

export function joined(...parts: readonly (Notice | null)[]): Notice {
  const notices = parts.filter((part) => part !== null);
  return {
    ...Object.assign({}, ...notices),
    text: notices
      .map(({ text }) => text)
      .join(" ")
      .trim(),
    buttons: notices.flatMap(({ buttons = [] }) => buttons),
  };
}

/** Null if nothing was removed and no link hides its target. */
export function noticeOfCopy(cleaner: Cleaner, { formats, method }: Copy, cleaned: CleanedCopy): Notice | null {
  const { "text/plain": plain = "", "text/uri-list": url = "" } = formats;
  const links = [...cleaned.links.values()].map((result) => ({ url: result.url.trim(), label: plain }));
  const hidden = hiddenTargetNotice(cleaner, links);
  if (cleaned.changes.length === 0) return hidden;
  const removed = describeRemovals(cleaned.changes);
  const isCleanLink = method === "copy" && !hidden && !/\S\s+\S/.test(plain);
  const text = isCleanLink ? t("noticeCopied", removed) : t(`noticeRemoved_${method}`, removed);
  return joined({ text, buttons: offerOriginal(plain.includes(url) ? plain : `${plain} ${url}`.trim()) }, hidden);
}

/** The user had gone on before the link was clean, so it was left as it was. */
export function noticeOfDelay(changed: Formats): Notice {
  const value = changed["text/plain"] ?? changed["text/uri-list"];
  return { text: t("noticeTooLate"), buttons: value ? [{ label: t("copyCleanLink"), action: "copyAsIs", value }] : [] };
}

/** A recipient id, a mail wrapper like Safe Links, or anything with an email address in it. */
function isPersonal({ settings }: Cleaner, { rule: name, text }: Change): boolean {
  const rule = [...settings.ownRules, ...CATALOGUE].find((each) => each.name === name);
  const kind = rule && "kind" in rule && rule.kind;
  return kind === "recipient" || kind === "mail" || /\w(?:@|%40)[\w-]+\.\w/.test(text);
}

/**
 * The browser does not say which of its items is chosen, and most menus end in no copy at all. So there is a notice only
 * if "Copy link address" would give away who received or shared the link.
 */
export function noticeOfMenu(cleaner: Cleaner, link: Hyperlink): Notice | null {
  const { changes, url } = cleaner.cleanAutomatically(link.url, "copy");
  if (changes.some((change) => isPersonal(cleaner, change))) {
    const button = { label: t("copyCleanLink"), action: "copyCleanLink", value: link } as const;
    return { text: t("noticeMenuKeeps", describeRemovals(changes)), buttons: [button] };
  }
  return cleaner.shortLink(url)?.hides === "sharer" ? shortLinkNotice(cleaner, { ...link, url }) : null;
}

/** The shortest link keeps its suspects, and the user can have it without them. Null if it has none. */
export function suspectsNotice(cleaner: Cleaner, links: readonly string[]): Notice | null {
  const suspects = links.map((url) => cleaner.suspects(url));
  if (suspects.flat().length === 0) return null;
  const names = describeRemovals(suspects.flat());
  const value = links.map((url, index) => deletePairs(url, suspects[index] ?? [])).join("\n");
  return {
    text: "",
    footnote: t("noticeSuspects", names),
    buttons: [{ label: t("noticeCopyWithout", names), action: "copyAsIs", value }],
  };
}
