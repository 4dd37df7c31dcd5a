import { until } from "../../scripts/lib/extension-page.mjs";
import { untilAnswered } from "./pages.ts";

/** Moves the real pointer onto an element, and waits until the page has seen it there. */
export async function pointAt(session, page, selector) {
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

/** Drags with the real pointer from an element to a point of the screen, and lets go once `isOver` says so. */
export async function dragTo(session, page, selector, [x, y], isOver) {
  const { xdotool } = session.desktop;
  await pointAt(session, page, selector);
  await untilAnswered(session, page);
  await page.evaluate(() => {
    window.isDragging = false;
    addEventListener("dragstart", () => setTimeout(() => Object.assign(window, { isDragging: true })), true);
    addEventListener("dragend", () => Object.assign(window, { isDragging: false }), true);
  });
  await xdotool("mousedown", 1);
  await until(async () => {
    await xdotool("mousemove_relative", 4, 0);
    return page.evaluate(() => window.isDragging);
  }, "the drag to start");
  let nudge = 0;
  await until(async () => {
    nudge = 1 - nudge;
    await xdotool("mousemove", x + nudge, y);
    return isOver();
  }, "the drag to arrive");
  await xdotool("mouseup", 1);
  await until(() => page.evaluate(() => !window.isDragging), "the drag to end");
}

export const copyShortcut = (session) => session.desktop.xdotool("key", "ctrl+c");

/** Our entry is last in Firefox, and above "Inspect" in Chromium. */
const MENU_KEYS = {
  chromium: { ours: ["Up", "Up"], oursOnPage: ["Up", "Up", "Up"], copyLinkAddress: ["Up", "Up", "Up", "Return"] },
  firefox: { ours: ["End"], oursOnPage: ["End"], copyLinkAddress: ["l"] },
};

/** Our submenu's items, in order. On an image there is one, and no submenu. */
const SUBMENUS = {
  ours: ["copyClean", "inspect", "shortest", "resolve"],
  oursOnPage: ["copyCleanOnPage", "shortestOnPage"],
};

/** Opens the real context menu where the pointer is, or in the instant that it jumps to `place`, and chooses an item. */
export async function chooseAtPointer(session, item, place) {
  const { xdotool } = session.desktop;
  const windows = async () => (await xdotool("search", "--onlyvisible", "--name", ".*")).trim().split("\n");
  async function untilOpenedBy(...command) {
    const before = await windows();
    await xdotool(...command);
    await until(async () => (await windows()).some((id) => !before.includes(id)), "a menu to open");
  }
  const keys = MENU_KEYS[session.name];
  await untilOpenedBy(...(place ? ["mousemove", ...place] : []), "click", 3);
  if (item === "nothing") {
    const open = await windows();
    await xdotool("key", "Escape");
    return until(async () => (await windows()).length < open.length, "the menu to close");
  }
  if (item === "openInNewTab") return xdotool("key", "t");
  if (item === "copyLinkAddress") return xdotool("key", ...keys.copyLinkAddress);
  if (item === "copyCleanOnImage") return xdotool("key", ...keys.ours, "Return");
  const [entry, items] = Object.entries(SUBMENUS).find(([, names]) => names.includes(item));
  await untilOpenedBy("key", ...keys[entry], "Right");
  return xdotool("key", ...Array(items.indexOf(item)).fill("Down"), "Return");
}

export async function chooseFromMenu(session, page, selector, item) {
  await pointAt(session, page, selector);
  await chooseAtPointer(session, item);
}

const describeOverlay = `(root) => {
  const describe = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { outlineStyle, color, visibility } = getComputedStyle(element);
    return { text: element.textContent, x, y, width, height, outlineStyle, color, visibility, disabled: element.disabled };
  };
  const buttons = [...root.querySelectorAll("button")].map(describe);
  const bold = [...root.querySelectorAll("b")].map(({ textContent }) => textContent);
  return JSON.stringify({ ...describe(root.firstChild), buttons, bold, focused: root.activeElement && describe(root.activeElement) });
}`;
const hostOf = (tag) => `(function find(root) {
  const inner = [...root.querySelectorAll("*")].flatMap(({ shadowRoot }) => shadowRoot ?? []);
  return root.querySelector("${tag}[style*=contents]") ?? inner.map(find).find(Boolean) ?? null;
})(document)`;

/** The notice and the label are in closed shadow roots, which only the drivers' own protocols can enter. */
const OVERLAY_READERS = {
  async chromium(_session, page, tag) {
    const client = await page.createCDPSession();
    try {
      const { objectId } = (await client.send("Runtime.evaluate", { expression: hostOf(tag) })).result;
      if (!objectId) return null;
      const { node } = await client.send("DOM.describeNode", { objectId, pierce: true });
      const { object } = await client.send("DOM.resolveNode", { backendNodeId: node.shadowRoots[0].backendNodeId });
      const call = {
        functionDeclaration: describeOverlay,
        objectId: object.objectId,
        arguments: [{ objectId: object.objectId }],
      };
      return (await client.send("Runtime.callFunctionOn", call)).result.value;
    } finally {
      await client.detach();
    }
  },
  async firefox({ browser }, page, tag) {
    const send = async (method, params) =>
      (
        await browser.connection.send(method, {
          target: { context: page.mainFrame()._id },
          awaitPromise: false,
          ...params,
        })
      ).result.result;
    const sharedId = (await send("script.evaluate", { expression: hostOf(tag) })).value?.shadowRoot.sharedId;
    return (
      sharedId &&
      (await send("script.callFunction", { functionDeclaration: describeOverlay, arguments: [{ sharedId }] })).value
    );
  },
};

/** Null while no label shows. */
export async function labelOf(session, page) {
  const label = JSON.parse((await OVERLAY_READERS[session.name](session, page, "span")) ?? "null");
  return label?.visibility === "visible" ? label : null;
}

export async function noticeOf(session, page) {
  const found = await OVERLAY_READERS[session.name](session, page, "div");
  if (!found) return null;
  const notice = JSON.parse(found);
  function press(label) {
    const { x, y, width, height } = notice.buttons.find(({ text }) => text === label);
    return page.mouse.click(x + width / 2, y + height / 2);
  }
  return { ...notice, press, copyOriginal: () => press("Copy original") };
}

/** Waits for a notice that holds this text, and whose buttons all work. */
export function untilNotice(session, page, text) {
  return until(async () => {
    const notice = await noticeOf(session, page);
    if (!notice?.text.includes(text) || notice.buttons.some(({ disabled }) => disabled))
      throw new Error(`The notice is ${JSON.stringify(notice)}`);
    return notice;
  }, `a notice with "${text}"`);
}
