import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { beforeAll, expect, test } from "vitest";
import { distOf } from "../../scripts/lib/build.mjs";
import { askFrom } from "../../scripts/lib/extension-page.mjs";
import { FIREFOX_ID } from "../../scripts/lib/launch.mjs";
import { findProgram } from "../../scripts/lib/programs.mjs";
import { closePage, html, newProfile, startForTest, startSession, until } from "../support/index.ts";
import { addRule, addressOf, fullReportOf, redirect, reportOf, stopWorker, untilAt } from "../support/pages.ts";

const SHOP = "https://shop.example/item";
const WRAPPED = `https://www.google.com/url?q=${SHOP}%3Fgclid%3D1`;

/** Firefox's default. A shorter one leaves the background's pulse of 20 seconds no slack on a busy machine. */
const IDLE_TIMEOUT_MS = 30_000;

const backgroundOf = async ({ control }) =>
  (await control.evaluate(() => chrome.runtime.getContexts({ contextTypes: ["BACKGROUND"] })))[0]?.contextId;

/** A Firefox for the last test, which idles while the others run. */
const idle = {};
beforeAll(async () => {
  idle.session = await startSession("firefox", { prefs: { "extensions.background.idle.timeout": IDLE_TIMEOUT_MS } });
  idle.background = await until(() => backgroundOf(idle.session));
  idle.timedOut = pause(IDLE_TIMEOUT_MS + 4000, undefined, { ref: false });
  return () => idle.session.close();
});

/** Opens a private window, and checks that it is cleaned, and neither recorded nor put into session storage. */
async function expectPrivateCleaning(session) {
  const ordinary = await session.open();
  session.server.route(SHOP, html("<a id=next href='/next?gclid=1'></a><script>next.click()</script>"));
  await session.control.evaluate(() => {
    globalThis.stored = [];
    chrome.storage.session.onChanged.addListener((changes) => stored.push(changes));
  });
  await session.control.evaluate((url) => void chrome.windows.create({ incognito: true, url }), WRAPPED);
  await expect.poll(() => session.server.pageUrls()).toEqual([SHOP, "https://shop.example/next"]);
  await session.visit(ordinary, "https://a.example/?fbclid=1");
  await expect.poll(async () => (await session.ask("activity")).totals).toEqual({ "Meta click id": 1 });
  expect((await session.ask("activity")).recent.map(({ original }) => original)).toEqual([
    "https://a.example/?fbclid=1",
  ]);
  const everStored = await session.control.evaluate(async () =>
    JSON.stringify([stored, await chrome.storage.session.get()]),
  );
  expect(everStored).toContain("a.example");
  expect(everStored).not.toContain("shop.example");
  return ordinary;
}

test("Firefox cleans and explains even if its background is stopped", async () => {
  const session = await startForTest("firefox", { prefs: { "extensions.background.idle.timeout": 500 } });
  const backgrounds = () =>
    session.control.evaluate(() => chrome.runtime.getContexts({ contextTypes: ["BACKGROUND"] }));
  const page = await session.open();
  await expect.poll(backgrounds).toEqual([]);
  expect(await session.visit(page, `${SHOP}?gclid=1`)).toEqual([SHOP]);
  await expect.poll(backgrounds).toEqual([]);
  expect(await reportOf(session, page)).toEqual(["sending:gclid"]);

  const short = "https://short.example/x";
  session.server.route(short, redirect(`${SHOP}?fbclid=1`));
  session.server.route(SHOP, html("<a href='/next?utm_source=1'>Next</a>"));
  await expect.poll(backgrounds).toEqual([]);
  expect(await session.visit(page, short)).toEqual([short, SHOP]);
  await expect.poll(() => reportOf(session, page)).toEqual(["sending:fbclid"]);

  await page.bringToFront();
  await page.focus("a");
  // The page's first key wakes the background, and its second does not.
  await page.keyboard.press("Shift");
  await session.ask("activity");
  await expect.poll(backgrounds).toEqual([]);
  await page.keyboard.press("Enter");
  await untilAt(page, "https://shop.example/next");
  await expect.poll(() => reportOf(session, page)).toEqual(["sending:utm_source"]);
});

test("Chromium cleans after a restart, and tidies the URL that it started with", async () => {
  const profile = newProfile();
  await (await startSession("chromium", { profile })).close();
  const session = await startForTest("chromium", { profile, args: [`${SHOP}?first=1&utm_source=start`] });
  const addresses = () => session.control.evaluate(async () => (await chrome.tabs.query({})).map((tab) => tab.url));
  await expect.poll(addresses).toContain(`${SHOP}?first=1`);
  expect(await session.visit(await session.open(), WRAPPED)).toEqual([SHOP]);
});

