import { until } from "../../scripts/lib/extension-page.mjs";

/** Moves the real pointer onto an element, and waits until the page has seen it there. */
async function pointAt(session, page, selector) {
  let nudge = 0;
  await until(async () => {
    const [x, y] = await page.$eval(selector, (element) => {
      const box = element.getBoundingClientRect();
      const top = window.mozInnerScreenY ?? screenY + outerHeight - innerHeight;
      return [screenX + box.left + Math.min(box.width / 2, 30), top + box.top + box.height / 2].map(Math.round);
    });
    nudge = 1 - nudge;
    await session.desktop.xdotool("mousemove", x + nudge, y);
    if (await page.$eval(selector, (element) => element.tagName !== "IFRAME")) {
      return page.$eval(selector, (element) => element.matches(":hover"));
    }
    return page.frames()[1].evaluate(() => document.documentElement.matches(":hover"));
  }, `the pointer to reach ${selector}`);
}

export async function clickOnScreen(session, page, selector) {
  await pointAt(session, page, selector);
  await session.desktop.xdotool("click", 1);
}

export const copyShortcut = (session) => session.desktop.xdotool("key", "ctrl+c");

/** Our item is last in Firefox, and above "Inspect" in Chromium. On a link it is a submenu of two. */
const MENU_KEYS = {
  chromium: { ours: ["Up", "Up"], oursOnPage: ["Up", "Up", "Up"], copyLinkAddress: ["Up", "Up", "Up", "Return"] },
  firefox: { ours: ["End"], oursOnPage: ["End"], copyLinkAddress: ["l"] },
};

export async function chooseFromMenu(session, page, selector, item) {
  const { xdotool } = session.desktop;
  const windows = async () => (await xdotool("search", "--onlyvisible", "--name", ".*")).trim().split("\n");
  async function untilOpenedBy(...command) {
    const before = await windows();
    await xdotool(...command);
    await until(async () => (await windows()).some((id) => !before.includes(id)), "a menu to open");
  }
  const keys = MENU_KEYS[session.name];
  await pointAt(session, page, selector);
  await untilOpenedBy("click", 3);
  if (item === "copyLinkAddress") return xdotool("key", ...keys.copyLinkAddress);
  if (item === "copyCleanOnPage") return xdotool("key", ...keys.oursOnPage, "Return");
  if (item === "copyClean") return xdotool("key", ...keys.ours, "Return");
  await untilOpenedBy("key", ...keys.ours, "Right");
  return xdotool("key", ...(item === "inspectLink" ? ["Down"] : []), "Return");
}

const describeNotice = `(root) => {
  const box = root.querySelector("button").getBoundingClientRect();
  return JSON.stringify({ text: root.textContent, x: box.x + box.width / 2, y: box.y + box.height / 2 });
}`;
const HOST = "document.querySelector('html > div')";

/** The notice is in a closed shadow root, which only the drivers' own protocols can enter. */
const NOTICE_READERS = {
  async chromium(_session, page) {
    const client = await page.createCDPSession();
    try {
      const { objectId } = (await client.send("Runtime.evaluate", { expression: HOST })).result;
      if (!objectId) return null;
      const { node } = await client.send("DOM.describeNode", { objectId, pierce: true });
      const { object } = await client.send("DOM.resolveNode", { backendNodeId: node.shadowRoots[0].backendNodeId });
      const call = {
        functionDeclaration: describeNotice,
        objectId: object.objectId,
        arguments: [{ objectId: object.objectId }],
      };
      return (await client.send("Runtime.callFunctionOn", call)).result.value;
    } finally {
      await client.detach();
    }
  },
  async firefox({ browser }, page) {
    const send = async (method, params) =>
      (
        await browser.connection.send(method, {
          target: { context: page.mainFrame()._id },
          awaitPromise: false,
          ...params,
        })
      ).result.result;
    const sharedId = (await send("script.evaluate", { expression: HOST })).value?.shadowRoot.sharedId;
    return (
      sharedId &&
      (await send("script.callFunction", { functionDeclaration: describeNotice, arguments: [{ sharedId }] })).value
    );
  },
};

export async function noticeOf(session, page) {
  const found = await NOTICE_READERS[session.name](session, page);
  if (!found) return null;
  const { text, x, y } = JSON.parse(found);
  return { text, copyOriginal: () => page.mouse.click(x, y) };
}
