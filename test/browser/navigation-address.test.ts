import { describe, expect, test } from "vitest";
import { BROWSERS, html, until, useSession } from "../support/index.ts";
import { addressOf, badgeOf, openPage, pauseSite, reportOf, settle, switched, untilAt } from "../support/pages.ts";

const HOME = "https://news.example/";
const click = (page) => page.mouse.click(50, 50);
const link = (href) => `<a href="${href}" style="position:fixed;inset:0">Link</a>`;

/** An answer that the server holds back until `release` is called. */
function heldAnswer(body) {
  let release = () => {};
  const answer = new Promise((resolve) => {
    release = () => resolve(body);
  });
  return { route: () => answer, release };
}

describe.each(BROWSERS)("the address bar in %s", (name) => {
  const session = useSession(name);

  test("a single-page app keeps its routing, its state and Back, however often a link is clicked", async () => {
    const router = `<script>
      addEventListener("click", (event) => {
        event.preventDefault();
        history.pushState({ view: new Map([["id", 7]]) }, "", event.target.href);
      });
      onpopstate = () => { document.title = "popped"; };
    </script>`;
    const page = await openPage(session, HOME, link("/story?id=7&utm_source=x") + router);
    const before = await page.evaluate(() => history.length);
    for (let round = 0; round < 3; round++) {
      await click(page);
      await untilAt(page, `${HOME}story?id=7`);
      expect(await page.evaluate(() => [history.state.view.get("id"), history.length])).toEqual([7, before + 1]);
      await expect.poll(() => reportOf(session, page)).toEqual(["afterwards:utm_source"]);
      await page.evaluate(() => history.back());
      await expect.poll(() => page.evaluate(() => [document.title, location.href])).toEqual(["popped", HOME]);
    }
    expect(session.server.pageUrls()).toEqual([]);
  });

  test("each history entry keeps its own state, in an app that reads it and wraps replaceState", async () => {
    // Tidying must do without the script in the page's world.
    await session.edit(switched("copies", false));
    const wrapper = `<script>
      let calls = 0;
      const { replaceState } = History.prototype;
      History.prototype.replaceState = function (...args) { calls++; replaceState.apply(this, args); };
    </script>`;
    const page = await openPage(session, HOME, wrapper);
    for (const view of ["a", "b", "c"]) {
      await page.evaluate((each) => {
        history.pushState({ view: each }, "", `/${each}?utm_source=x`);
        return history.state;
      }, view);
      await untilAt(page, HOME + view);
    }
    for (const view of ["c", "b", "a"]) {
      await untilAt(page, HOME + view);
      expect(await page.evaluate(() => history.state)).toEqual({ view });
      await page.evaluate(() => history.back());
    }
    expect(await page.evaluate("calls")).toBe(0);
  });

  test("a router on the Navigation API renders once, to the end, and keeps its state", async ({ skip }) => {
    const view = heldAnswer("The story");
    session.server.route(`${HOME}view`, view.route);
    const router = `<script>
      const seen = [];
      for (const type of ["navigate", "currententrychange", "navigatesuccess", "navigateerror"])
        window.navigation?.addEventListener(type, () => seen.push(type));
      window.navigation?.addEventListener("navigate", (event) => event.intercept({
        handler: async () => seen.push(await (await fetch("/view", { signal: event.signal })).text()),
      }));
    </script>`;
    const page = await openPage(session, HOME, router);
    skip(!(await page.evaluate(() => "navigation" in window)), "This browser has no Navigation API.");
    await page.evaluate(() => void navigation.navigate("/story?utm_source=x", { state: { id: 7 } }));
    await until(() => session.server.requests.some(({ url }) => url === `${HOME}view`));
    await settle(session, page);
    view.release();
    await untilAt(page, `${HOME}story`);
    await expect.poll(() => reportOf(session, page)).toEqual(["afterwards:utm_source"]);
    expect(await page.evaluate("seen")).toEqual(["navigate", "currententrychange", "The story", "navigatesuccess"]);
    expect(await page.evaluate(() => navigation.currentEntry.getState())).toEqual({ id: 7 });
  });

  test.each([
    ["another site", "https://slow.example/"],
    ["its own site", `${HOME}slow`],
  ])("tidying does not cancel a page's navigation to %s", async (_where, next) => {
    const slow = heldAnswer(html(""));
    session.server.route(next, slow.route);
    const script = `<script>
      onclick = () => {
        location.hash = "utm_source=x";
        location = "${next}";
      };
    </script>`;
    const page = await openPage(session, `${HOME}leaving`, script);
    const tabId = await session.tabIdOf(page);
    const clicked = click(page);
    await expect.poll(async () => (await session.ask("tabReport", tabId)).cleanings).toHaveLength(1);
    await until(() => session.server.pageUrls().includes(next));
    slow.release();
    await clicked;
    await untilAt(page, next);
  });

  test("the badge belongs to one view", async () => {
    const page = await session.open(`${HOME}app?gclid=1`);
    await expect.poll(() => badgeOf(session, page)).toBe("1");
    await page.evaluate(() => history.pushState(null, "", "?view=2"));
    await expect.poll(() => badgeOf(session, page)).toBe("");
    expect(await reportOf(session, page)).toEqual([]);
    await page.evaluate(() => history.back());
    await expect.poll(() => badgeOf(session, page)).toBe("1");
  });

  test("the badge outlasts an app's own rewrite of its address", async ({ skip }) => {
    const page = await session.open(`${HOME}app?gclid=1`);
    skip(!(await page.evaluate(() => "navigation" in window)), "This browser has no Navigation API.");
    await expect.poll(() => badgeOf(session, page)).toBe("1");
    await page.evaluate(() => history.replaceState(null, "", "/home#utm_source=x"));
    await expect.poll(() => reportOf(session, page)).toEqual(["sending:gclid", "afterwards:utm_source"]);
    await expect.poll(() => badgeOf(session, page)).toBe("2");
  });

  test("a tracker in the fragment is tidied", async () => {
    // Chromium reports a prefetch as if the tab were leaving.
    const prefetch = `<script type=speculationrules>{ "prefetch": [{ "urls": ["/next"] }] }</script>`;
    session.server.route(`${HOME}mail`, html(prefetch));
    const page = await session.open(`${HOME}mail#/inbox?id=7&utm_source=x`);
    await untilAt(page, `${HOME}mail#/inbox?id=7`);
    await page.evaluate(() => location.assign("#/sent?utm_source=x"));
    await untilAt(page, `${HOME}mail#/sent`);
  });

  test("a recipient id reaches the server and the page, and goes once the page has loaded", async () => {
    const image = heldAnswer("");
    session.server.route(`${HOME}pixel`, image.route);
    session.server.route(
      `${HOME}offer`,
      html(`<img src=/pixel><script>onload = () => read = location.search</script>`),
    );
    const optOut = await session.open(`${HOME}unsubscribe?mkt_tok=abc`);
    const page = await session.open();
    const url = `${HOME}offer?id=7&mkt_tok=abc&zz_clickid=a1B2c3D4e5F6g7H8i9J0`;
    page.goto(`${url}#utm_source=x`).catch(() => {});
    // The fragment's tracker shows that the address has been looked at.
    await expect.poll(() => addressOf(page)).toBe(url);
    expect(session.server.pageUrls().at(-1)).toBe(url);
    image.release();
    await untilAt(page, url.replace("&mkt_tok=abc", ""));
    expect(await page.evaluate("read")).toBe(new URL(url).search);
    await expect.poll(() => reportOf(session, page)).toEqual(["afterwards:utm_source", "afterwards:mkt_tok"]);
    expect(await addressOf(optOut)).toBe(`${HOME}unsubscribe?mkt_tok=abc`);
  });

  test("tidying stops when the page puts the tracker back", async () => {
    const script = `<script>
      let times = 0;
      setInterval(() => { if (!location.search) history.replaceState(++times, "", "?utm_source=back"); }, 10);
    </script>`;
    session.server.route(`${HOME}stubborn`, html(script));
    const page = await session.open(`${HOME}stubborn`);
    await expect.poll(() => reportOf(session, page)).toContain("loop");
    expect(await addressOf(page)).toBe(`${HOME}stubborn?utm_source=back`);
    expect(await page.evaluate(() => history.state)).toBeLessThanOrEqual(3);
  });

  test.each([
    ["its switch is off", switched("addressBar", false)],
    ["the site is paused", pauseSite("news.example")],
  ])("it is left alone when %s", async (_why, edit) => {
    await session.edit(edit);
    const page = await openPage(session, HOME, "");
    await page.evaluate(() => history.pushState(null, "", "?utm_source=mine"));
    const key = `tab:${await session.tabIdOf(page)}`;
    const known = () =>
      session.control.evaluate(async (which) => (await chrome.storage.session.get(which))[which], key);
    await expect.poll(known).toMatchObject({ page: { url: `${HOME}?utm_source=mine` }, tidiedTo: null });
    await settle(session, page);
    expect(await addressOf(page)).toBe(`${HOME}?utm_source=mine`);
  });
});