test("Firefox cleans after a restart, even the URL that it starts with, and keeps its settings", async ({ skip }) => {
  const version = execFileSync(findProgram("firefox"), ["--version"], { encoding: "utf8" });
  skip(
    !/esr|\d[ab]\d/.test(version),
    "A release of Firefox keeps no unsigned extension over a restart. Use Firefox ESR.",
  );
  const profile = newProfile();
  const first = await startSession("firefox", { profile });
  await first.edit(addRule({ params: ["own"] }));
  await first.close();
  const session = await startForTest("firefox", { profile, args: [`${SHOP}?first=1&utm_source=start&own=1`] });
  await expect.poll(() => session.server.pageUrls()).toEqual([`${SHOP}?first=1`]);
});

test("a tab that was open before the install gets its content script in Chromium", async () => {
  const session = await startForTest("chromium");
  await session.browser.uninstallExtension(new URL(session.base).host);
  const page = await session.open(`${SHOP}?utm_source=before`);
  await session.browser.installExtension(distOf("chromium"));
  await untilAt(page, SHOP);
});

test("a private window in Chromium is cleaned and leaves no record, also when its worker stops", async () => {
  const profile = newProfile();
  const first = await startSession("chromium", { profile });
  const settings = await first.open();
  await settings.goto("chrome://extensions/");
  const allow = (extensionId) =>
    chrome.developerPrivate.updateExtensionConfiguration({ extensionId, incognitoAccess: true });
  await settings.evaluate(() => chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true }));
  await settings.evaluate(allow, new URL(first.base).host);
  await first.close();

  const session = await startForTest("chromium", { profile });
  await expectPrivateCleaning(session);

  async function pageAt(url) {
    const page = await (await session.browser.waitForTarget((target) => target.url() === url)).page();
    // A new tab has its address before it has the document.
    await untilAt(page, url);
    return page;
  }
  const tab = await pageAt("https://shop.example/next");
  const openControl = () => chrome.extension.inIncognitoContext && chrome.tabs.create({ url: "manifest.json?private" });
  for (const target of session.browser.targets())
    if (target.type() === "service_worker") await (await target.worker()).evaluate(openControl);
  const control = await pageAt(`${session.base}manifest.json?private`);
  const hidden = { control, base: session.base, browser: session.browser, tabIdOf: () => tabId };
  const tabId = await control.evaluate(async () => (await chrome.tabs.query({ url: "https://*/*" }))[0].id);
  const report = await until(async () => (await reportOf(hidden, tab)).length > 0 && reportOf(hidden, tab));
  await stopWorker(hidden);
  expect(await reportOf(hidden, tab)).toEqual(report);

  // The original's own redirect goes uncleaned, by a rule that does not name it.
  session.server.clear();
  await askFrom(control, "openOriginal", `${SHOP}?gclid=1`, tabId);
  await expect.poll(() => session.server.pageUrls()).toEqual([`${SHOP}?gclid=1`, "https://shop.example/next?gclid=1"]);
  await expect.poll(() => reportOf(hidden, tab)).toEqual(["original"]);
  await closePage(control);
  await closePage(tab);
  const left = await session.control.evaluate(async () =>
    JSON.stringify([await chrome.storage.session.get(), await chrome.declarativeNetRequest.getSessionRules()]),
  );
  expect(left).not.toContain("shop.example");
  expect(spawnSync("grep", ["-rl", "shop.example/next", profile], { encoding: "utf8" })).toMatchObject({ stdout: "" });
});

test("a private window in Firefox is cleaned and leaves no record", async () => {
  // Firefox 140's driver cannot grant this at the install.
  const userDataDir = newProfile();
  const granted = { [FIREFOX_ID]: { permissions: ["internal:privateBrowsingAllowed"], origins: [] } };
  writeFileSync(join(userDataDir, "extension-preferences.json"), JSON.stringify(granted));
  const session = await startForTest("firefox", { userDataDir });
  const ordinary = await expectPrivateCleaning(session);

  // A link that was cleaned for a private tab's menu must not explain an ordinary tab's visit to the same page.
  const pages = await session.browser.pages();
  const hidden = pages[(await Promise.all(pages.map(addressOf))).indexOf("https://shop.example/next")];
  await session.control.evaluate(() => {
    window.heard = [];
    chrome.runtime.onMessage.addListener(({ name }) => void heard.push(name));
  });
  await hidden.evaluate(() => {
    document.body.innerHTML = "<a href='https://b.example/?gclid=1' style='position:fixed;inset:0'></a>";
  });
  await until(async () => {
    await hidden.mouse.click(50, 50, { button: "right" });
    return session.control.evaluate(() => heard.includes("linkFollowed"));
  });
  await session.visit(ordinary, "https://b.example/");
  await expect.poll(async () => (await fullReportOf(session, ordinary)).hops).toMatchObject([{ cleaning: null }]);
});

test("Firefox's background outlasts its idle timeout, so no request waits for it to start", async () => {
  await idle.timedOut;
  expect(await backgroundOf(idle.session)).toBe(idle.background);
});
