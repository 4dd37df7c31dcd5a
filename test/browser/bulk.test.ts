import { describe, expect, test } from "vitest";
import { SAVED_TABLES } from "../fixtures/text-files.ts";
import { BROWSERS, useSession } from "../support/index.ts";
import { openOptions, useDownloads } from "./options-support.ts";

const SHOP = "https://shop.example/item";
const DIRTY = `${SHOP}?utm_source=x`;

describe.each(BROWSERS)("the bulk cleaner in %s", (browser) => {
  const downloads = useDownloads(browser);
  const session = useSession(browser, downloads.options);
  const fieldValue = (page, name) => page.$eval(`[name=${name}]`, (field) => field.value);

  test("a table is saved with nothing changed but its links, however it was saved", async () => {
    const options = await openOptions(session, "bulk");
    for (const { encoding, dirty, clean } of SAVED_TABLES) {
      await options.choose("bulkFile", `${encoding}.txt`, [...dirty]);
      await options.shows("Links found 2 Links cleaned 2");
      expect(await fieldValue(options.page, "format")).toBe("csv");
      expect(await options.text()).not.toContain("Drop duplicates");
      await options.press("Save as a file");
      expect(await downloads.take(`${encoding}-clean.txt`, "hex")).toBe(Buffer.from(clean).toString("hex"));
      await options.press("Clear");
      await expect.poll(options.text).not.toContain("Links found");
    }
    await options.choose("bulkFile", "book.xlsx", [0x50, 0x4b, 3, 4, 0x14, 0, 0, 0]);
    await options.shows("This is not a text file.");
  });

  test("a file that is not Unicode shows its encoding, takes another, and can only be saved", async () => {
    const options = await openOptions(session, "bulk");
    const table = (link) => Buffer.from(`\xde\xf0;${link}\r\n\xfd;${link}\r\n`, "latin1");
    await options.choose("bulkFile", "turkish.csv", [...table(DIRTY)]);
    await options.shows("Links cleaned 2");
    await options.shows("This file is not Unicode");
    expect(await options.text()).not.toContain("Copy result");
    await options.page.select("[name=encoding]", "windows-1254");
    await expect.poll(() => fieldValue(options.page, "result")).toBe(`Şğ;${SHOP}\nı;${SHOP}\n`);
    await options.press("Save as a file");
    expect(await downloads.take("turkish-clean.csv", "hex")).toBe(table(SHOP).toString("hex"));
  });

  test("it shows the format and the skipped links, takes another format, and fits a phone", async () => {
    const options = await openOptions(session, "bulk");
    const { page } = options;
    const result = () => fieldValue(page, "result");
    const item = "https://www.amazon.com/Desk-Lamp/dp/B08N5WRWNW";
    const long = `${SHOP}/${"a".repeat(200)}`;
    await page.setViewport({ width: 360, height: 640 });
    await options.fill("bulk", `[a](${DIRTY}) ${item}\n\`${long}?gclid=1\``);
    await options.shows("Links found 3 Links cleaned 1 Links skipped 1");
    await options.shows(`${long}?gclid=1 Line 2 · It is part of code`);
    await options.shows("UTM campaign tags");
    expect(await fieldValue(page, "format")).toBe("markdown");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    await page.select("[name=format]", "text");
    await expect.poll(result).toBe(`[a](${SHOP}) ${item}\n\`${long}\``);
    await options.toggle("shortest");
    await expect.poll(result).toContain("https://www.amazon.com/dp/B08N5WRWNW\n");
  });

  test("it takes a long list under the user's rules, and drops duplicates but for their fragments", async () => {
    await session.edit({ type: "ownRule", rule: { name: "zq", about: "", params: ["zq"] }, present: true });
    const list = (count, query) =>
      Array.from(
        { length: count },
        (_, line) => `https://a.example/${line % 3000}${query}#gid=${(line / 3000) & 1}\n`,
      ).join("");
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
    await options.choose("bulkFile", "list.txt", `${DIRTY}\n`.repeat(3000));
    await options.shows("Only the start is shown here.");
    await page.bringToFront();
    await page.click(".primary");
    await options.shows("Copied.");
    await options.press("Clear");
    await page.click("textarea[name=bulk]");
    await page.keyboard.down("Control");
    await page.keyboard.press("v");
    await page.keyboard.up("Control");
    await options.shows("Pasted text 78,000 characters");
    await options.shows("Links found 3,000 Links cleaned 0");
  });
});
