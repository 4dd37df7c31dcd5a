import { expect, test } from "vitest";
import { stopBackground, useDesktop } from "./content-support.ts";

const { session, expectClipboard } = useDesktop("chromium");
const openDocuments = () =>
  session.control.evaluate(async () => {
    const contexts = await chrome.runtime.getContexts({ contextTypes: ["OFFSCREEN_DOCUMENT"] });
    return contexts.length;
  });

test("each of many copies in a row reaches Chromium's clipboard, and the hidden page then closes", async () => {
  for (let count = 0; count < 30; count++) {
    await session.ask("copyAsIs", `text ${count}`);
    await expectClipboard(`text ${count}`);
  }
  await expect.poll(openDocuments).toBe(0);
});

test("a hidden page that a stopped worker has left open takes the next copy", async () => {
  await session.control.evaluate(() =>
    chrome.offscreen.createDocument({ url: "src/offscreen/index.html", reasons: ["CLIPBOARD"], justification: "Test" }),
  );
  await stopBackground(session);
  await session.ask("copyAsIs", "text");
  await expectClipboard("text");
});
