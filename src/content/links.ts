import { describeRemovals } from "../platform/describe-removals.ts";
import { t } from "../platform/i18n.ts";
import { ask } from "../platform/messages.ts";
import { afterDefaultAction, afterPageListeners } from "./events.ts";
import { announce } from "./notice.ts";
import { cleanLink, isOn } from "./page-settings.ts";
import { deepest } from "./shadow.ts";

type Anchor = HTMLAnchorElement | HTMLAreaElement;

const MIDDLE_BUTTON = 1;

let menuLink: { readonly original: string; readonly shown: string } | undefined;

const isAnchor = (node: unknown): node is Anchor =>
  node instanceof HTMLAnchorElement || node instanceof HTMLAreaElement;

function anchorOf(event: MouseEvent): Anchor | undefined {
  const path = event.composedPath();
  // The path stops at a closed shadow root. A click from the keyboard has no place.
  const step = (root: ShadowRoot): Element | null =>
    event.type === "click" && event.detail === 0
      ? root.activeElement
      : root.elementFromPoint(event.clientX, event.clientY);
  const target = path[0] instanceof Element ? deepest(path[0], step) : null;
  return [target?.closest("a, area"), ...path].find(isAnchor);
}

/** Changes an attribute just for the browser's default action, so that the page finds its link as it left it. */
function lend(anchor: Anchor, name: "href" | "ping", value: string): void {
  const original = anchor.getAttribute(name);
  if (!original) return;
  anchor.setAttribute(name, value);
  afterDefaultAction(() => {
    if (anchor.getAttribute(name) === value) anchor.setAttribute(name, original);
  });
}

function cleanFollowedLink(event: MouseEvent, anchor: Anchor): void {
  // A page that routes the click itself gets its own link. A script's click could be part of a loop.
  if (event.defaultPrevented || !event.isTrusted || anchor.isContentEditable || !isOn("navigation")) return;
  const original = anchor.href;
  // A jump within the page must not become a reload.
  if (original.includes("#") && original.split("#")[0] === location.href.split("#")[0]) return;
  const result = cleanLink(original, "navigate");
  // A fragment is never sent, and an emptied one could turn the link into such a jump.
  if (!result || result.changes.every((change) => change.kind === "fragment")) return;
  lend(anchor, "href", result.url);
  void ask("linkFollowed", original);
}

export function onLinkClick(event: MouseEvent): void {
  const anchor = event.button <= MIDDLE_BUTTON ? anchorOf(event) : undefined;
  if (!anchor) return;
  // Chromium's rules cannot tell a link's ping from any other beacon.
  const blockPing = (): void => {
    if (!IS_FIREFOX && isOn("pings")) lend(anchor, "ping", "");
  };
  blockPing();
  afterPageListeners(event, () => {
    blockPing();
    cleanFollowedLink(event, anchor);
  });
}

/** The browser's own "Copy link address" fires no event, so the link is clean while the menu is made. */
export function onLinkMenu(event: MouseEvent): void {
  menuLink = undefined;
  const anchor = event.isTrusted && isOn("copies") ? anchorOf(event) : undefined;
  if (!anchor || anchor.isContentEditable) return;
  afterPageListeners(event, () => {
    const original = anchor.href;
    // The same menu opens links, so what a navigation needs must stay.
    const result = event.defaultPrevented ? null : cleanLink(original, "navigate");
    if (!result) return;
    lend(anchor, "href", result.url);
    menuLink = { original, shown: anchor.href };
    announce(t("noticeMenuLink", describeRemovals(result.changes)), original);
  });
}

export function originalOfMenuLink(shown: string): string {
  return menuLink?.shown === shown ? menuLink.original : shown;
}
