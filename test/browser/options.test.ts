import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS, KNOWN_LISTS } from "../../src/core/settings/index.ts";
import { BROWSERS, startForTest, useSession } from "../support/index.ts";
import { addRule, openPage, pauseSite, stopWorker } from "../support/pages.ts";
import { button, writing } from "./content-support.ts";
import { openOptions, openWelcome, useDownloads } from "./options-support.ts";

const SHOP = "https://shop.example/item/1";
const backup = (name: string): string => readFileSync(`test/fixtures/backups/${name}`, "utf8");

describe.each(BROWSERS)("the options page in %s", (browser) => {
  const downloads = useDownloads(browser);
  const session = useSession(browser, downloads.options);
  const received = async (url: string): Promise<string[]> => session.visit(await session.open(), url);
  const stored = async () => {
    const { settings, lists } = await session.control.evaluate(() => chrome.storage.local.get(["settings", "lists"]));
    return { ...settings, lists };
  };

  test("an own rule is added, tried and corrected in place, and the server sees each step", async () => {
    const options = await openOptions(session, "rules");
    await options.fill("testUrl", `${SHOP}?id=7&zq_a=1`);
    await options.shows("The link stays as it is. No rule applies to it.");
    await options.fill("name", "zp=1");
    await options.press("Add");
    await options.shows("Leave out “=1”");
    await options.fill("name", "zp_*");
    await options.fill("site", "https://Shop.Example/item/*");
    await options.fill("path", "/other");
    await options.press("Add");
    await options.shows("Both the site and the path field hold a path");
    await options.fill("path", "");
    await options.press("Add");
    await options.shows("Remove zp_* on shop.example /item/*");
    await session.edit(addRule({ params: ["later"] }));
    await options.press("Edit: Remove zp_* (shop.example/item/*)");
    await options.fill("edited-name", "zq_*");
    await options.press("Save");
    await options.shows(`When opened · When copied · Shortest link ${SHOP}?id=7 `);
    await session.edit();
    expect((await stored()).ownRules).toMatchObject([{ prefixes: ["zq_"] }, { params: ["later"] }]);
    expect(await received(`${SHOP}?id=7&zq_a=1&zp_a=1`)).toEqual([`${SHOP}?id=7&zp_a=1`]);
    expect(await received("https://shop.example/?zq_a=1")).toEqual(["https://shop.example/?zq_a=1"]);
  });

  test("a double click on Delete deletes one rule, and Undo puts it back in its place", async () => {
    await session.edit(...["za", "zb", "zc"].map((name) => addRule({ name, params: [name] })));
    const names = async () => (await stored()).ownRules.map(({ name }) => name);
    const options = await openOptions(session, "rules");
    await options.shows("Remove zb");
    await options.page.bringToFront();
    const control = await options.page.$('[aria-label="Delete: Remove zb"]');
    await control.scrollIntoView();
    const { x, y } = await control.clickablePoint();
    await options.page.mouse.click(x, y);
    await expect.poll(names).toEqual(["za", "zc"]);
    await options.page.mouse.click(x, y, { count: 2 });
    await session.edit();
    expect(await received(`${SHOP}?za=1&zb=1&zc=1`)).toEqual([`${SHOP}?zb=1`]);
    await options.press("Undo: Remove zb");
    await expect.poll(names).toEqual(["za", "zb", "zc"]);
  });

  test("the tester shows each context that differs, and the built-in list every kind of rule", async () => {
    const options = await openOptions(session, "rules");
    const product = "https://www.amazon.de/Long-Title/dp/B012345678/";
    await options.fill("testUrl", `${product}?zz=1&gclid=1`);
    await options.shows(`When opened ${product}?zz=1 `);
    await options.shows(`When copied ${product} `);
    await options.shows("Shortest link https://www.amazon.de/dp/B012345678/ ");
    await options.fill("testUrl", `${product}?tag=jane-20`);
    await options.shows("More would be removed, but “Remove affiliate tags” is off.");
    await options.fill("testUrl", `${SHOP}?code=1&state=2&gclid=1`);
    await options.shows("Kept by the rule “Sign-in requests”");
    await options.fill("search", "ebay item");
    await expect.poll(options.text).toMatch(/Known page Only when copied needs only .*var/);
    await options.fill("search", "vm.tiktok.com");
    await expect.poll(options.text).toMatch(/Short link Identifies the sharer .*vm\.tiktok\.com/);
    await session.edit(addRule({ params: ["ref"], values: ["{domain}"], hosts: ["a.example"], when: ["b=1"] }));
    await options.shows("Remove ref with the value {domain} on exactly a.example if the link has b=1");
  });

  test("a newcomer sees four switches, and a switch says when it depends on one that is off", async () => {
    const options = await openOptions(session, "settings");
    await options.shows("Clean the links I paste");
    expect(await options.text()).not.toMatch(/Block link pings|Does nothing/);
    await options.toggle("navigation");
    await options.shows("logs your click. Does nothing when you open a link, because “Clean the links I open” is off.");
    await options.toggle("navigation");
    await options.press("More settings");
    await options.shows("You give up a protection");
    for (const name of ["pastes", "guesses", "mailWrappers", "spareLocal"]) await options.toggle(name);
    await expect.poll(stored).toMatchObject({
      switches: { navigation: true, pastes: true, guesses: false, mailWrappers: true, spareLocal: true },
    });
    await session.edit();
    expect(await received(`https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(SHOP)}`)).toEqual([
      SHOP,
    ]);
    expect(await received("http://localhost/?utm_source=x")).toEqual(["http://localhost/?utm_source=x"]);
  });

  test("a built-in rule is found by its parameter and turned off", async () => {
    const options = await openOptions(session, "rules");
    await options.fill("search", "FBCLID");
    await options.toggle("Meta click id");
    await expect.poll(stored).toMatchObject({ disabledRules: ["Meta click id"] });
    await session.edit();
    expect(await options.text()).not.toContain("UTM campaign tags");
    expect(await received(`${SHOP}?fbclid=1&utm_source=x`)).toEqual([`${SHOP}?fbclid=1`]);
  });

  test("two pages that save at once lose no edit, and each shows the other's", async () => {
    const pages = [await openOptions(session, "settings"), await openOptions(session, "settings")] as const;
    await pages[0].fill("pausedSites", "no site");
    await pages[0].press("Add");
    await pages[0].shows("Enter one site");
    await pages[0].fill("pausedSites", "shop.example/item");
    await pages[0].press("Add");
    await pages[0].shows("takes whole sites, so “/item” cannot be part of it");
    await pages[0].fill("pausedSites", "*.Shop.example");
    await pages[1].fill("pausedSites", "Bücher.example");
    await Promise.all([
      pages[0].press("Add"),
      pages[1].press("Add"),
      pages[0].toggle("pings"),
      pages[1].toggle("badge"),
    ]);
    await expect.poll(stored).toMatchObject({ switches: { pings: false, badge: false } });
    await pages[0].shows("bücher.example");
    await pages[1].shows("shop.example");
    expect(await received(`${SHOP}?utm_source=x`)).toEqual([`${SHOP}?utm_source=x`]);
  });

  test("export, reset and import gives the same settings", async () => {
    const rule = { name: "ü", about: "", sites: ["shop.example"], params: ["ü"] };
    const lists = [{ name: "فهرست", rules: [rule] }];
    const settings = { ...DEFAULT_SETTINGS, pausedSites: ["a.example"], ownRules: [rule], lists };
    await session.edit({ type: "replaceAll", settings });
    const options = await openOptions(session, "transfer");
    await options.press("Export settings");
    const file = await downloads.take("plainlink-settings.json");
    await options.press("Reset to defaults");
    await options.press("Reset to defaults");
    await options.shows("The settings are back to their defaults.");
    expect(await stored()).toEqual(DEFAULT_SETTINGS);
    await options.choose("settingsFile", "saved.json", file);
    await options.press("Replace my settings");
    await options.shows("The settings are imported.");
    expect(await stored()).toEqual(settings);
  });

  test("a bad file is named for its cause and changes nothing, and a bad rule in a file costs only itself", async () => {
    await session.edit(pauseSite("a.example"));
    const before = await stored();
    const options = await openOptions(session, "transfer");
    for (const [content, message] of [
      ['{"version": 1, "swi', "cut off or damaged"],
      [20 * 1024 * 1024 + 1, "larger than 20 MB"],
      [[0x50, 0x4b, 3, 4, 0x14, 0, 0, 0], "not a text file"],
      ["<!doctype html>", "neither Plainlink's settings"],
      ['{"userFilters": 7}', "not valid at “userFilters”"],
    ] as [string | number | number[], string][]) {
      await options.choose("settingsFile", "bad.json", content);
      await options.shows(message);
    }
    expect(await options.text()).not.toContain("Replace my settings");
    expect(await stored()).toEqual(before);
    await options.choose(
      "settingsFile",
      "new.json",
      '{"version": 9, "pausedSites": ["b.example"], "ownRules": [{"to": 1}]}',
    );
    await options.shows("newer Plainlink (format 9)");
    await options.shows('ownRules.0: {"to":1}');
    await options.press("Replace my settings");
    await expect.poll(stored).toEqual({ ...DEFAULT_SETTINGS, pausedSites: ["b.example"] });
  });

  test("uBlock Origin's backup is previewed on the welcome page, and taken without a subscription", async () => {
    await session.edit(pauseSite("mine.example"));
    const before = await stored();
    const welcome = await openWelcome(session);
    await welcome.choose("backupFile", "my-ublock-backup.txt", backup("my-ublock-backup.txt"));
    await welcome.shows("bank.example work.example news.example/live/*");
    await welcome.shows("Remove zq on shop.example");
    await welcome.shows("Subscribe to AdGuard URL Tracking filter");
    expect(await stored()).toEqual(before);
    expect(await welcome.text()).not.toContain("mine.txt");
    await welcome.press("Import these");
    await welcome.shows("What you chose is imported.");
    expect(await stored()).toMatchObject({ pausedSites: ["mine.example"], lists: [{ name: "uBlock Origin" }] });
    expect(await received(`${SHOP}?zq=1`)).toEqual([SHOP]);
    expect(await received("https://files.example/?utm_source=1&gclid=1")).toEqual([
      "https://files.example/?utm_source=1",
    ]);

    await welcome.choose("backupFile", "my-ublock-backup.txt", backup("my-ublock-backup.txt"));
    await welcome.toggle("take-exemptions");
    await welcome.press("Import these");
    await expect.poll(stored).toMatchObject({ pausedSites: ["mine.example", "bank.example", "work.example"] });
    await session.edit();
    expect(await received("https://news.example/live/1?gclid=1")).toEqual(["https://news.example/live/1?gclid=1"]);
  });

  test("ClearURLs' backup is taken wherever it is opened, less what is unticked", async () => {
    const options = await openOptions(session, "lists");
    await options.choose("listFile", "my-ublock-backup.txt", backup("my-ublock-backup.txt"));
    await options.shows("work.example");
    await options.choose("listFile", "ClearURLs.conf", backup("ClearURLs.conf"));
    await options.shows("This is a backup of ClearURLs.");
    expect(await options.text()).not.toContain("work.example");
    await options.press("Cancel");
    await options.press("Import and export");
    await options.choose("settingsFile", "ClearURLs.conf", backup("ClearURLs.conf"));
    await options.shows("Turn on “Remove affiliate tags”");
    await options.toggle("take-spareLocal");
    expect(await options.page.$eval("[name=take-rules]", (box) => box.checked)).toBe(false);
    const { url } = KNOWN_LISTS.clearUrls;
    const current = { urlPattern: ".*", rules: ["zq", "znew"], referralMarketing: ["zpartner"] };
    session.server.route(url, JSON.stringify({ providers: { current } }));
    await options.toggle(`take-${url}`);
    await options.press("Import these");
    await options.shows("What you chose is imported.");
    expect(await stored()).toMatchObject({
      switches: { affiliate: true, spareLocal: false },
      pausedSites: ["bank.example"],
      lists: [{ name: "ClearURLs", subscription: { url } }],
    });
    expect(await received(`${SHOP}?zq=1&znew=1&zpartner=1`)).toEqual([SHOP]);
  });

  test("a list is previewed, changes what the server receives, and is removed whole", async () => {
    const options = await openOptions(session, "lists");
    await options.fill(
      "list",
      "! Title: Mine\n$removeparam=zq\n@@||bank.example^$removeparam=zq\n$removeparam=/^(a+)+$/",
    );
    await options.shows("Usable as written 2 Usable with changes 0 Left out 1");
    await options.shows("matches too many names");
    expect(await received(`${SHOP}?zq=1`)).toEqual([`${SHOP}?zq=1`]);
    await options.press("Add this list");
    await options.shows("The list is added.");
    expect(await received(`${SHOP}?zq=1`)).toEqual([SHOP]);
    expect(await received("https://bank.example/?zq=1")).toEqual(["https://bank.example/?zq=1"]);
    await options.press("Rules");
    await options.fill("search", "zq bank.example");
    await options.shows("Keep zq on bank.example");
    await options.toggle("keep zq on bank.example");
    await expect.poll(stored).toMatchObject({ lists: [{ disabledRules: ["keep zq on bank.example"] }] });
    await session.edit();
    expect(await received("https://bank.example/?zq=1")).toEqual(["https://bank.example/"]);
    await options.press("Lists");
    await options.press("Delete: Mine");
    await expect.poll(stored).toMatchObject({ lists: [] });
    await session.edit();
    expect(await received(`${SHOP}?zq=1`)).toEqual([`${SHOP}?zq=1`]);
  });

  test.runIf(browser === "chromium")(
    "only an own rule that does nothing in Chromium has a warning, and a list has one sentence",
    async () => {
      const hard = { prefixes: [`z${"q".repeat(300)}`], sites: ["hard.example"] };
      const listOf = (name, ...rules) => ({
        type: "addList",
        list: { name, rules: rules.map((rule) => ({ name, about: "", ...rule })) },
      });
      await session.edit(
        addRule({ ...hard, sites: ["own.example"] }),
        addRule({ params: ["zq"] }),
        addRule({ sites: ["a.test"], keep: { params: ["utm_source"] } }),
        listOf("Hard", hard, { params: ["easy"] }),
        listOf("Easy", { params: ["easy"] }),
      );
      const options = await openOptions(session, "rules");
      await options.shows("on own.example This browser cannot apply it");
      for (const sought of ["UTM campaign", "hard.example"]) {
        await options.fill("search", sought);
        await options.shows(sought);
        expect(await options.page.$$(".gap")).toHaveLength(1);
      }
      await options.press("Lists");
      await options.shows("a few of its rules act only on links that you click or copy");
      expect((await options.text()).match(/a few of its rules/g)).toHaveLength(1);
    },
  );

  test("a bad stored rule costs only itself, and outlasts edits until it is discarded", async () => {
    const settings = {
      version: 1,
      later: 1,
      pausedSites: ["a.example"],
      ownRules: ["precious", { name: "zq", about: "", params: ["zq"] }],
    };
    await session.control.evaluate((data) => chrome.storage.local.set(data), { settings });
    const options = await openOptions(session, "settings");
    await options.shows('ownRules.0: "precious"');
    await session.edit(pauseSite("b.example"));
    expect(await received(`${SHOP}?zq=1`)).toEqual([SHOP]);
    expect(await received("https://a.example/?gclid=1")).toEqual(["https://a.example/?gclid=1"]);
    expect(await stored()).toMatchObject({ later: 1, ownRules: settings.ownRules.toReversed() });
    await options.press("Export as stored");
    expect(await downloads.take("plainlink-stored-1.json")).toContain("precious");
    await options.press("Discard the unread parts");
    await options.press("Discard the unread parts");
    await expect.poll(options.text).not.toContain("could not be read");
    expect((await stored()).ownRules).toEqual([settings.ownRules[1]]);
  });

  test("a newer version's settings are in force as far as they are read, and are set aside before an edit", async () => {
    const settings = { version: 2, pausedSites: ["a.example"], ownRules: { byId: {} } };
    await session.control.evaluate((data) => chrome.storage.local.set(data), { settings, lists: [] });
    await (await openOptions(session, "settings")).shows("or come from a newer Plainlink");
    await session.edit(pauseSite("b.example"));
    for (const url of ["https://a.example/?gclid=1", "https://b.example/?gclid=1"])
      expect(await received(url)).toEqual([url]);
    expect(await received(`${SHOP}?gclid=1`)).toEqual([SHOP]);
    const copies = await session.ask("damagedSettings");
    await session.ask("discardDamagedSettings");
    expect(copies.map((text) => JSON.parse(text))).toEqual([{ ...settings, lists: [] }]);
  });

  test.runIf(browser === "chromium")("an edit is applied once, and so is another script's", async () => {
    const worker = await session.browser
      .targets()
      .find((each) => each.type() === "service_worker")
      .worker();
    // Each time that settings are applied, the toolbar is drawn anew.
    await worker.evaluate(() => {
      const { setBadgeTextColor } = chrome.action;
      self.applied = 0;
      chrome.action.setBadgeTextColor = (...args) => ++self.applied && setBadgeTextColor(...args);
    });
    await session.edit(pauseSite("a.example"));
    await session.control.evaluate(() =>
      chrome.storage.local.set({ settings: { version: 1, pausedSites: ["shop.example"] } }),
    );
    await expect.poll(() => received(`${SHOP}?gclid=1`)).toEqual([`${SHOP}?gclid=1`]);
    expect(await worker.evaluate(() => self.applied)).toBe(2);
  });

  test.runIf(browser === "chromium")(
    "a worker that starts mends rules that are not those of the settings",
    async () => {
      await session.edit(pauseSite("shop.example"));
      // As if the worker had been stopped halfway through an edit: the rules are gone, and no note says that they are set.
      await session.control.evaluate(async () => {
        const removeRuleIds = (await chrome.declarativeNetRequest.getDynamicRules()).map(({ id }) => id);
        await chrome.declarativeNetRequest.updateDynamicRules({ removeRuleIds });
        await chrome.storage.session.remove("applied");
      });
      await stopWorker(session);
      await session.ask("activity");
      await expect.poll(() => received(`${SHOP}?gclid=1`)).toEqual([`${SHOP}?gclid=1`]);
      await expect.poll(() => received("https://a.example/?gclid=1")).toEqual(["https://a.example/"]);
    },
  );

  test("the activity follows the cleanings, masks tokens, counts guesses apart, and each part can be cleared", async () => {
    for (const part of ["totals", "recent"]) await session.ask("clearActivity", part);
    const options = await openOptions(session, "activity");
    await options.shows("Nothing has been counted yet.");
    await received(`${SHOP}?utm_source=x&utm_medium=y`);
    await options.shows("UTM campaign tags 2");
    await options.shows(`Before ${SHOP}?utm_source=x&utm_medium=y After ${SHOP} `);
    await received(`${SHOP}?access_token=s3cr3t9a8b7c6d5e4f3a2b1c&fbclid=1`);
    await options.shows(`After ${SHOP}?access_token=•••••••• `);
    expect(JSON.stringify(await session.ask("activity"))).not.toContain("s3cr3t");
    const page = await openPage(
      session,
      "https://news.example/",
      button(writing(`${SHOP}?zq_clickid=8f2b6c1d9e7a4b3c55aa`)),
    );
    await page.click("#it");
    await options.shows("Removed in all 4 Of those, found by guessing 1");
    await options.shows("Unlisted trackers 1");
    await options.press("Clear list");
    await options.shows("No recent cleanings.");
    await options.shows("UTM campaign tags 2");
    await options.press("Clear totals");
    await options.shows("Nothing has been counted yet.");
  });

  test("the welcome page shows a cleaning and the assigned shortcut, and explains every permission", async () => {
    const { page, shows } = await openWelcome(session);
    await shows("clean link, press Alt+Shift+U");
    if (browser === "firefox") {
      await page.evaluate(async () => {
        await chrome.commands.update({ name: "copy-clean-link", shortcut: "" });
        dispatchEvent(new Event("focus"));
      });
      await shows("No shortcut is assigned");
    } else await shows("To pin the button");
    const manifest = await page.evaluate(() => chrome.runtime.getManifest());
    const named = await page.$$eval(".permissions code", (codes) =>
      codes.flatMap((code) => code.textContent.split(", ")),
    );
    expect(named.sort()).toEqual([...manifest.permissions, ...manifest.host_permissions].sort());
    expect(await page.$eval(".result", (result) => result.textContent)).toBe("https://shop.example/lamp?color=red");
  });

  // Last, because the access cannot be given back without a real click. Chromium lets only its user withdraw it.
  test.runIf(browser === "firefox")("missing access to websites is pointed out", async () => {
    const options = await openOptions(session, "settings");
    await options.shows("Clean the links I open");
    expect(await options.text()).not.toContain("Allow access");
    await session.control.evaluate(() => chrome.permissions.remove({ origins: ["http://*/*", "https://*/*"] }));
    await options.shows("Allow access");
  });
});

test("the welcome page tells Opera's users, and only them, how to allow search pages", async () => {
  const session = await startForTest("chromium");
  const { page, shows, text } = await openWelcome(session);
  await shows("Open a backup");
  expect(await text()).not.toContain("Opera");
  await page.evaluateOnNewDocument(() =>
    Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} OPR/120.0.0.0` }),
  );
  await page.reload();
  await shows("tick “Allow access to search page results”");
});
