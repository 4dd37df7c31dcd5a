import { readFileSync } from "node:fs";
import type { Page } from "puppeteer-core";
import { describe, expect, test } from "vitest";
import { expectNoViolation, smallTargets } from "../support/accessibility.ts";
import { useSession } from "../support/index.ts";
import { addRule, pauseSite, switched } from "../support/pages.ts";
import { openOptions, openWelcome } from "./options-support.ts";

const LINK = "https://shop.example/?id=7&utm_source=news";
const LIST = "https://lists.example/a/long/path/to/the/list/that/must/wrap/on/a/phone.txt";
const BACKUP = readFileSync("test/fixtures/backups/my-ublock-backup.txt", "utf8");

/** In light on a wide window, and in dark on a phone's width. */
async function expectAccessible(page: Page): Promise<void> {
  for (const [value, width] of [
    ["light", 1100],
    ["dark", 360],
  ] as const) {
    await page.setViewport({ width, height: 800 });
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    await expectNoViolation(page);
  }
  expect(await page.evaluate(smallTargets)).toEqual([]);
}

describe("axe-core finds no violation, nothing overflows 360 px, and a finger can hit every control", () => {
  const session = useSession("chromium");

  test.each([
    ["settings", "pausedSites", "no site", "Add", "Enter one site"],
    ["rules", "testUrl", `${LINK}&long=${"x".repeat(3000)}`, "Edit: Keep id", "Save"],
    ["lists", "list", "$removeparam=/a/\n$removeparam", "Its rules (1)", "Left out 1"],
    ["lists", "list", BACKUP, "Delete: Mine", "Undo"],
    ["transfer", null, null, "Reset to defaults", "Export first"],
    ["bulk", "bulk", `${LINK}\n${LINK}`, "Drop duplicates", "Duplicates dropped 1"],
  ])("in %s with %s filled (%#)", async (section, field, typed, button, outcome) => {
    session.server.route(LIST, "! Title: Mine\n$removeparam=zq");
    await session.ask("subscribe", LIST);
    await session.edit(
      { type: "mode", name: "onlyListedSites", on: true },
      switched("navigation", false),
      pauseSite("a.example"),
      addRule({ name: "id", keep: { params: ["id"] } }),
    );
    const options = await openOptions(session, section);
    if (field) await options.fill(field, typed);
    await options.press(button);
    await options.shows(outcome);
    await expectAccessible(options.page);
  });

  test("in the activity, under a notice of damaged settings", async () => {
    await session.open(LINK);
    await session.control.evaluate(() => chrome.storage.local.set({ settings: { version: 1, later: 1 } }));
    const options = await openOptions(session, "activity");
    await options.shows("Opened link");
    await options.shows("could not be read");
    await expectAccessible(options.page);
  });

  test("on the welcome page, and on a wide screen with a coarse pointer", async () => {
    const { page, shows } = await openWelcome(session);
    await shows("Open a backup");
    await shows("Alt+Shift+U");
    await expectAccessible(page);
    await page.setViewport({ width: 1100, height: 800, hasTouch: true });
    await shows("Alt+Shift+U");
    expect(await page.evaluate(smallTargets)).toEqual([]);
  });
});
