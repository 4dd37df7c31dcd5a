import { describe, expect, test } from "vitest";
import { BROWSERS, html, until, useSession } from "../support/index.ts";
import { chooseFromMenu } from "../support/input.ts";
import { badgeOf, fullReportOf, openPage, redirect, reportOf, untilAt } from "../support/pages.ts";

const SHOP = "https://shop.example/item";

describe.each(BROWSERS)("a tab's report in %s", (name) => {
  const session = useSession(name, { headed: true });

  async function hopsOf(page) {
    const { hops } = await fullReportOf(session, page);
    return hops.map(({ url, via, cleaning }) => [via, url, cleaning?.changes.map((change) => change.name) ?? []]);
  }

  test("it lists each hop of server, script and meta redirects, at no further request", async () => {
    session.server.route("https://short.example/", redirect("https://long.example/?gclid=1&utm_source=2"));
    session.server.route("https://long.example/", redirect("https://script.example/?utm_medium=1"));
    session.server.route("https://script.example/", html(`<script>location.replace("https://meta.example/")</script>`));
    session.server.route("https://meta.example/", html(`<meta http-equiv=refresh content="0;url=${SHOP}?fbclid=1">`));
    const page = await session.open();
    page.goto("https://short.example/?fbclid=1").catch(() => {});
    await untilAt(page, SHOP);
    const hops = [
      ["start", "https://short.example/", ["fbclid"]],
      ["server", "https://long.example/", ["gclid", "utm_source"]],
      ["server", "https://script.example/", ["utm_medium"]],
      ["page", "https://meta.example/", []],
      ["page", SHOP, ["fbclid"]],
    ];
    await expect.poll(() => hopsOf(page)).toEqual(hops);
    await expect.poll(() => badgeOf(session, page)).toBe("5");
    expect(session.server.pageUrls()).toEqual(hops.map(([, url]) => url));
  });

  test.each([
    ["that is fetched again", "no-store"],
    ["from the back/forward cache", "max-age=60"],
  ])("it ends at a click, and comes back with Back and Forward to a page %s", async (_which, caching) => {
    const [first, second] = [`https://a.example/${caching}`, `https://b.example/${caching}`];
    const headers = { "cache-control": caching };
    const body = html(`<a href="${second}?gclid=1&fbclid=2" style="position:fixed;inset:0">Next</a>`);
    session.server.route(first, { headers, body });
    session.server.route(second, { headers, body: html("") });
    const page = await session.open(`${first}?utm_source=1`);
    const status = async () => [await badgeOf(session, page), ...(await reportOf(session, page))];
    for (const [move, url, expected] of [
      [() => page.mouse.click(50, 50), second, ["2", "sending:gclid", "sending:fbclid"]],
      [() => page.evaluate(() => void setTimeout(() => history.back())), first, ["1", "sending:utm_source"]],
      [
        () => page.evaluate(() => void setTimeout(() => history.forward())),
        second,
        ["2", "sending:gclid", "sending:fbclid"],
      ],
    ]) {
      await move();
      await untilAt(page, url);
      await expect.poll(status).toEqual(expected);
    }
  });

  test("“Open link in new tab” from the browser's menu is explained in that tab", async () => {
    const page = await openPage(session, "https://news.example/", `<p><a href="${SHOP}?menu=1&gclid=1">A link</a>`);
    await chooseFromMenu(session, page, "a", "openInNewTab");
    const tabs = () => session.control.evaluate(() => chrome.tabs.query({}));
    const { id } = await until(async () => (await tabs()).find(({ url }) => url === `${SHOP}?menu=1`));
    await expect.poll(() => session.control.evaluate((tabId) => chrome.action.getBadgeText({ tabId }), id)).toBe("1");
    expect((await session.ask("tabReport", id)).cleanings[0].original).toBe(`${SHOP}?menu=1&gclid=1`);
  });
});
