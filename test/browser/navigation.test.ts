import { describe, expect, test } from "vitest";
import { BROWSERS, useSession } from "../support/index.ts";
import {
  addRule,
  addressOf,
  badgeOf,
  openPage,
  pauseSite,
  redirect,
  reportOf,
  stopWorker,
  switched,
  untilAt,
} from "../support/pages.ts";
import { inspectOpenTab } from "./popup-page.ts";

const SHOP = "https://shop.example/item";

describe.each(BROWSERS)("navigations in %s", (name) => {
  const session = useSession(name);
  const arrivalsOf = async (url) => session.visit(await session.open(), url);

  test("a typed URL loses its trackers and no other byte", async () => {
    const page = await session.open();
    const received = await session.visit(page, "http://a.example/?q=salam%20lang&utm_campaign=fall&page=2&debug#top");
    expect(received).toEqual(["http://a.example/?q=salam%20lang&page=2&debug"]);
    expect(await addressOf(page)).toBe("http://a.example/?q=salam%20lang&page=2&debug#top");
    await expect.poll(() => reportOf(session, page)).toEqual(["sending:utm_campaign"]);
    await expect.poll(() => badgeOf(session, page)).toBe("1");
    await session.visit(page, SHOP);
    await expect.poll(() => reportOf(session, page)).toEqual([]);
    await expect.poll(() => badgeOf(session, page)).toBe("");
  });

  test("a server's redirect into a tracked URL is cleaned, and explained", async () => {
    session.server.route("https://short.example/x", redirect(`${SHOP}?id=1&gclid=2&utm_source=3`));
    const page = await session.open();
    expect(await session.visit(page, "https://short.example/x?fbclid=1")).toEqual([
      "https://short.example/x",
      `${SHOP}?id=1`,
    ]);
    await expect.poll(() => reportOf(session, page)).toEqual(["sending:fbclid", "sending:gclid", "sending:utm_source"]);
  });

  test("a script's navigation adds one history entry, and Back works", async () => {
    const page = await openPage(session, "https://news.example/", "");
    const before = await page.evaluate(() => history.length);
    await page.evaluate((url) => void location.assign(url), `${SHOP}?utm_source=a&fbclid=b`);
    await untilAt(page, SHOP);
    expect(session.server.pageUrls()).toEqual([SHOP]);
    expect(await page.evaluate(() => history.length)).toBe(before + 1);
    await page.evaluate(() => void setTimeout(() => history.back()));
    await untilAt(page, "https://news.example/");
  });

  test("a new tab is cleaned", async () => {
    await session.control.evaluate((url) => chrome.tabs.create({ url }), `${SHOP}?tab=1&gclid=2`);
    await expect.poll(() => session.server.pageUrls()).toEqual([`${SHOP}?tab=1`]);
  });

  test("a POST, a frame and a fetch are untouched", async () => {
    const page = await openPage(
      session,
      "https://news.example/",
      `<form method=post action="${SHOP}?utm_source=post"><input name=gclid value=1></form>`,
    );
    await page.evaluate(() => {
      fetch("/api?utm_source=fetch");
      document.body.append(Object.assign(document.createElement("iframe"), { src: "/frame?utm_source=frame" }));
    });
    await expect
      .poll(() => session.server.requests.map(({ url }) => url))
      .toEqual(
        expect.arrayContaining([
          "https://news.example/api?utm_source=fetch",
          "https://news.example/frame?utm_source=frame",
        ]),
      );
    await page.evaluate(() => document.forms[0].submit());
    await untilAt(page, `${SHOP}?utm_source=post`);
    expect(session.server.pages().at(-1)).toMatchObject({
      method: "POST",
      url: `${SHOP}?utm_source=post`,
      body: "gclid=1",
    });
    expect(await reportOf(session, page)).toEqual([]);
  });

  test.each([10, 100])("%i separate utm_ pairs all go, with no error page", async (count) => {
    const kept = Array.from({ length: count }, (_, index) => `k${index}=v`);
    const query = kept.map((pair, index) => `utm_${index}=x&${pair}`).join("&");
    expect(await arrivalsOf(`${SHOP}?${query}`)).toEqual([`${SHOP}?${kept.join("&")}`]);
  });

  test("more separate trackers than there are redirects still load the page", async () => {
    const page = await session.open();
    const query = Array.from({ length: 30 }, (_, index) => `fbclid=${index}&flag${index}`).join("&");
    page.goto(`${SHOP}?${query}`).catch(() => {});
    await expect.poll(() => page.evaluate(() => document.body.textContent).catch(() => null)).toBe("Arrived");
    expect(
      session.server
        .pageUrls()
        .at(-1)
        .match(/flag\d+/g),
    ).toHaveLength(30);
  });

  test("site, parent, path and keep rules compose, with or without a bare flag", async () => {
    await session.edit(
      addRule({ sites: ["mall.example"], params: ["parent"] }),
      addRule({ sites: ["eu.mall.example"], params: ["child"] }),
      addRule({ sites: ["mall.example"], paths: ["/p/*"], params: ["start"] }),
      addRule({ sites: ["mall.example"], paths: ["*/view"], params: ["end"], prefixes: ["px_"] }),
      addRule({ sites: ["keep.mall.example"], keep: { params: ["parent", "gclid", "utm_source"] } }),
      addRule({ sites: ["other.example"], paths: ["/cart"], keep: { params: ["gclid"] } }),
    );
    const page = await session.open();
    const all = "parent=1&child=1&start=1&end=1&px_a=1&gclid=1&utm_source=1&utm_medium=1";
    const expected = {
      "https://eu.mall.example/p/1/view": "",
      "https://mall.example/p/1": "child=1&end=1&px_a=1&",
      "https://keep.mall.example/view": "parent=1&child=1&start=1&gclid=1&utm_source=1&",
      "https://other.example/": "parent=1&child=1&start=1&end=1&px_a=1&",
    };
    for (const [address, kept] of Object.entries(expected)) {
      for (const last of ["id=7", "flag"]) {
        expect(await session.visit(page, `${address}?${all}&${last}`)).toEqual([`${address}?${kept}${last}`]);
      }
    }
    const cart = "https://other.example/cart";
    expect(await session.visit(page, `${cart}?gclid=1&fbclid=2&utm_source=3`)).toEqual([`${cart}?gclid=1`]);
  });

  test.each([
    ["a paused site", [pauseSite("shop.example")]],
    ["a pause everywhere", [{ type: "mode", name: "pausedEverywhere", on: true }]],
    ["the navigation switch", [switched("navigation", false)]],
    ["a switched-off rule", [{ type: "member", of: "disabledRules", value: "Meta click id", present: true }]],
    ["a kept parameter", [addRule({ sites: ["shop.example"], keep: { params: ["fbclid"] } })]],
  ])("%s lets the tracker through", async (_what, edits) => {
    await session.edit(...edits);
    expect(await arrivalsOf(`${SHOP}?fbclid=1`)).toEqual([`${SHOP}?fbclid=1`]);
  });

  test("what a server strips itself is not claimed", async () => {
    await session.edit(switched("navigation", false));
    session.server.route("https://self.example/", ({ url }) => (url.includes("?") ? redirect("/") : "<p>Tidy</p>"));
    const page = await session.open("https://a.example/#utm_source=x");
    await expect.poll(() => reportOf(session, page)).toEqual(["afterwards:utm_source"]);
    await session.visit(page, "https://self.example/?gclid=1");
    await expect.poll(() => reportOf(session, page)).toEqual([]);
  });

  test("only the listed sites are cleaned in that mode", async () => {
    await session.edit(
      { type: "mode", name: "onlyListedSites", on: true },
      { type: "member", of: "listedSites", value: "shop.example", present: true },
    );
    expect(await arrivalsOf(`${SHOP}?fbclid=1`)).toEqual([SHOP]);
    expect(await arrivalsOf("https://a.example/?fbclid=1")).toEqual(["https://a.example/?fbclid=1"]);
  });

  test("the toolbar shows a pause on the paused site alone", async () => {
    const [paused, other] = [await session.open(`${SHOP}?paused`), await session.open("https://a.example/other")];
    await session.edit(pauseSite("shop.example"));
    const titleOf = async (page) =>
      session.control.evaluate((tabId) => chrome.action.getTitle({ tabId }), await session.tabIdOf(page));
    await expect.poll(() => titleOf(paused)).toBe("Plainlink is not cleaning here");
    expect(await titleOf(other)).toBe("Plainlink");
    await session.visit(paused, "https://a.example/next");
    await expect.poll(() => titleOf(paused)).toBe("Plainlink");
    await session.visit(other, `${SHOP}?again`);
    await expect.poll(() => titleOf(other)).toBe("Plainlink is not cleaning here");
  });

  test("a tab's record goes with the tab, and no URL reaches the disk", async () => {
    await session.open(`${SHOP}?secret=1&gclid=1`);
    const stored = (area) =>
      session.control.evaluate(async (which) => JSON.stringify(await chrome.storage[which].get()), area);
    await expect.poll(async () => (await session.ask("activity")).recent[0]?.cleaned).toBe(`${SHOP}?secret=1`);
    expect(await stored("local")).toContain("Google Ads click id");
    expect(await stored("local")).not.toContain("shop.example");
    await session.ask("clearActivity", "recent");
    expect(await stored("session")).toContain("secret=1");
    await session.closePages();
    await expect.poll(() => stored("session")).not.toContain("secret=1");
  });

  test("a tab stores little, however long its URLs, and is explained all the same", async () => {
    const page = await session.open(`${SHOP}?long=${"x".repeat(100_000)}&gclid=1`);
    await expect.poll(() => reportOf(session, page)).toEqual(["sending:gclid"]);
    const key = `tab:${await session.tabIdOf(page)}`;
    const size = (which) => chrome.storage.session.get(which).then((stored) => JSON.stringify(stored).length);
    expect(await session.control.evaluate(size, key)).toBeLessThan(33_000);
  });

  test.runIf(name === "chromium")("cleaning and the explanation outlast a stopped worker", async () => {
    const page = await session.open();
    await stopWorker(session);
    expect(await session.visit(page, `${SHOP}?cold=1&gclid=1`)).toEqual([`${SHOP}?cold=1`]);
    await expect.poll(() => badgeOf(session, page)).toBe("1");
    await stopWorker(session);
    const popup = await (await inspectOpenTab(session, page)).showDetails();
    await expect.poll(() => popup.text("del")).toContain("gclid=1");
  });
});
