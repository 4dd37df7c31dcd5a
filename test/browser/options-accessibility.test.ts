import axe from "axe-core";
import type { Page } from "puppeteer-core";
import { describe, expect, test } from "vitest";
import { useSession } from "../support/index.ts";
import { openOptions } from "./options-support.ts";

const LINK = "https://shop.example/?id=7&utm_source=news";

/** In light on a wide window, and in dark on a phone's width. */
async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  for (const [value, width] of [
    ["light", 1100],
    ["dark", 340],
  ] as const) {
    await page.setViewport({ width, height: 800 });
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    const { violations } = (await page.evaluate("axe.run({ resultTypes: ['violations'] })")) as axe.AxeResults;
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
}

describe("axe-core finds no violation, and nothing overflows", () => {
  const session = useSession("chromium");

  test.each([
    ["settings", "pausedSites", "no site", "Add", "Enter one site"],
    ["rules", "testUrl", LINK, "Add", "Enter one parameter"],
    ["transfer", "list", "$removeparam=/a/\n$removeparam", null, "Left out 1"],
    ["transfer", "list", "text", "Reset to defaults", "Export first"],
    ["bulk", "bulk", `${LINK}\n${LINK}`, "Drop duplicates", "Duplicates dropped 1"],
  ])("in %s with %s filled (%#)", async (section, field, typed, button, outcome) => {
    await session.edit(
      { type: "mode", name: "onlyListedSites", on: true },
      { type: "member", of: "pausedSites", value: "a.example", present: true },
      { type: "ownRule", rule: { name: "id", about: "", keep: { params: ["id"] } }, present: true },
    );
    const options = await openOptions(session, section);
    await options.fill(field, typed);
    if (button) await options.press(button);
    await options.shows(outcome);
    await expectAccessible(options.page);
  });

  test("in the activity", async () => {
    await session.open(LINK);
    const options = await openOptions(session, "activity");
    await options.shows("Opened link");
    await expectAccessible(options.page);
  });

  test("on the welcome page", async () => {
    await expectAccessible(await session.extensionPage("src/options/welcome.html"));
  });
});
