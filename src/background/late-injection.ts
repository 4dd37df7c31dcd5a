import { browser } from "../platform/browser.ts";
import { askFrame } from "../platform/messages.ts";

/**
 * Chromium runs no content script in a page that loaded before the extension did: the tabs that are open at an
 * install or update, and often the first page at start-up.
 */
export async function ensureContentScripts(tabId: number): Promise<void> {
  if (IS_FIREFOX || (await askFrame({ tabId, frameId: 0 }, "isPresent"))) return;
  for (const { js: files, world } of browser.runtime.getManifest().content_scripts ?? []) {
    // Fails on pages that extensions may not touch.
    await browser.scripting.executeScript({ target: { tabId, allFrames: true }, files, world }).catch(() => {});
  }
}
