import { setTimeout as pause } from "node:timers/promises";

/** Gives the first truthy result. A check that throws, as in a page that is navigating, is tried again. */
export async function until(check, what = String(check)) {
  let cause;
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await pause(20)) {
    try {
      const result = await check();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

export async function openExtensionPage(browser, url) {
  const page = await browser.newPage();
  const loading = page.goto(url);
  // In Firefox, goto() never settles on an extension page.
  if (url.startsWith("moz-")) loading.catch(() => {});
  else await loading;
  await until(
    () => page.evaluate(() => location.protocol.includes("extension") && document.readyState === "complete"),
    url,
  );
  return page;
}

/** Sends one of the requests in src/platform/protocol.ts from an extension page. */
export async function askFrom(page, name, ...args) {
  const reply = await page.evaluate((message) => chrome.runtime.sendMessage(message), { name, args });
  if (!reply || reply.error) throw new Error(reply?.error ?? `No answer to ${name}`);
  return reply.value;
}

/** An empty edit settles when the rules are in force. */
export function untilCleaning(page) {
  return until(async () => (await askFrom(page, "editSettings", [])).ok, "the extension to start");
}
