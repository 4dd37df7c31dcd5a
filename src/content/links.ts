import { withoutFragment } from "../core/url/index.ts";
import { ask } from "../platform/messages.ts";
import type { CleanLink } from "../platform/protocol/content.ts";
import { jumpAfterTidying } from "./address.ts";
import { askAboutLinks, cleanLinkOf, isOn } from "./answers.ts";
import { type Anchor, anchorOf, hyperlinkOf } from "./dom.ts";
import { afterDefaultAction, afterPageListeners } from "./events.ts";
import { noteRest } from "./rest.ts";
import { world } from "./world.ts";

const MIDDLE_BUTTON = 1;
const MAX_OBSERVED_LINKS = 1000;
const MAX_VISIBLE_LINKS = 200;
const MAX_VISIBLE_URL_LENGTH = 4000;
const RESCAN_MS = 500;

/** The address that a link had when the user turned to it, before the page's own listeners ran. */
let pointedAt: { readonly anchor: Anchor; readonly url: string } | undefined;
let scannedAt = Number.NEGATIVE_INFINITY;
let observer: IntersectionObserver | undefined;

/** A tap or a menu can come in the instant that the pointer arrives, so this asks about the links in view. */
export function askAboutVisibleLinks(): void {
  scannedAt = performance.now();
  const anchors = [...document.querySelectorAll<Anchor>('a[href*="?"], a[ping]')]
    .filter(({ href }) => href.length <= MAX_VISIBLE_URL_LENGTH && cleanLinkOf(href) === undefined)
    .slice(0, MAX_OBSERVED_LINKS);
  observer?.disconnect();
  if (anchors.length === 0) return;
  // An observer, unlike getBoundingClientRect, forces no layout, and waits until the tab is shown.
  observer = new IntersectionObserver((entries, own) => {
    const urls = entries.flatMap(({ isIntersecting, target }) => (isIntersecting ? (target as Anchor).href : []));
    // Keep watching until a link is in view. A frame gets no scroll event when the page around it scrolls.
    if (urls.length === 0) return;
    own.disconnect();
    void askAboutLinks(urls.slice(0, MAX_VISIBLE_LINKS));
  });
  for (const anchor of anchors) observer.observe(anchor);
}

/** An app adds links long after its page has loaded. */
export function askAboutNewLinks(): void {
  if (performance.now() - scannedAt > RESCAN_MS) askAboutVisibleLinks();
}

/** The pointer or the focus has come to a link, or a button has gone down on it. */
export function onLinkApproach(event: Event): void {
  const anchor = anchorOf(event);
  if (!anchor) return;
  if (pointedAt?.anchor !== anchor || event.type !== "focusin") pointedAt = { anchor, url: anchor.href };
  void askAboutLinks([anchor.href]);
  noteRest(anchor, event);
  // The page's own listeners may swap the address.
  afterDefaultAction(() => askAboutLinks([anchor.href]));
}

/**
 * Changes an attribute just for the browser's default action, so that the page finds its link as it left it.
 * Gives a function that changes it back sooner.
 */
export function setTemporarily(anchor: Anchor, name: "href" | "ping", value: string): () => void {
  let original = anchor.getAttribute(name);
  function undo(): void {
    if (original && anchor.getAttribute(name) === value) anchor.setAttribute(name, original);
    original = null;
  }
  if (original) anchor.setAttribute(name, value);
  afterDefaultAction(undo);
  return undo;
}

/** The background is told, so that the page which the link opens can explain the change. */
function swapLink(anchor: Anchor, cleaned: string): void {
  void ask("linkFollowed", anchor.href);
  setTemporarily(anchor, "href", cleaned);
}

/** `_self`, `_blank`, or the name of the frame in which a click opens the link. */
function targetOf({ button, altKey, ctrlKey, metaKey, shiftKey }: MouseEvent, anchor: Anchor): string {
  if (button === MIDDLE_BUTTON || altKey || ctrlKey || metaKey || shiftKey || anchor.hasAttribute("download"))
    return "_blank";
  const target = anchor.target || document.querySelector<HTMLBaseElement>("base[target]")?.target || "_self";
  return window === top && /^_(?:top|parent)$/.test(target) ? "_self" : target;
}

