import { type Browser, browser } from "./browser.ts";

/** Mozilla counts a link that an extension sends to any server, even the link's own, as browsing activity. */
const SENDING_A_LINK: Parameters<Browser["permissions"]["request"]>[0] = { data_collection: ["browsingActivity"] };

export async function hasConsent(): Promise<boolean> {
  return !IS_FIREFOX || browser.permissions.contains(SENDING_A_LINK);
}

/**
 * Firefox prompts unless it has the consent already. It refuses to unless this is called before the first await of a
 * click's handler, in one of the extension's pages.
 */
export async function requestConsent(): Promise<boolean> {
  return !IS_FIREFOX || browser.permissions.request(SENDING_A_LINK).catch(hasConsent);
}
