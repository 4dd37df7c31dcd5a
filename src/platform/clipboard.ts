import { chromiumApi } from "./chromium.ts";
import { ask } from "./messages.ts";
import type { Formats } from "./protocol/content.ts";
import { createSerial } from "./serial.ts";

/**
 * `execCommand` returns while the text is still on its way to the clipboard, and nothing tells when it has arrived.
 * Closing the document at once loses a copy now and then on a busy machine.
 */
const CLOSE_AFTER_MS = 5000;

// Chromium allows one offscreen document at a time.
const serial = createSerial();
let closing: ReturnType<typeof setTimeout> | undefined;

/** For an extension page. Unlike navigator.clipboard, this needs no focus, and takes formats of our own. */
export function writeFromPage(formats: Formats): boolean {
  document.oncopy = (event) => {
    event.preventDefault();
    for (const [type, text] of Object.entries(formats)) event.clipboardData?.setData(type, text);
  };
  return document.execCommand("copy");
}

async function writeOffscreen(formats: Formats): Promise<boolean> {
  const { offscreen } = chromiumApi;
  clearTimeout(closing);
  // This fails if the last write's document is still open, and then that one answers.
  await offscreen
    .createDocument({
      url: "src/offscreen/index.html",
      reasons: ["CLIPBOARD"],
      justification: "A service worker cannot reach the clipboard.",
    })
    .catch(() => {});
  try {
    return await ask("writeClipboard", formats);
  } finally {
    closing = setTimeout(() => serial(() => offscreen.closeDocument()).catch(() => {}), CLOSE_AFTER_MS);
  }
}

/** For the background. Tells whether the browser took the text. */
export async function writeClipboard(formats: Formats): Promise<boolean> {
  return IS_FIREFOX ? writeFromPage(formats) : serial(() => writeOffscreen(formats)).catch(() => false);
}
