import type { Browser } from "./browser.ts";
import { nativeApi } from "./native-api.ts";

const ALL_SITES = { origins: ["http://*/*", "https://*/*"] };

/** The user can withdraw this, and the browser then stops Plainlink's cleaning without a word. */
export function hasHostAccess(): Promise<boolean> {
  return nativeApi.permissions.contains(ALL_SITES);
}

/** Must be called straight from a click. */
export function requestHostAccess(): Promise<boolean> {
  return nativeApi.permissions.request(ALL_SITES);
}

/** Mozilla counts a link that an extension sends to any server, even the link's own, as browsing activity. */
const SENDING_A_LINK: Parameters<Browser["permissions"]["request"]>[0] = { data_collection: ["browsingActivity"] };

export async function hasConsent(): Promise<boolean> {
  return !IS_FIREFOX || nativeApi.permissions.contains(SENDING_A_LINK);
}

/**
 * Firefox prompts unless it has the consent already. It refuses to unless this is called before the first await of a
 * click's handler, in one of the extension's pages.
 */
export async function requestConsent(): Promise<boolean> {
  return !IS_FIREFOX || nativeApi.permissions.request(SENDING_A_LINK).catch(hasConsent);
}
