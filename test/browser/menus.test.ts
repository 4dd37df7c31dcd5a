import { beforeEach, describe, expect, test } from "vitest";
import { BROWSERS } from "../support/index.ts";
import { chooseAtPointer, chooseFromMenu, clickOnScreen, pointAt, untilNotice } from "../support/input.ts";
import { openPage, pauseSite, redirect, untilAnswered } from "../support/pages.ts";
import {
  allowRequests,
  CLEAN,
  escaped,
  HOME,
  NOTHING_YET,
  selectable,
  stopBackground,
  TRACKED,
  useDesktop,
} from "./content-support.ts";

const anchor = (href, more = "", text = "A link") => `<a id=it href="${href}" ${more}>${text}</a>`;

describe.each(BROWSERS)("the context menu and the shortcut in %s", (name) => {
  const { session, clipboard, expectClipboard, clickIt } = useDesktop(name);
  const inspected = () =>
    session.control.evaluate(async () =>
      (await chrome.runtime.getContexts({ contextTypes: ["TAB"] })).map(({ documentUrl }) =>
        new URL(documentUrl).searchParams.get("url"),
      ),
    );

  /** The pointer rests on the element for as long as the background takes to answer. */
  async function choose(item, body, url = HOME) {
    const page = await openPage(session, url, body);
    await pointAt(session, page, "#it");
    await untilAnswered(session, page);
    await chooseFromMenu(session, page, "#it", item);
    return page;
  }
  async function chooseOnSelection(item, content) {
    const page = await clickIt(selectable(content));
    await chooseFromMenu(session, page, "#it", item);
    return page;
  }

  describe("the browser's own item", () => {
    test("copies a clean link, and the page keeps its own", async () => {
      const href = `${CLEAN}&utm_source=x`;
      const page = await choose("copyLinkAddress", anchor(href));
      await expectClipboard(CLEAN);
      expect(await page.evaluate(() => document.links[0].href)).toBe(href);
    });

    test("copies a clean link from a new page at once, even with the background stopped", async () => {
      await session.control.evaluate(() => {
        window.asked = new Promise((resolve) => {
          chrome.runtime.onMessage.addListener(({ name }) => void (name === "cleanLinks" && resolve()));
        });
      });
      await session.desktop.xdotool("mousemove", 900, 700);
      const style = "style='position:fixed;inset:0 auto auto 0;width:400px;height:300px'";
      const page = await openPage(session, HOME, anchor(`${CLEAN}&gclid=1`, style));
      await session.control.evaluate(() => asked);
      await untilAnswered(session, page);
      await stopBackground(session);
      await chooseAtPointer(session, "copyLinkAddress", [200, 300]);
      await expectClipboard(CLEAN);
    });

    test("comes with no notice, unless its copy keeps something personal", async () => {
      const safeLink = `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(CLEAN)}&data=05%7Cann%40firm.example`;
      const links = [`${CLEAN}&gclid=1`, "https://bit.ly/menu", safeLink];
      const watcher = `notices = 0; new MutationObserver((all) => { notices += all.filter((each) => each.addedNodes.length).length }).observe(document.documentElement, { childList: true })`;
      const body = links.map((href, index) => `<p><a id=link${index} href="${href}">A link</a>`).join("");
      const page = await openPage(session, HOME, `${body}<script>${watcher}</script>`);
      for (const index of links.keys()) {
        await pointAt(session, page, `#link${index}`);
        await untilAnswered(session, page);
        await chooseAtPointer(session, "nothing");
      }
      const notice = await untilNotice(session, page, "will keep the redirect through eur01.safelinks");
      expect(await page.evaluate("notices")).toBe(1);
      await notice.press("Copy clean link");
      await expectClipboard(CLEAN);
    });

    test("comes with a notice on a link that can tell who shared it", async () => {
      const page = await choose("copyLinkAddress", anchor("https://vm.tiktok.com/ZMaB1cD2/"));
      await untilNotice(session, page, "Find where it goes: Asks vm.tiktok.com");
    });

    test("copies a clean link although the site wraps it as the button goes down", async () => {
      const wrap = `onmousedown="this.href = 'https://www.google.com/url?q=' + encodeURIComponent(this.href)"`;
      await choose("copyLinkAddress", anchor(`${CLEAN}&gclid=1`, wrap));
      await expectClipboard(CLEAN);
    });

    test("comes with a notice of what it must keep, which offers the clean link", async () => {
      const page = await choose("copyLinkAddress", anchor(`${CLEAN}&gclid=1&mkt_tok=2`));
      await expectClipboard(`${CLEAN}&mkt_tok=2`);
      await (await untilNotice(session, page, "will keep mkt_tok")).press("Copy clean link");
      await expectClipboard(CLEAN);
    });
  });

  describe("Copy clean link", () => {
    test("on a link says what it removed, and can give the original", async () => {
      const page = await choose("copyClean", anchor(escaped));
      await expectClipboard(CLEAN);
      await (await untilNotice(session, page, "Copied a clean link. Removed utm_source, mc_eid.")).copyOriginal();
      await expectClipboard(TRACKED);
    });

    test("on an image", async () => {
      session.server.route("https://shop.example/item", {
        headers: { "content-type": "image/svg+xml" },
        body: `<svg xmlns="http://www.w3.org/2000/svg"/>`,
      });
      await choose("copyCleanOnImage", `<img id=it width=99 height=99 src="${escaped}">`);
      await expectClipboard(CLEAN);
    });

    test("on selected text takes its links whole, and its hyperlinks, in order", async () => {
      const [map, law] = ["https://maps.example/@52.52,13.40", "https://wiki.example/Murphy's_law"];
      const hyperlinks = `<a href="https://a.example/?gclid=1">this offer</a> and <a href="https://b.example/long/path">https://b.example/lo…</a>`;
      await chooseOnSelection("copyClean", `Please see ${map}, ${hyperlinks}, ${law} or ${escaped}, today.`);
      await expectClipboard([map, "https://a.example/", "https://b.example/long/path", law, CLEAN].join("\n"));
    });

    test("on selected text says when there is no link", async () => {
      await untilNotice(session, await chooseOnSelection("copyClean", "No link in these words"), "no link here");
      expect(await clipboard()).toBe(NOTHING_YET);
    });

    test("never calls a short link clean", async () => {
      const page = await choose("copyClean", anchor("https://bit.ly/3aB1cD2"));
      await expectClipboard("https://bit.ly/3aB1cD2");
      expect((await untilNotice(session, page, "Copied. Only bit.ly")).text).not.toMatch(/clean/i);
    });
  });

  test("Inspect link opens a link as the page wrote it, and a selection as it stands", async () => {
    await choose("inspect", anchor(escaped));
    await expect.poll(inspected).toContain(TRACKED);
    const text = "Is this safe: hxxps://a[.]example/?q=1+2 ?";
    await chooseOnSelection("inspect", text);
    await expect.poll(inspected).toContain(text);
  });

  test("Copy shortest link shows its result", async () => {
    const shortest = "https://www.amazon.de/dp/B0ABCDEF12/";
    const page = await choose("shortest", anchor("https://www.amazon.de/Long-Title/dp/B0ABCDEF12/?keywords=x"));
    await expectClipboard(shortest);
    await untilNotice(session, page, `Copied the shortest link:${shortest}`);
  });

  test("the shortest link keeps a suspect, says so, and loses it on a click", async () => {
    const story = "https://blog.example/posts/how-to-bake-bread";
    const page = await choose("shortest", anchor(`${story}?partner=k7`));
    await expectClipboard(`${story}?partner=k7`);
    await (await untilNotice(session, page, "It still has partner")).press("Copy without partner");
    await expectClipboard(story);
  });

  describe("Find where it goes", () => {
    const asked = () => session.server.requests.map(({ url }) => url).filter((url) => /bit\.ly|shop\./.test(url));

    test("copies the cleaned destination, and asks only the short link's host", async () => {
      await allowRequests(session);
      session.server.route("https://bit.ly/menu", redirect(TRACKED));
      const page = await choose("resolve", anchor("https://bit.ly/menu"));
      await expectClipboard(CLEAN);
      await untilNotice(session, page, CLEAN);
      expect(asked()).toEqual(["https://bit.ly/menu"]);
    });

    test("asks nothing about a link whose text says that it unsubscribes", async () => {
      await allowRequests(session);
      const page = await choose("resolve", anchor("https://bit.ly/menu", "", "Unsubscribe"));
      await expect.poll(async () => (await untilNotice(session, page, "unsubscribe")).text).not.toContain("Only");
      expect([asked(), await clipboard()]).toEqual([[], NOTHING_YET]);
    });
  });

  describe("on a paused site", () => {
    beforeEach(() => session.edit(pauseSite("news.example")));

    test("Copy clean link works on the page, with its notice", async () => {
      const page = await choose("copyCleanOnPage", "<div id=it style=height:99px></div>", `${HOME}?gclid=1`);
      await expectClipboard(HOME);
      await (await untilNotice(session, page, "Removed gclid")).copyOriginal();
      await expectClipboard(`${HOME}?gclid=1`);
    });

    test("it finds the hyperlinks of a selection", async () => {
      await chooseOnSelection("copyClean", `Please have a look at <a href="${escaped}">this offer</a>`);
      await expectClipboard(CLEAN);
    });

    test("a link whose text says that it unsubscribes is not asked", async () => {
      await allowRequests(session);
      await untilNotice(
        session,
        await choose("resolve", anchor("https://bit.ly/menu", "", "Unsubscribe")),
        "unsubscribe",
      );
      expect(session.server.requests.filter(({ url }) => url.includes("bit.ly"))).toEqual([]);
    });

    test("the shortcut works", async () => {
      await clickIt("<p id=it>Text</p>", `${HOME}?gclid=1`);
      await session.desktop.xdotool("key", "alt+shift+u");
      await expectClipboard(HOME);
    });
  });

  test("the shortcut copies the tab's link", async () => {
    await clickIt("<p id=it>Text</p>", `${CLEAN}&mc_eid=2`);
    await session.desktop.xdotool("key", "alt+shift+u");
    await expectClipboard(CLEAN);
  });

  test.runIf(name === "chromium")("the shortcut confirms on the toolbar where no notice can show", async () => {
    const page = await session.open();
    await page.goto("chrome://version/");
    await clickOnScreen(session, page, "#logo");
    await session.desktop.xdotool("key", "alt+shift+u");
    await expectClipboard("chrome://version/");
    const badge = async () => chrome.action.getBadgeText({ tabId: (await chrome.tabs.query({ active: true }))[0].id });
    await expect.poll(() => session.control.evaluate(badge)).toBe("✓");
  });
});
