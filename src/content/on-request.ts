import { answer } from "../platform/messages.ts";
import type { Hyperlink, NoticeRequests, TabRequests } from "../platform/protocol/content.ts";
import { hyperlinkOf } from "./dom.ts";
import { showLabel } from "./label.ts";
import { showNotice } from "./notice.ts";
import { WRITING } from "./page-events.ts";
import { selectedContent } from "./selection.ts";
import { world } from "./world.ts";

// The background adds this script to a page when it has a notice or a label to show, or a menu item to serve.

/** A paused site has no script that saw the menu open, so there the link is found by its address. */
function menuLink(shown: string): Hyperlink | null {
  const menu = world.plainlinkMenu;
  if (menu?.link && menu.shown === shown) return menu.link;
  const anchor = [...document.links].find(({ href }) => href === shown);
  return anchor ? hyperlinkOf(anchor) : null;
}

/**
 * Tells whether the user may have copied something, which a late answer must not write over. We cannot read the
 * clipboard, so opening a menu or leaving the page counts too.
 */
function nextCopy(withinMs: number): Promise<boolean> {
  const signal = AbortSignal.timeout(withinMs);
  return new Promise((resolve) => {
    signal.onabort = () => resolve(false);
    const onSign = (): void => resolve(true);
    for (const type of ["copy", "cut", "contextmenu", WRITING])
      addEventListener(type, onSign, { capture: true, signal });
    addEventListener("blur", onSign, { signal });
    if (window === top) addEventListener("pagehide", onSign, { signal });
    // Only Chromium has this event, which also tells of other apps' copies.
    navigator.clipboard?.addEventListener("clipboardchange", onSign, { signal });
  });
}

/** A frame may be as small as its share button, so the top page shows the notices, unless a frame fills the screen. */
function showsNotices(): boolean {
  const { fullscreenElement } = document;
  return fullscreenElement ? !(fullscreenElement instanceof HTMLIFrameElement) : window === top;
}

if (world.plainlinkOnRequest !== true) {
  world.plainlinkOnRequest = true;
  answer<TabRequests>({
    menuLink: (_sender, shown) => menuLink(shown),
    selectedContent: () => selectedContent(world.plainlinkMenu?.target),
    showLabel: (_sender, url, lines) => showLabel(url, lines),
    nextCopy: (_sender, withinMs) => nextCopy(withinMs),
  });
  answer<NoticeRequests>({ showNotice: (_sender, notice) => showNotice(notice) }, showsNotices);
}
