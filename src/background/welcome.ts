import { browser } from "../platform/browser.ts";
import { policyCopy, readStoredSettings } from "../platform/stored-settings.ts";
import { policyRead } from "./settings/policy.ts";

/** Chromium gives a new extension its policy up to 5 seconds late: https://github.com/w3c/webextensions/issues/547 */
const POLICY_DELAY_MS = IS_FIREFOX ? 0 : 10_000;

const isSkipped = async (): Promise<boolean> => (await readStoredSettings()).policy?.skipWelcome ?? false;

/** Someone who installs Plainlink gets the page at once, and a late policy closes it. An administrator's install waits. */
export async function openWelcomePage(): Promise<void> {
  const latePolicy = new Promise<void>((resolve) => {
    policyCopy.onChanged(resolve);
    setTimeout(resolve, POLICY_DELAY_MS);
  });
  const [{ installType }] = await Promise.all([browser.management.getSelf(), policyRead]);
  if (installType === "admin" || installType === "sideload") await latePolicy;
  if (await isSkipped()) return;
  const url = browser.runtime.getURL("src/options/welcome.html");
  const { id = -1 } = await browser.tabs.create({ url });
  await latePolicy;
  if (!(await isSkipped())) return;
  // The user may have closed the tab, or gone on to a site in it.
  const tab = await browser.tabs.get(id).catch(() => null);
  if (tab && !tab.url?.startsWith("http")) await browser.tabs.remove(id);
}
