import { expect, onTestFinished, test } from "vitest";
import { newProfile, startSession } from "../support/index.ts";
import { openOptions } from "./options-support.ts";

test("a rule added with the keyboard survives a restart of Chromium", async () => {
  const profile = newProfile();
  let session = await startSession("chromium", { profile });
  onTestFinished(() => session.close());
  const options = await openOptions(session, "rules");
  await options.shows("Your rules");
  const { keyboard } = options.page;
  while (await options.page.evaluate(() => document.activeElement?.getAttribute("name") !== "name"))
    await keyboard.press("Tab");
  await keyboard.type("zq\n");
  await options.shows("The rule is saved.");
  await session.close();

  session = await startSession("chromium", { profile });
  expect(await session.visit(await session.open(), "https://shop.example/?id=7&zq=1")).toEqual([
    "https://shop.example/?id=7",
  ]);
  await (await openOptions(session, "rules")).shows("Remove zq on every site");
});
