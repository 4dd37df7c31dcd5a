import { existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { distOf } from "../../scripts/lib/build.mjs";
import { askFrom, openExtensionPage, until, untilCleaning } from "../../scripts/lib/extension-page.mjs";
import { install, launch } from "../../scripts/lib/launch.mjs";
import { startDesktop } from "./desktop.mjs";
import { startServer } from "./server.mjs";

/**
 * A profile's first start loads the extension from the command line, which installs it afresh each time and can
 * abort the first navigation. For later starts it becomes an ordinary unpacked one, as a user's is.
 */
function argumentsToLoad(folder, profile) {
  const file = join(profile, "Default", "Preferences");
  if (!existsSync(file)) return [`--load-extension=${folder}`];
  const UNPACKED = 4;
  const preferences = JSON.parse(readFileSync(file, "utf8"));
  Object.values(preferences.extensions.settings).find(({ path }) => path === realpathSync(folder)).location = UNPACKED;
  preferences.extensions.ui = { developer_mode: true };
  writeFileSync(file, JSON.stringify(preferences));
  return [];
}

async function loadedAtStart(browser) {
  const worker = await browser.waitForTarget((target) => target.type() === "service_worker");
  return `chrome-extension://${new URL(worker.url()).host}/`;
}

/**
 * A real browser with the built extension, whose traffic all goes to `session.server`.
 * - `headed`: shows it on a private X display, `session.desktop`.
 * - `profile`: a folder that a later Chromium session can start from again.
 */
export async function startSession(name, options = {}) {
  const { headed = false, profile, folder = distOf(name), args = [], ...launchOptions } = options;
  const server = await startServer();
  const desktop = headed ? await startDesktop() : undefined;
  const browser = await launch(name, {
    proxyPort: server.port,
    headless: !headed,
    userDataDir: profile,
    env: desktop?.env,
    args: [
      ...(name === "chromium" ? ["--window-size=1280,900", "--window-position=0,0"] : ["--width=1280", "--height=900"]),
      ...(profile ? argumentsToLoad(folder, profile) : []),
      ...args,
    ],
    ...launchOptions,
  });
  const base = profile ? await loadedAtStart(browser) : await install(name, browser, folder);
  // A page with the extension's APIs and none of its code.
  const control = await openExtensionPage(browser, `${base}manifest.json`);
  await untilCleaning(control);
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
      for (const page of opened.splice(0)) if (!page.isClosed()) await page.close();
    },
    async close() {
      await browser.close();
      desktop?.close();
      server.close();
    },
  };
  return session;
}