/** Whether the browser may scroll to the link's fragment, and send no request. Another frame's address is unknown. */
function mayJump(url: string, target: string): boolean {
  if (!url.includes("#") || target === "_blank") return false;
  return target !== "_self" || withoutFragment(url) === withoutFragment(location.href);
}

/** Without an answer the link stays as it is, and its request is cleaned like any other. */
function cleanForClick(anchor: Anchor, target: string): void {
  const url = anchor.href;
  const jump = target === "_self" && jumpAfterTidying(url);
  if (jump) {
    setTemporarily(anchor, "href", jump);
    return;
  }
  const cleaned = isOn("navigation") && cleanLinkOf(url)?.navigate;
  // A fragment is never sent, so there is nothing to gain from cleaning that alone.
  if (!cleaned || withoutFragment(cleaned) === withoutFragment(url)) return;
  // A jump must not become a request, nor the other way round: on `/list`, `/list?utm_source=x#new` loads the page.
  if (!mayJump(url, target) && !mayJump(cleaned, target)) swapLink(anchor, cleaned);
}

export function onLinkClick(event: MouseEvent): void {
  const anchor = event.button <= MIDDLE_BUTTON ? anchorOf(event) : undefined;
  if (!anchor) return;
  // Chromium's rules cannot tell a link's ping from any other beacon.
  const blockPing = (): void => {
    if (!IS_FIREFOX && anchor.ping && isOn("pings") !== false) setTemporarily(anchor, "ping", "");
  };
  blockPing();
  afterPageListeners(event, () => {
    blockPing();
    // An app that handles the click itself must see its link unchanged. A script's click is left to the background, which
    // can tell when a page keeps putting a parameter back.
    if (event.defaultPrevented || !event.isTrusted || anchor.isContentEditable) return;
    cleanForClick(anchor, targetOf(event, anchor));
  });
}

/**
 * The link as it is, if it stays so or no answer is in. Google swaps a result's link for `/url?q=…` when the button goes
 * down, too late for us to ask about it. Then we use the answer for the address that the link had a moment before.
 */
export function cleanAddressOf(anchor: Anchor, context: keyof CleanLink): string {
  const url = anchor.href;
  const cleaned = cleanLinkOf(url);
  if (cleaned || pointedAt?.anchor !== anchor) return cleaned?.[context] ?? url;
  const earlier = pointedAt.url;
  const isWrapped = url.includes(encodeURIComponent(earlier)) || url.includes(earlier, 1);
  const answer = isWrapped && cleanLinkOf(earlier);
  return answer ? (answer[context] ?? earlier) : url;
}

/** The browser's own "Copy link address" fires no event, so the link is clean while the menu is made. */
export function onLinkMenu(event: MouseEvent): void {
  const [target] = event.composedPath();
  world.plainlinkMenu = { target };
  const anchor = anchorOf(event);
  if (!anchor) return;
  afterPageListeners(event, () => {
    const link = hyperlinkOf(anchor);
    const cleans = !event.defaultPrevented && !anchor.isContentEditable && isOn("copies") !== false;
    const shown = cleans ? cleanAddressOf(anchor, "navigate") : link.url;
    if (shown !== link.url) swapLink(anchor, shown);
    world.plainlinkMenu = { target, link, shown: anchor.href };
    if (cleans) void ask("menuOpened", { ...link, url: shown });
  });
}

/** A picture would reload if its address were swapped, so "Copy image address" can only get the notice. */
export function onImageMenu(event: MouseEvent): void {
  const [image] = event.composedPath();
  if (!(image instanceof HTMLImageElement) || !/^https?:/.test(image.currentSrc) || anchorOf(event)) return;
  afterPageListeners(event, () => {
    if (!event.defaultPrevented) void ask("menuOpened", { url: image.currentSrc, label: "" });
  });
}
