import { afterEach, describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/core/settings/index.ts";
import { until, useSession } from "../support/index.ts";
import { addRule, pauseSite, switched } from "../support/pages.ts";
import { openOptions } from "./options-support.ts";

// No test reaches a sync server. These carry one browser's `storage.sync` to the other's, key by key as a server does.

const LIST = "https://lists.example/list.txt";
const rule = (name) => addRule({ name, params: [name] });
const storeOf = async ({ control }) =>
  JSON.parse(await control.evaluate(async () => JSON.stringify(await chrome.storage.sync.get())));
const write = ({ control }, store) =>
  control.evaluate((json) => chrome.storage.sync.set(JSON.parse(json)), JSON.stringify(store));
const rulesOf = ({ control }) =>
  control.evaluate(async () =>
    (await chrome.storage.local.get("settings")).settings.ownRules.map(({ name }) => name).sort(),
  );
const untilSent = (session, text) => until(async () => JSON.stringify(await storeOf(session)).includes(text), text);

describe("two machines", () => {
  const machines = { chromium: useSession("chromium"), firefox: useSession("firefox") };
  const { chromium, firefox } = machines;
  afterEach(async () => {
    for (const session of [chromium, firefox]) {
      await session.edit(switched("sync", false));
      await until(() =>
        session.control.evaluate(async () => !(await chrome.storage.local.get("syncStatus")).syncStatus),
      );
      await session.control.evaluate(() =>
        Promise.all([chrome.storage.sync.clear(), chrome.storage.local.remove("syncLedger")]),
      );
    }
  });

  test("sync nothing until it is turned on, then merge, and a deleted rule stays deleted", async () => {
    for (const { server } of [chromium, firefox]) server.route(LIST, "! Title: Mine\n$removeparam=listed");
    await chromium.ask("subscribe", LIST);
    await chromium.edit(rule("one"), pauseSite("bank.example"));
    await firefox.edit(rule("two"), switched("pings", false));
    expect([await storeOf(chromium), await storeOf(firefox)]).toEqual([{}, {}]);

    for (const session of [chromium, firefox]) await (await openOptions(session, "settings")).toggle("sync");
    await Promise.all([untilSent(chromium, "one"), untilSent(firefox, "two")]);
    const old = await storeOf(chromium);
    expect(JSON.stringify(old)).not.toContain("listed");
    await write(chromium, await storeOf(firefox));
    await write(firefox, old);
    for (const session of [chromium, firefox]) {
      const page = await session.open();
      const sent = (url) => expect.poll(() => session.visit(page, url));
      await sent("https://a.example/?one=1&two=2&listed=3&id=4").toEqual(["https://a.example/?id=4"]);
      await sent("https://bank.example/?one=1").toEqual(["https://bank.example/?one=1"]);
    }

    await firefox.edit({ ...rule("one"), present: false });
    const isDeleted = async () => !JSON.stringify(await storeOf(firefox)).includes('"one"');
    await until(isDeleted);
    await write(firefox, old);
    await until(isDeleted);
    await write(chromium, await storeOf(firefox));
    await expect.poll(() => Promise.all([chromium, firefox].map(rulesOf))).toEqual([["two"], ["two"]]);

    // A reset is for one browser.
    await chromium.edit({ type: "replaceAll", settings: DEFAULT_SETTINGS });
    await until(() =>
      chromium.control.evaluate(async () => !(await chrome.storage.local.get("syncStatus")).syncStatus),
    );
    await chromium.edit(switched("sync", true));
    await expect.poll(() => rulesOf(chromium)).toEqual(["two"]);
  });

  test.each(Object.keys(machines))(
    "over %s's quota, all goes on working, and the page says what is not synced",
    async (name) => {
      const session = machines[name];
      const long = (index) => Array.from({ length: 8 }, (_, part) => `${"名<".repeat(20)}${index}-${part}`);
      const ownRules = Array.from({ length: 80 }, (_, index) => ({
        name: `r${index}`,
        about: "",
        params: [`r${index}`, ...long(index)],
      }));
      await session.edit({ type: "replaceAll", settings: { ...DEFAULT_SETTINGS, ownRules } }, switched("sync", true));
      const options = await openOptions(session, "settings");
      await options.shows("sync storage is full");
      await untilSent(session, '"r0"');
      const stored = JSON.stringify(await storeOf(session));
      const missing = ownRules.map((each) => each.name).filter((each) => !stored.includes(`"${each}"`));
      await options.press(`Not synced ${missing.length}`);
      await options.shows(`Remove ${missing[0]}`);
      expect(await session.visit(await session.open(), `https://a.example/?id=1&${missing[0]}=1`)).toEqual([
        "https://a.example/?id=1",
      ]);
    },
  );

  test.each(Object.keys(machines))("in %s, an import can merge, and does not turn the sync on", async (name) => {
    const session = machines[name];
    await session.edit(rule("one"));
    const options = await openOptions(session, "transfer");
    await options.choose(
      "settingsFile",
      "a.json",
      JSON.stringify({ ownRules: [rule("two").rule], switches: { sync: true } }),
    );
    await options.press("Merge with my settings");
    await options.shows("The settings are imported");
    expect(await session.visit(await session.open(), "https://a.example/?one=1&two=2&id=3")).toEqual([
      "https://a.example/?id=3",
    ]);
    expect(await storeOf(session)).toEqual({});
  });
});
