import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { distOf } from "../../scripts/lib/build.mjs";
import { askFrom, untilCleaning } from "../../scripts/lib/extension-page.mjs";
import { install } from "../../scripts/lib/launch.mjs";
import released from "../fixtures/settings-v1.json" with { type: "json" };
import { BROWSERS, startForTest } from "../support/index.ts";
import { openOptions } from "./options-support.ts";

/** Leaves in the profile what an earlier release left: what it stored and, in Chromium, a dynamic rule. */
const oldBackground = (stored: object): string => `
  const stale = { id: 4321, action: { type: "redirect", redirect: { transform: { queryTransform: { removeParams: ["stale"] } } } },
    condition: { resourceTypes: ["main_frame"] } };
  const ready = Promise.all([
    chrome.storage.local.set(${JSON.stringify(stored)}),
    chrome.declarativeNetRequest?.updateDynamicRules({ addRules: [stale] }),
  ]);
  chrome.runtime.onMessage.addListener((message, sender, reply) => !!ready.then(() => reply({ value: { ok: true } })));`;

function writeOldExtension(browser: string, folder: string, stored: object): void {
  const today = JSON.parse(readFileSync(join(distOf(browser), "manifest.json"), "utf8"));
  const { permissions, host_permissions, browser_specific_settings } = today;
  const background = browser === "firefox" ? { scripts: ["old.js"] } : { service_worker: "old.js" };
  const manifest = { manifest_version: 3, name: "Plainlink", version: "0.0.1", background };
  writeFileSync(
    join(folder, "manifest.json"),
    JSON.stringify({ ...manifest, permissions, host_permissions, browser_specific_settings }),
  );
  writeFileSync(join(folder, "old.js"), oldBackground(stored));
}

async function upgradeFrom(browser: string, stored: object) {
  const folder = mkdtempSync(join(tmpdir(), "plainlink-upgrade-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeOldExtension(browser, folder, stored);
  const session = await startForTest(browser, { folder });
  const tab = await session.open();
  const received = (url: string) => session.visit(tab, url);
  expect(await received("https://a.example/?utm_source=x")).toEqual(["https://a.example/?utm_source=x"]);

  cpSync(distOf(browser), folder, { recursive: true });
  await install(browser, session.browser, folder);
  const options = await openOptions(session, "rules");
  await options.shows("Remove own_* own on shop.example /item/*");
  await untilCleaning(options.page);
  return { session, options, received };
}

test.each(BROWSERS)("the first release's settings open whole after an update in %s", async (browser) => {
  const { options, received } = await upgradeFrom(browser, { ...released, totals: { "UTM campaign tags": 41 } });
  for (const [url, expected = url] of [
    ["https://a.example/?utm_source=x&fbclid=1&listed=1&stale=1", "https://a.example/?fbclid=1&stale=1"],
    ["https://paused.example/?utm_source=x"],
    ["https://shop.example/item/1?own=1&own_a=1&gclid=1", "https://shop.example/item/1?gclid=1"],
    ["https://out.example/go?to=https%3A%2F%2Fb.example%2F", "https://b.example/"],
    ["https://except.example/?listed=1"],
    ["https://www.amazon.de/?partner=1", "https://www.amazon.de/"],
    // A list's exception holds against that list alone.
    ["https://whole.example/?listed=1&utm_source=x", "https://whole.example/?listed=1"],
  ]) {
    expect(await received(url)).toEqual([expected]);
  }
  await options.press("Only those turned off");
  await options.shows("Meta click id");
  expect(await askFrom(options.page, "damagedSettings")).toEqual([]);
  expect((await askFrom(options.page, "activity")).totals["UTM campaign tags"]).toBeGreaterThanOrEqual(41);

  await askFrom(options.page, "editSettings", [{ type: "switch", name: "pastes", on: true }]);
  expect(await options.page.evaluate(() => chrome.storage.local.get(["settings", "lists"]))).toMatchObject({
    lists: released.lists,
    settings: { ...released.settings, switches: { ...released.settings.switches, pastes: true, guesses: true } },
  });
});

test.each(BROWSERS)("so do a subscription, turned-off rules and an unreadable part in %s", async (browser) => {
  const url = "https://lists.example/mine.txt";
  const unreadable = { name: "Later", about: "", params: ["later"], onlyOnTuesdays: true };
  const subscribed = {
    name: "Mine",
    rules: [{ name: "Mine", about: "", params: ["?za", "za", "zb"] }],
    disabledRules: ["remove ?za on *"],
    subscription: { url, etag: '"1"', length: 60, endsInNewline: true },
  };
  const settings = {
    ...released.settings,
    disabledRules: ["Meta click id", "Ortto ids"],
    ownRules: [...released.settings.ownRules, unreadable],
  };
  const updates = { [url]: { triedAt: Date.now(), currentAt: Date.now(), failure: null } };
  const stored = { settings, lists: [...released.lists, subscribed], updates };
  const { session, options, received } = await upgradeFrom(browser, stored);

  const kept = "https://a.example/?fbclid=1&oft_id=1&za=1&later=1";
  expect(await received(`${kept}&zb=1&listed=1&utm_id=1`)).toEqual([kept]);
  await options.shows("Parts of your stored settings could not be read");
  session.server.route(url, ({ headers }) => ({ status: headers["if-none-match"] === '"1"' ? 304 : 500 }));
  expect(await askFrom(options.page, "subscribe", url)).toBeNull();

  await askFrom(options.page, "editSettings", [{ type: "switch", name: "pastes", on: true }]);
  expect(await options.page.evaluate(() => chrome.storage.local.get(["settings", "lists"]))).toMatchObject({
    settings: { ownRules: settings.ownRules, disabledRules: ["Meta click id", "Dialog Insight ids"] },
    lists: [...released.lists, { ...subscribed, disabledRules: ["remove za on *"] }],
  });
  const [exported] = await askFrom(options.page, "damagedSettings");
  expect(JSON.parse(exported).ownRules).toContainEqual(unreadable);
});
