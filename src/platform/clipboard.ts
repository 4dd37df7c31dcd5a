import { chromiumApi } from "./chromium.ts";
import { ask } from "./messages.ts";
import { createSerial } from "./serial.ts";

// Chromium allows one offscreen document at a time.
const serial = createSerial();

async function writeOffscreen(text: string): Promise<boolean> {
  await chromiumApi.offscreen.createDocument({
    url: "src/offscreen/index.html",
    reasons: ["CLIPBOARD"],
    justification: "A service worker cannot reach the clipboard.",
  });
  try {
    return await ask("writeClipboard", text);
  } finally {
    await chromiumApi.offscreen.closeDocument();
  }
}

/** For the background. Tells whether the browser took the text. */
export function writeClipboard(text: string): Promise<boolean> {
  const writing = IS_FIREFOX
    ? navigator.clipboard.writeText(text).then(() => true)
    : serial(() => writeOffscreen(text));
  return writing.catch(() => false);
}
