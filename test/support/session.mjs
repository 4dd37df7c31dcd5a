import { setTimeout as pause } from "node:timers/promises";
import { distOf } from "../../scripts/lib/build.mjs";
import { askFrom, openExtensionPage, until, untilCleaning } from "../../scripts/lib/extension-page.mjs";
import { install, launch } from "../../scripts/lib/launch.mjs";
import { startDesktop } from "./desktop.mjs";
import { LASTING_INSTALL } from "./profile.mjs";
import { startServer } from "./server.mjs";

/** Chromium drops a close that meets a navigation's commit (crbug.com/536385539), so this asks until it is done. */
export function closePage(page) {
  return until(() => page.isClosed() || Promise.race([page.close().then(() => true), pause(1000)]), "a tab to close");
}

async function startExtension(name, browser, folder, profile) {
  const base = profile ? await LASTING_INSTALL[name].base(browser) : await install(name, browser, folder);
  // A page with the extension's APIs and none of its code.
  const control = await openExtensionPage(browser, `${base}manifest.json`);
  await untilCleaning(control);
  return { base, control };
}

/**
 * A real browser with the built extension, whose traffic all goes to `session.server`.
 * - `headed`: shows it on a private X display, `session.desktop`.
 * - `profile`: a folder that a later session can start from again.
 * - `bare`: leaves the extension out, and with it `control`, to show what the browser does by itself.
 */
export async function startSession(name, options = {}) {
  const {
    headed = false,
    bare = false,
    profile,
    folder = distOf(name),
    args = [],
    prefs,
    env,
    ...launchOptions
  } = options;
  const server = await startServer();
  const desktop = headed ? await startDesktop() : undefined;
  const lasting = profile ? LASTING_INSTALL[name].prepare(folder, profile) : {};
  const browser = await launch(name, {
    proxyPort: server.port,
    headless: !headed,
    userDataDir: profile,
    env: { ...(desktop?.env ?? process.env), ...env },
    args: [
      ...(name === "chromium" ? ["--window-size=1280,900", "--window-position=0,0"] : ["--width=1280", "--height=900"]),
      ...(lasting.args ?? []),
      ...args,
    ],
    prefs: { ...lasting.prefs, ...prefs },
    ...launchOptions,
  });
  const { base, control } = bare ? {} : await startExtension(name, browser, folder, profile);
  const opened = [];
  const track = (page) => {
    opened.push(page);
    return page;
  };

  const session = {
    name,
    browser,
    server,
    desktop,
    base,
    /** Evaluate `chrome.*` calls here. */
    control,
    ask: (request, ...values) => askFrom(control, request, ...values),
    async edit(...edits) {
      const result = await session.ask("editSettings", edits);
      if (!result.ok) throw new Error(`Edit refused: ${JSON.stringify(result)}`);
    },
    /** `path` is like `src/popup/index.html?url=…`. */
    extensionPage: async (path) => track(await openExtensionPage(browser, base + path)),
    async open(url) {
      const page = track(await browser.newPage());
      if (url) await session.visit(page, url);
      return page;
    },
    /** Navigates as if the URL were typed, and gives the page URLs that the server received. */
    async visit(page, url) {
      server.clear();
      await page.goto(url).catch(async (error) => {
        // Firefox's driver sometimes takes an extension's redirect for a second navigation.
        if (!error.message.includes("interrupted an unfinished navigation")) throw error;
        const shown = () => page.evaluate(() => location.href.split("#")[0]);
        await until(async () => (await shown()) === server.pageUrls().at(-1), url);
      });
      await until(
        () => page.evaluate(() => location.protocol.startsWith("http") && document.readyState === "complete"),
        url,
      );
      return server.pageUrls();
    },
    /** The id of the last tab that shows the page's URL. */
    tabIdOf: (page) =>
      until(async () => {
        const url = await page.evaluate(() => location.href);
        const tabs = await control.evaluate(() => chrome.tabs.query({}));
        return tabs.findLast((tab) => tab.url === url)?.id;
      }),
    /** Closes the pages that `open` and `extensionPage` gave. */
    async closePages() {
      for (const page of opened.splice(0)) await closePage(page);
    },
    async close() {
      await browser.close();
      desktop?.close();
      server.close();
    },
  };
  return session;
}
