import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BROWSERS, html, newProfile, until, useSession } from "../support/index.ts";
import {
  addressOf,
  badgeOf,
  fullReportOf,
  openPage,
  pauseSite,
  reportOf,
  saveDownloadsIn,
  settle,
  switched,
  untilAnswered,
  untilAt,
} from "../support/pages.ts";
import { stopBackground, whileBusy } from "./content-support.ts";

const HOME = "https://news.example/";
const SHOP = "https://shop.example/item";
const wrapped = `https://www.google.com/url?q=${encodeURIComponent(`${SHOP}?utm_source=x`)}`;
const link = (href, more = "") => `<a href="${href}" ${more} style="position:fixed;inset:0">Link</a>`;
/** Its address is known only at the click, so no answer can be ready. */
const lateLink = (href, more = "", script = "") =>
  link("/", `${more} onclick="this.href = '${href}'; ${script}" onauxclick="this.onclick()"`);
const clickAtOnce = (page, options) => page.mouse.click(50, 50, options);

describe.each(BROWSERS)("clicks in %s", (name) => {
  const session = useSession(name, { prefs: { "browser.send_pings": true } });
  const arrivals = () => session.server.pages().map(({ url, headers }) => [url, headers.referer]);
  const inShadow = (mode) =>
    `<div></div><script>document.querySelector("div").attachShadow({ mode: "${mode}" }).innerHTML = '${link(wrapped)}'</script>`;
  /** A hand holds the button down for longer than the background takes to answer. */
  async function click(page, options) {
    await page.mouse.move(50, 50);
    await page.mouse.down(options);
    await untilAnswered(session, page);
    await page.mouse.up(options);
  }
  async function pressEnter(page) {
    await page.keyboard.press("Tab");
    await untilAnswered(session, page);
    await page.keyboard.press("Enter");
  }
  const tabAt = (url) =>
    until(async () => {
      const pages = await session.browser.pages();
      return pages[(await Promise.all(pages.map(addressOf))).indexOf(url)];
    });

  // Chromium's unwrap page loses the Referer, so one that arrives proves that the click was cleaned.
  test.each([
    ["a click", link(wrapped), click],
    ["a middle click", link(wrapped), (page) => click(page, { button: "middle" })],
    ["the keyboard", link(wrapped), pressEnter],
    ["a link to a new tab", link(wrapped, "target=_blank"), click],
    ["a link swapped on mousedown", link(SHOP, `onmousedown="this.href = '${wrapped}'"`), click],
    ["a click that the page stops", link(wrapped, `onclick="event.stopPropagation()"`), click],
    ["open shadow DOM", inShadow("open"), click],
    ["closed shadow DOM", inShadow("closed"), click],
    ["closed shadow DOM by keyboard", inShadow("closed"), pressEnter],
  ])("%s skips a wrapper and keeps the Referer", async (_how, body, follow) => {
    await follow(await openPage(session, HOME, body));
    await expect.poll(arrivals).toEqual([[SHOP, HOME]]);
  });

  test.each([
    ["a link to a new tab", "target=_blank", {}],
    ["a middle click", "", { button: "middle" }],
  ])("%s is explained behind a redirect too, and the page gets its link back", async (_how, more, options) => {
    const arrival = `https://shop.example/explained/${more.length}`;
    session.server.route("https://shop.example/go", { status: 302, headers: { location: arrival } });
    const page = await openPage(session, HOME, link("https://shop.example/go?gclid=1", more));
    await click(page, options);
    const opened = await tabAt(arrival);
    await expect.poll(() => reportOf(session, opened)).toEqual(["sending:gclid"]);
    expect(await page.evaluate(() => document.links[0].href)).toBe("https://shop.example/go?gclid=1");
  });

  test("a link in a frame is cleaned, and no tab is credited with it", async () => {
    const arrival = "https://widget.example/next";
    session.server.route("https://widget.example/", html(link(`${arrival}?gclid=1`)));
    session.server.route(arrival, html(link(arrival, "target=_blank")));
    const page = await openPage(session, HOME, `<iframe src="https://widget.example/"></iframe>`);
    await click(page);
    await expect.poll(() => session.server.pageUrls()).toEqual([arrival]);
    await until(() => page.frames()[1].evaluate(() => document.links[0].target === "_blank"));
    await click(page);
    const opened = await tabAt(arrival);
    await expect.poll(async () => (await fullReportOf(session, opened)).hops).toMatchObject([{ cleaning: null }]);
    expect(await badgeOf(session, opened)).toBe("");
  });

  test("a link that was cleaned for a download explains no other tab's visit", async () => {
    const folder = newProfile();
    await saveDownloadsIn(session, folder);
    await click(await openPage(session, HOME, link("/file?gclid=1", "download=named.html")));
    await expect.poll(() => readdirSync(folder)).toEqual(["named.html"]);
    expect(session.server.requests.map(({ url }) => url)).toContain(`${HOME}file`);
    const other = await session.open(`${HOME}file`);
    await expect.poll(async () => (await fullReportOf(session, other)).hops).toMatchObject([{ cleaning: null }]);
  });

  test("a tracked link to the page's own address with a fragment loads the page", async () => {
    const page = await openPage(session, `${HOME}list`, link("/list?utm_source=x#new"));
    await click(page);
    await expect.poll(() => session.server.pageUrls()).toEqual([`${HOME}list`]);
    await untilAt(page, `${HOME}list#new`);
  });

  test("a link to the page's first address with a fragment jumps, once that address has been tidied", async () => {
    const first = `${HOME}offer?id=7&mkt_tok=abc`;
    const page = await openPage(session, first, link(`${first}#terms`));
    await untilAt(page, `${HOME}offer?id=7`);
    await page.evaluate("isSamePage = true");
    await clickAtOnce(page);
    await untilAt(page, `${HOME}offer?id=7#terms`);
    expect([await page.evaluate("window.isSamePage"), session.server.pageUrls()]).toEqual([true, []]);
  });

  test("a site's own service worker does not get a clicked tracker through", async () => {
    const site = "https://pwa.example/";
    session.server.route(`${site}sw.js`, {
      headers: { "content-type": "text/javascript" },
      body: "onactivate = (event) => event.waitUntil(clients.claim()); onfetch = (event) => event.respondWith(fetch(event.request));",
    });
    const page = await openPage(
      session,
      site,
      `${link("/next?id=1&utm_source=x")}<script>navigator.serviceWorker.register("sw.js")</script>`,
    );
    await until(() => page.evaluate(() => navigator.serviceWorker.controller !== null));
    await click(page);
    await untilAt(page, `${site}next?id=1`);
    expect(session.server.requests.map(({ url }) => url).filter((url) => url.includes("/next"))).toEqual([
      `${site}next?id=1`,
    ]);
    await expect.poll(() => reportOf(session, page)).toEqual(["sending:utm_source"]);
  });

  test("a link's ping is blocked, and other beacons are not", async () => {
    const body = link(SHOP, `ping="/ping" onclick="navigator.sendBeacon('/beacon')"`);
    const posts = () =>
      session.server.requests
        .filter(({ url }) => /^https:..news.example.(ping|beacon)/.test(url))
        .map(({ url }) => url);
    const page = await openPage(session, HOME, body);
    await click(page);
    await untilAt(page, SHOP);
    await expect.poll(posts).toEqual([`${HOME}beacon`]);

    await session.edit(switched("pings", false));
    await click(await openPage(session, HOME, body));
    await expect.poll(posts).toContain(`${HOME}ping`);
  });

  test("a pause takes effect in an open tab", async () => {
    const page = await openPage(session, HOME, link("/next?utm_source=x"));
    await session.edit(pauseSite("news.example"));
    await settle(session, page);
    await click(page);
    await expect.poll(() => session.server.pageUrls()).toEqual([`${HOME}next?utm_source=x`]);
  });

  test("a switched-off rule is off at the click too", async () => {
    await session.edit({ type: "member", of: "disabledRules", value: "Meta click id", present: true });
    await click(await openPage(session, HOME, link(`${SHOP}?fbclid=1&gclid=2`)));
    await expect.poll(() => session.server.pageUrls()).toEqual([`${SHOP}?fbclid=1`]);
  });

  test.each([
    ["a link that was pointed at", link],
    ["a link that changes at the click", lateLink],
  ])("a wrapper around the page's own site gets it no Strict cookie: %s", async (_how, linkTo) => {
    const body = linkTo(`https://www.google.com/url?q=${encodeURIComponent("https://www.bank.example/pay?gclid=1")}`);
    const cookie = ["strict=1; SameSite=Strict", "lax=1; SameSite=Lax"].map((each) => `${each}; Domain=bank.example`);
    const page = await openPage(session, "https://bank.example/", body, { "set-cookie": cookie });
    await click(page);
    await expect
      .poll(() => session.server.pages().map(({ url, headers }) => [url, headers.cookie]))
      .toEqual([["https://www.bank.example/pay", "lax=1"]]);
  });

  describe("without an answer", () => {
    test("the real click goes, and its request is cleaned", async () => {
      const page = await openPage(session, HOME, lateLink(wrapped, "", "navigator.sendBeacon('/clicked')"));
      await stopBackground(session);
      await clickAtOnce(page);
      await expect.poll(() => session.server.pageUrls()).toEqual([SHOP]);
      await expect.poll(() => session.server.requests.filter(({ url }) => url.endsWith("/clicked"))).toHaveLength(1);
    });

    test("a middle click opens its tab in the background", async () => {
      const page = await openPage(session, `${HOME}middle`, lateLink(wrapped));
      await stopBackground(session);
      await clickAtOnce(page, { button: "middle" });
      await expect.poll(() => session.server.pageUrls()).toEqual([SHOP]);
      const active = await session.control.evaluate(() => chrome.tabs.query({ active: true }));
      expect(active.map(({ url }) => url)).toContain(`${HOME}middle`);
    });
  });

  describe("the answer is ready before the pointer comes", () => {
    const WIDGET = "https://widget.example/page";

    /** A frame's requests are not cleaned, so only an earlier answer can clean this click. */
    async function expectReadyAnswer(prepare) {
      await session.control.evaluate(() => {
        window.questions = [];
        chrome.runtime.onMessage.addListener(({ args }) => void questions.push(String(args)));
      });
      const page = await prepare();
      await expect.poll(() => session.control.evaluate("questions")).toContain(`${SHOP}?gclid=1`);
      await untilAnswered(session, page);
      await whileBusy(session, () => clickAtOnce(page));
      await expect.poll(arrivals).toEqual([[SHOP, undefined]]);
    }
    const tracked = `<a href="${SHOP}?gclid=1" rel=noreferrer style="display:block;height:100vh">Link</a>`;

    test.each([
      ["in a frame", ""],
      ["in a frame that may run no script", "sandbox=allow-same-origin"],
    ])("%s", async (_where, more) => {
      session.server.route(WIDGET, html(tracked));
      await expectReadyAnswer(() => openPage(session, HOME, `<iframe src="${WIDGET}" ${more}></iframe>`));
    });

    test("for a link that was scrolled into view", async () => {
      session.server.route(WIDGET, html(`<p style="height:300vh"></p>${tracked}`));
      await expectReadyAnswer(async () => {
        const page = await openPage(session, HOME, `<iframe src="${WIDGET}"></iframe>`);
        await page.frames()[1].evaluate(() => document.links[0].scrollIntoView());
        return page;
      });
    });

    test("in a frame whose link was out of view when it loaded", async () => {
      session.server.route(WIDGET, html(`<p style="height:300vh"></p>${tracked}`));
      await expectReadyAnswer(async () => {
        const page = await openPage(session, HOME, `<iframe src="${WIDGET}"></iframe>`);
        await page.frames()[1].evaluate(async () => {
          // By then the content script has had its first look. Without a timeout, Chromium may never call a frame back.
          await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 500 }));
          await new Promise((resolve) => new IntersectionObserver(resolve).observe(document.links[0]));
          document.querySelector("p").remove();
        });
        return page;
      });
    });
  });
});
