import { chromiumApi } from "./chromium.ts";
import { ask } from "./messages.ts";
import type { Formats } from "./protocol/content.ts";
import { createSerial } from "./serial.ts";

// Chromium allows one offscreen document at a time.
const serial = createSerial();

/** For an extension page. Unlike navigator.clipboard, this needs no focus, and takes formats of our own. */
export function writeFromPage(formats: Formats): boolean {
  document.oncopy = (event) => {
    event.preventDefault();
    for (const [type, text] of Object.entries(formats)) event.clipboardData?.setData(type, text);
  };
  return document.execCommand("copy");
}

async function writeOffscreen(formats: Formats): Promise<boolean> {
  await chromiumApi.offscreen.createDocument({
    url: "src/offscreen/index.html",
    reasons: ["CLIPBOARD"],
    justification: "A service worker cannot reach the clipboard.",
  });
  try {
    return await ask("writeClipboard", formats);
  } finally {
    await chromiumApi.offscreen.closeDocument();
  }
}

/** For the background. Tells whether the browser took the text. */
export async function writeClipboard(formats: Formats): Promise<boolean> {
  return IS_FIREFOX ? writeFromPage(formats) : serial(() => writeOffscreen(formats)).catch(() => false);
}
