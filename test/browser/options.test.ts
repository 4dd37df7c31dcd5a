import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/core/settings/defaults.ts";
import { BROWSERS, useSession } from "../support/index.ts";
import { openOptions, useDownloads } from "./options-support.ts";

const SHOP = "https://shop.example/item/1";

describe.each(BROWSERS)("the options page in %s", (browser) => {
  const downloads = useDownloads(browser);
  const session = useSession(browser, downloads.options);
  const received = async (url: string): Promise<string[]> => session.visit(await session.open(), url);
  const stored = async () => {
    const { settings, lists } = await session.control.evaluate(() => chrome.storage.local.get(["settings", "lists"]));
    return { ...settings, lists };
  };

  test("an own rule shows in the tester and changes what the server receives, until it is deleted", async () => {
    const options = await openOptions(session, "rules");
    await options.fill("testUrl", `${SHOP}?id=7&zq_a=1`);
    await options.shows("The link stays as it is.");
    await options.fill("name", "zq_*");
    await options.fill("site", "https://Shop.Example/page");
    await options.fill("path", "/item/*");
    await options.press("Add");
    await options.shows("The rule is in force.");
    await options.shows(`When opened or copied ${SHOP}?id=7 `);
    expect(await received(`${SHOP}?id=7&zq_a=1`)).toEqual([`${SHOP}?id=7`]);
    expect(await received("https://shop.example/?zq_a=1")).toEqual(["https://shop.example/?zq_a=1"]);
    await options.press("Delete: Remove zq_* (shop.example/item/*)");
    await options.shows("You have no rules of your own yet.");
    expect(await received(`${SHOP}?zq_a=1`)).toEqual([`${SHOP}?zq_a=1`]);
  });

  test("a built-in rule is found by its parameter and turned off", async () => {
    const options = await openOptions(session, "rules");
    await options.fill("search", "FBCLID");
    await options.toggle("Meta click id");
    await expect.poll(stored).toMatchObject({ disabledRules: ["Meta click id"] });
    expect(await options.text()).not.toContain("UTM campaign tags");
    expect(await received(`${SHOP}?fbclid=1&utm_source=x`)).toEqual([`${SHOP}?fbclid=1`]);
  });

  test("two pages that save at once lose no edit, and each shows the other's", async () => {
    const pages = [await openOptions(session, "settings"), await openOptions(session, "settings")] as const;
    await pages[0].fill("pausedSites", "no site");
    await pages[0].press("Add");
    await pages[0].shows("Enter one site");
    await pages[0].fill("pausedSites", "*.Shop.example");
    await pages[1].fill("pausedSites", "Bücher.example");
    await Promise.all([
      pages[0].press("Add"),
      pages[1].press("Add"),
      pages[0].toggle("pings"),
      pages[1].toggle("badge"),
    ]);
    await expect.poll(stored).toMatchObject({ switches: { pings: false, badge: false } });
    await pages[0].shows("bücher.example (xn--bcher-kva.example)");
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
    await options.shows("The imported settings are in force.");
    expect(await stored()).toEqual(settings);
  });

  test("a bad file is named for its cause and changes nothing", async () => {
    await session.edit({ type: "member", of: "pausedSites", value: "a.example", present: true });
    const before = await stored();
    const options = await openOptions(session, "transfer");
    for (const [field, content, message] of [
      ["settingsFile", '{"version": 1, "swi', "cut off or damaged"],
      ["settingsFile", '{"version": 9}', "newer Plainlink (format 9)"],
      ["settingsFile", '{"providers": {}}', "another cleaner's list, not"],
      ["settingsFile", 20 * 1024 * 1024 + 1, "larger than 20 MB"],
      ["listFile", "<!doctype html>", "neither ClearURLs providers nor"],
      ["listFile", [0xff, 0xfe, 0x21, 0], "not UTF-8"],
    ] as [string, string | number | number[], string][]) {
      await options.choose(field, "bad.json", content);
      await options.shows(message);
    }
    expect(await options.text()).not.toMatch(/Replace my settings|Add this list/);
    expect(await stored()).toEqual(before);
  });

  test("a list is previewed, changes what the server receives, and is removed whole", async () => {
    const options = await openOptions(session, "transfer");
    await options.fill(
      "list",
      "! Title: Mine\n$removeparam=zq\n@@||bank.example^$removeparam=zq\n$removeparam=/^(a+)+$/",
    );
    await options.shows("Taken as written 2 Taken with changes 0 Left out 1");
    await options.shows("does not come down to a few names");
    expect(await received(`${SHOP}?zq=1`)).toEqual([`${SHOP}?zq=1`]);
    await options.press("Add this list");
    await options.shows("The list is in force.");
    expect(await received(`${SHOP}?zq=1`)).toEqual([SHOP]);
    expect(await received("https://bank.example/?zq=1")).toEqual(["https://bank.example/?zq=1"]);
    await options.press("Delete: Mine");
    await options.shows("The list and all its rules are gone.");
    expect(await received(`${SHOP}?zq=1`)).toEqual([`${SHOP}?zq=1`]);
  });

  test.runIf(browser === "chromium")(
    "a list past the browser's limits is refused, and the old rules work",
    async () => {
      await session.edit({ type: "ownRule", rule: { name: "zq", about: "", params: ["zq"] }, present: true });
      const lines = Array.from({ length: 1100 }, (_, site) => `||s${site}.example^$removeparam=/^p${site}_/`);
      const options = await openOptions(session, "transfer");
      await options.choose("listFile", "large.txt", lines.join("\r\n"));
      await options.press("Add this list");
      await options.shows("Your old rules still work.");
      await options.shows("No list is imported.");
      expect(await received(`${SHOP}?zq=1&utm_source=x`)).toEqual([SHOP]);
    },
  );

  test("damaged settings are offered for export, until they are discarded", async () => {
    await session.control.evaluate(() => chrome.storage.local.set({ settings: { version: 1, ownRules: "precious" } }));
    const options = await openOptions(session, "settings");
    await options.press("Export damaged settings");
    expect(await downloads.take("plainlink-damaged-1.json")).toContain("precious");
    await options.press("Discard them");
    await options.press("Discard them");
    await expect.poll(options.text).not.toContain("could not be read");
    expect(await session.ask("damagedSettings")).toEqual([]);
  });

  test("the bulk cleaner saves a file with nothing changed but its links", async () => {
    const row = (link: string): string => `\ufeffنام,链接\r\n"a",${link},见${link}。\r\n`;
    const options = await openOptions(session, "bulk");
    await options.choose("bulkFile", "rows.csv", row(`${SHOP}?utm_source=x`));
    await options.shows("Links found 2 Links cleaned 2");
    await options.shows("UTM campaign tags");
    expect(await options.text()).not.toContain("Drop duplicates");
    await options.press("Save as a file");
    expect(await downloads.take("rows-clean.csv")).toBe(row(SHOP));
  });

  test("the bulk cleaner takes a long list under the user's rules, and drops duplicates", async () => {
    await session.edit({ type: "ownRule", rule: { name: "zq", about: "", params: ["zq"] }, present: true });
    const list = (count: number, query: string): string =>
      Array.from({ length: count }, (_, line) => `https://a.example/${line % 6000}${query}\n`).join("");
    const options = await openOptions(session, "bulk");
    await options.choose("bulkFile", "list.txt", list(10_000, "?zq=1"));
    await options.shows("Links cleaned 10,000");
    await options.toggle("dropDuplicates");
    await options.shows("Duplicates dropped 4,000");
    await options.press("Save as a file");
    expect((await downloads.take("list-clean.txt")) === list(6000, "")).toBe(true);
  });

  test("a copied result is whole, and a long paste is taken without being laid out", async () => {
    const options = await openOptions(session, "bulk");
    const { page } = options;
    await options.choose("bulkFile", "list.txt", `${SHOP}?utm_source=x\n`.repeat(3000));
    await options.shows("Only the start is shown here.");
    await page.bringToFront();
    await page.click(".primary");
    await options.shows("Copied.");
    await options.press("Clear");
    await page.click("textarea[name=bulk]");
    await page.keyboard.down("Control");
    await page.keyboard.press("v");
    await page.keyboard.up("Control");
    await options.shows("Pasted text 84,000 characters");
    await options.shows("Links found 3,000 Links cleaned 0");
  });

  test("the activity follows the cleanings, and each part can be cleared", async () => {
    for (const part of ["totals", "recent"]) await session.ask("clearActivity", part);
    const options = await openOptions(session, "activity");
    await options.shows("Nothing has been counted yet.");
    await received(`${SHOP}?utm_source=x&utm_medium=y`);
    await options.shows("UTM campaign tags 2");
    await options.shows(`Before ${SHOP}?utm_source=x&utm_medium=y After ${SHOP} `);
    await options.press("Clear list");
    await options.shows("No recent cleanings.");
    await options.shows("UTM campaign tags 2");
    await options.press("Clear totals");
    await options.shows("Nothing has been counted yet.");
  });

  test("the welcome page shows a cleaning and explains every permission", async () => {
    const page = await session.extensionPage("src/options/welcome.html");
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
