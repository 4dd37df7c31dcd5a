import { browser } from "./browser.ts";

const ALL_SITES = { origins: ["http://*/*", "https://*/*"] };

/** The user can withdraw this, and the browser then stops Plainlink's cleaning without a word. */
export function hasHostAccess(): Promise<boolean> {
  return browser.permissions.contains(ALL_SITES);
}

/** Must be called straight from a click. */
export function requestHostAccess(): Promise<boolean> {
  return browser.permissions.request(ALL_SITES);
}
