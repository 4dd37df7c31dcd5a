import { expect, test } from "vitest";
import { BROWSERS } from "../support/index.ts";
import { copyOfProject, runIn, withBorrowedPackages } from "./folders.ts";

const NO_DISPLAY = { DISPLAY: "", WAYLAND_DISPLAY: "" };

const start = (name, env) =>
  runIn(withBorrowedPackages(copyOfProject()), ["npm", "start", "--", name], { ...NO_DISPLAY, ...env });

test.each(BROWSERS)("with no display, npm start shows what %s opened and what the server received", async (name) => {
  const [, opened, received] = /Opened: +(\S+)\s+Server received: (\S+)/.exec(await start(name)) ?? [];
  const { origin } = new URL(opened);
  expect(opened).toBe(`${origin}/search?q=salam%20lang&utm_campaign=fall&page=2&debug#top`);
  expect(received).toBe(`${origin}/search?q=salam%20lang&page=2&debug`);
});

test("npm start names a browser that it cannot find or does not know", async () => {
  await expect(start("chromium", { CHROMIUM_BIN: "/no/such/chromium" })).rejects.toThrow(
    "CHROMIUM_BIN names /no/such/chromium, which does not exist.",
  );
  await expect(start("safari")).rejects.toThrow('Unknown browser "safari"');
});
