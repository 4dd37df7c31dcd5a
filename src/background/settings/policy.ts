import { browser } from "../../platform/browser.ts";
import { createSerial } from "../../platform/serial.ts";
import { policyCopy } from "../../platform/stored-settings.ts";

const serial = createSerial();

function copyPolicy(): Promise<void> {
  return serial(async () => {
    // Firefox rejects if there is no policy, and Opera and phones have no managed storage.
    await policyCopy.write((await browser.storage.managed?.get(null).catch(() => null)) ?? {});
  });
}

// Before the first read, so that no change can fall between the two. Firefox tells of none.
browser.storage.managed?.onChanged?.addListener(copyPolicy);

/** Settles when this background has copied the policy to where the settings are read. */
export const policyRead: Promise<void> = copyPolicy().catch(() => {});
