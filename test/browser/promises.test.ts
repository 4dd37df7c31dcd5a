import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import stored from "../fixtures/settings-v1.json";
import { BROWSERS, until, useSession } from "../support/index.ts";
import { openPage, untilAt } from "../support/pages.ts";

/** Hosts that a browser calls by itself, with or without an extension. */
const BROWSER_VENDORS = /(^|\.)(google|googleapis|gstatic|gvt1|mozilla|firefox|openh264)\.(com|net|org)$/;

test("only one module can make a request", () => {
  // The unwrap page is one of the extension's own files, and the web page's worker fetches only its own.
  const requesting = readdirSync("src", { recursive: true })
    .filter((file) => /\.(?:tsx?|html)$/.test(file))
    .filter((file) =>
      /\bfetch\((?!(?:UNWRAP_PAGE|file)\))|XMLHttpRequest|WebSocket|EventSource|sendBeacon/.test(
        readFileSync(`src/${file}`, "utf8"),
      ),
    );
  expect(requesting).toEqual(["background/network.ts"]);
});

describe.each(BROWSERS)("what Plainlink promises in %s", (name) => {
  const session = useSession(name);

  test("it makes no request of its own, from its install on", async () => {
    const visit = "https://shop.example/item";
    session.server.route("https://news.example/", `<link rel=icon href=data:,><a href="${visit}?gclid=1">Link</a>`);
    const page = await session.open();
    await page.goto("https://news.example/");
    await page.click("a");
    await untilAt(page, visit);
    const inspected = encodeURIComponent(
      "https://www.bing.com/ck/a?u=a1aHR0cHM6Ly9hLmV4YW1wbGUv&img=https://b.example/x.png",
    );
    for (const path of [`popup/index.html?url=${inspected}`, "options/index.html", "options/welcome.html"]) {
      const own = await session.extensionPage(`src/${path}`);
      await until(() => own.$("h1, .pause-bar"));
    }
    const shortLink = await session.extensionPage(
      `src/popup/index.html?url=${encodeURIComponent("https://bit.ly/a1")}`,
    );
    await until(() => shortLink.$(".short-link button"));
    await session.edit({ type: "switch", name: "affiliate", on: true });
    const { requests } = session.server;
    expect(requests.map(({ url }) => url).filter((url) => !BROWSER_VENDORS.test(new URL(url).hostname))).toEqual([
      "https://news.example/",
      visit,
    ]);
    expect(requests.filter(({ headers }) => /-extension:/.test(headers.origin ?? ""))).toEqual([]);
  });

  test("the browser itself would refuse it a request over http", async () => {
    const own = await session.extensionPage("src/options/welcome.html");
    expect(
      await own.evaluate(() =>
        fetch("http://a.example/").then(
          () => "sent",
          () => "refused",
        ),
      ),
    ).toBe("refused");
  });

  test("settings stored by format version 1 open whole, and work", async () => {
    await session.control.evaluate((data) => chrome.storage.local.set(data), stored);
    await session.edit();
    expect(await session.ask("damagedSettings")).toEqual([]);
    expect(await session.control.evaluate(() => chrome.storage.local.get(["settings", "lists"]))).toEqual(stored);
    const page = await openPage(session, "https://news.example/", "");
    const target = "https://shop.example/item/1?own=1&own_x=1&gclid=1&fbclid=1&listed=1&utm_source=1";
    expect(await session.visit(page, `https://out.example/go?to=${encodeURIComponent(target)}`)).toEqual([
      "https://shop.example/item/1?gclid=1&fbclid=1",
    ]);
    expect(await session.visit(page, "https://paused.example/?utm_source=1")).toEqual([
      "https://paused.example/?utm_source=1",
    ]);
  });
});
