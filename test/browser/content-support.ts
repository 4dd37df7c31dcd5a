import { beforeEach, expect } from "vitest";
import { until, useSession } from "../support/index.ts";
import { clickOnScreen, copyShortcut } from "../support/input.ts";
import { openPage, stopWorker, untilAnswered } from "../support/pages.ts";

export const HOME = "https://news.example/";
export const TRACKED = "https://shop.example/item?id=1&utm_source=x&mc_eid=2";
export const CLEAN = "https://shop.example/item?id=1";
export const NOTHING_YET = "nothing copied yet";

export const escaped = TRACKED.replaceAll("&", "&amp;");
export const field = (value, more = "") => `<input id=it value="${value}" ${more} onfocus="this.select()">`;
export const selectable = (content) =>
  `<p id=it style="width:fit-content" onclick="getSelection().selectAllChildren(this)">${content}</p>`;
export const button = (script) => `<button id=it>Share</button><script>it.onclick = async () => { ${script} }</script>`;
export const writing = (text) => `await navigator.clipboard.writeText(${JSON.stringify(text)})`;

/** Runs a function with the privileges of Firefox's own window. */
export async function inFirefoxWindow({ browser }, action, ...values) {
  const { result } = await browser.connection.send("browsingContext.getTree", { "moz:scope": "chrome" });
  const reply = await browser.connection.send("script.evaluate", {
    expression: `(${action})(...${JSON.stringify(values)})`,
    target: { context: result.contexts[0].context },
    awaitPromise: true,
  });
  if (reply.result.type === "exception") throw new Error(reply.result.exceptionDetails.text);
  return reply.result.result.value;
}

export async function stopBackground(session) {
  if (session.name === "chromium") return stopWorker(session);
  const stop = async (host) => {
    const { extension } = WebExtensionPolicy.getByHostname(host);
    await extension.terminateBackground({ disableResetIdleForTest: true, ignoreDevToolsAttached: true });
    return extension.backgroundState === "stopped";
  };
  await until(() => inFirefoxWindow(session, stop, new URL(session.base).host), "the background to stop");
}

/** Each of these stops the background in its tracks, and gives the function that lets it go on. */
const HOLDS = {
  async chromium({ browser }) {
    const target = await browser.waitForTarget((each) => each.type() === "service_worker");
    const client = await target.createCDPSession();
    await client.send("Debugger.enable");
    const paused = new Promise((resolve) => client.once("Debugger.paused", resolve));
    client.send("Runtime.evaluate", { expression: "debugger" }).catch(() => {});
    await paused;
    return () => client.detach();
  },
  async firefox(session) {
    const findProcess = async () =>
      (await ChromeUtils.requestProcInfo()).children.find(({ type }) => type === "extension").pid;
    const pid = await inFirefoxWindow(session, findProcess);
    process.kill(pid, "SIGSTOP");
    return () => process.kill(pid, "SIGCONT");
  },
};

/** Keeps the background busy, so that it answers nothing, for as long as `steps` take. */
export async function whileBusy(session, steps) {
  await session.ask("features");
  const release = await HOLDS[session.name](session);
  try {
    await steps();
  } finally {
    await release();
  }
}

/** A browser on a real display, and a clipboard that is reset before each test. */
export function useDesktop(name, options = {}) {
  const session = useSession(name, { headed: true, ...options });
  const clipboard = (format) => session.desktop.clipboard(format);
  const expectClipboard = (text) => expect.poll(() => clipboard()).toBe(text);

  beforeEach(async () => {
    await session.desktop.setClipboard(NOTHING_YET);
    await expectClipboard(NOTHING_YET);
  });

  /** A clean copy can come late, so this looks again behind the background's answers. */
  async function expectClipboardToStay(page, text) {
    await expectClipboard(text);
    await untilAnswered(session, page);
    expect(await clipboard()).toBe(text);
  }
  async function clickIt(body, url = HOME, headers = {}) {
    const page = await openPage(session, url, body, headers);
    await clickOnScreen(session, page, "#it");
    return page;
  }
  async function copyIt(body, url = HOME) {
    const page = await clickIt(body, url);
    await copyShortcut(session);
    return page;
  }
  return { session, clipboard, expectClipboard, expectClipboardToStay, clickIt, copyIt };
}

/** Gives the consent that Firefox would prompt for. */
export async function allowRequests(session) {
  if (session.name !== "firefox") return;
  const allow = async (host) => {
    const { extension } = WebExtensionPolicy.getByHostname(host);
    const { ExtensionPermissions } = ChromeUtils.importESModule("resource://gre/modules/ExtensionPermissions.sys.mjs");
    const consent = { permissions: [], origins: [], data_collection: ["browsingActivity"] };
    await ExtensionPermissions.add(extension.id, consent, extension);
  };
  await inFirefoxWindow(session, allow, new URL(session.base).host);
}
