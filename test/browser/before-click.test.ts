import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { distOf } from "../../scripts/lib/build.mjs";
import { BROWSERS, html, until } from "../support/index.ts";
import { chooseFromMenu, dragTo, labelOf, pointAt, untilNotice } from "../support/input.ts";
import { openPage, pauseSite, switched, untilAnswered } from "../support/pages.ts";
import { button, CLEAN, escaped, HOME, inFirefoxWindow, TRACKED, useDesktop, writing } from "./content-support.ts";
import { safeLink } from "./popup-page.ts";

const WRAPPED = safeLink("https://www.shop.example/item?id=1&utm_source=x");
const UNLISTED = `https://forum.example/leave?target=${encodeURIComponent(TRACKED)}`;
const attribute = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
const link = (href, text = "Link", more = "") => `<a id=it href="${attribute(href)}" ${more}>${text}</a>`;
const inText = (content) => `<p style="margin:100px">${content}</p>`;

/** Under the tabs and the address bar, in both browsers. */
const BOOKMARKS_Y = 100;

/** Each shows the bookmarks bar, and tells what happens on it. */
const BOOKMARKS = {
  async chromium(session, page) {
    const manager = await session.open();
    await manager.goto("chrome://bookmarks/");
    await manager.evaluate(() => chrome.bookmarks.create({ parentId: "1", title: "Old", url: "https://a.example/" }));
    const height = () => page.evaluate(() => innerHeight);
    await page.bringToFront();
    const before = await height();
    await pointAt(session, page, "#it");
    await session.desktop.xdotool("key", "ctrl+shift+b");
    await until(async () => (await height()) < before, "the bookmarks bar");
    const last = async () => (await chrome.bookmarks.getRecent(1)).map(({ title, url }) => `${title} ${url}`)[0];
    // Chromium's own window tells nothing, but it takes events in order.
    let moves = 0;
    return { isDraggedOver: () => ++moves > 3, last: () => manager.evaluate(last) };
  },
  async firefox(session) {
    await inFirefoxWindow(session, () => {
      const bar = document.getElementById("PersonalToolbar");
      setToolbarVisibility(bar, "always");
      bar.addEventListener("dragover", () => Object.assign(window, { isOverBar: true }), true);
    });
    const last = async () => (await PlacesUtils.bookmarks.getRecent(1)).map(({ title, url }) => `${title} ${url}`)[0];
    return {
      isDraggedOver: () => inFirefoxWindow(session, () => window.isOverBar),
      last: () => inFirefoxWindow(session, last),
    };
  },
};

test("Firefox's background starts without the suffix list, and never loads a page's code", () => {
  const sourcesFrom = (file, imports, seen = new Map()) => {
    seen.set(file, readFileSync(file, "utf8"));
    for (const [, path] of seen.get(file).matchAll(imports))
      if (!seen.has(join(file, "..", path))) sourcesFrom(join(file, "..", path), imports, seen);
    return [...seen.values()].join();
  };
  const start = join(distOf("firefox"), "service-worker-loader.js");
  const atOnce = sourcesFrom(start, /(?:from|import) ?["'](\.\/[^"']+)/g);
  const ever = sourcesFrom(start, /(?:from|import)[ (]?["'`](\.\/[^"'`]+)/g);
  expect([atOnce, ever].map((source) => source.includes("kommune"))).toEqual([false, true]);
  expect(ever.includes("popViews")).toBe(false);
});

describe.each(BROWSERS)("before the click in %s", (name) => {
  const { session, clickIt, expectClipboard } = useDesktop(name);
  const untilLabel = (page) => until(() => labelOf(session, page), "a label");

  async function open(body, headers) {
    await session.desktop.xdotool("mousemove", 0, 0);
    return openPage(session, HOME, body, headers);
  }

  /** Rests on a link for longer than a label takes: the page's timer starts later, and runs for longer. */
  async function labelAfterRest(page, selector) {
    await pointAt(session, page, selector);
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 500)));
    await untilAnswered(session, page);
    await untilAnswered(session, page);
    return labelOf(session, page);
  }

  describe("the label", () => {
    test("gives a wrapper's true host under a strict policy, asks nobody, and leaves the page as it was", async () => {
      const page = await open(link(WRAPPED), { "content-security-policy": "default-src 'none'" });
      const state = () => page.evaluate(() => [document.body.outerHTML, document.activeElement.tagName]);
      const before = await state();
      await pointAt(session, page, "#it");
      const label = await untilLabel(page);
      expect(label).toMatchObject({ text: "Goes to www.shop.example", bold: ["shop.example"] });
      expect(await state()).toEqual(before);
      const hit = await page.evaluate(({ x, y }) => document.elementFromPoint(x + 9, y + 9).tagName, label);
      expect(hit).toBe("HTML");
      expect(session.server.requests.filter(({ url }) => /example|outlook/.test(url))).toEqual([]);
      await session.desktop.xdotool("mousemove_relative", 400, 400);
      await expect.poll(() => page.evaluate(() => document.documentElement.childElementCount)).toBe(2);
    });

    test("says what it knows of each kind of link, and nothing of an ordinary one", async () => {
      const onX = `<span style="font-size:0">https://</span>news.example/st<span style="font-size:0">ory/7</span>…`;
      const cases = [
        [TRACKED, "Tracked", null],
        ["https://t.co/ab12", "https://news.exa…", null],
        ["https://t.co/ab12", onX, "Goes first to t.coThe page says that it leads to news.example/story/7"],
        ["https://paypa1.com/", "PayPal", "Goes to paypa1.comThis host only resembles a well-known site."],
        [
          "https://evil.example/ahoy/click?url=https://bank.example/",
          "Posing",
          "Goes first to evil.exampleProbably leads to bank.example",
        ],
        [UNLISTED, "Unlisted", "Goes to forum.exampleProbably leads to shop.example"],
      ];
      const page = await open(cases.map(([href, text]) => `<p style="margin:60px">${link(href, text)}</p>`).join(""));
      for (const [index, [href, , text]] of cases.entries()) {
        const selector = `p:nth-of-type(${index + 1}) a`;
        if (text === null) expect(await labelAfterRest(page, selector), href).toBeNull();
        else {
          await pointAt(session, page, selector);
          await expect.poll(async () => (await labelOf(session, page))?.text).toBe(text);
        }
      }
    });

    test("follows the keyboard's focus, also over a modal dialog, and goes at the next key", async () => {
      const dialog = `<dialog id=box><button>First</button> ${link(WRAPPED)}</dialog><script>box.showModal()</script>`;
      const page = await open(dialog);
      await page.keyboard.press("Tab");
      await untilLabel(page);
      expect(await page.evaluate(() => document.activeElement.id)).toBe("it");
      await page.keyboard.press("ArrowLeft");
      await expect.poll(() => labelOf(session, page)).toBeNull();
    });

    test("covers no control, not one that appears later either", async () => {
      const crowded = `<div style="margin:100px"><div class=control style="cursor:pointer">An app's own button</div>
        ${link(WRAPPED)} <input class=control type=checkbox><br><button class=control>Reply</button></div>`;
      const page = await open(crowded);
      const covered = async () =>
        page.$$eval(
          ".control, a",
          (controls, { x, y, width, height }) =>
            controls.filter((control) => {
              const { left, right, top, bottom } = control.getBoundingClientRect();
              return left < x + width && right > x && top < y + height && bottom > y;
            }).length,
          await untilLabel(page),
        );
      await pointAt(session, page, "#it");
      expect(await covered()).toBe(0);
      await page.evaluate(
        ({ x, y }) => {
          const late = `<button class=control style="position:fixed;left:${x + 30}px;top:${y}px">Late</button>`;
          document.body.insertAdjacentHTML("beforeend", late);
        },
        await untilLabel(page),
      );
      await expect.poll(covered).toBe(0);
    });

    test.each([
      ["another site's frame", 'src="https://frame.example/"'],
      ["a frame without scripts, as in webmail", `sandbox=allow-same-origin srcdoc="${attribute(link(WRAPPED))}"`],
    ])("shows in %s", async (_kind, attributes) => {
      session.server.route("https://frame.example/", html(link(WRAPPED)));
      const page = await open(`<iframe ${attributes} width=600 height=200></iframe>`);
      const frame = await until(() => page.frames()[1]);
      await until(() => frame.$("#it"));
      await page.mouse.move(30, 27);
      await expect.poll(() => frame.evaluate(() => document.documentElement.lastChild.localName)).toBe("span");
    });

    test.each([
      ["switched off", switched("labels", false)],
      ["paused", pauseSite("news.example")],
    ])("does not show when it is %s", async (_state, edit) => {
      const page = await open(inText(link(WRAPPED)));
      await session.edit(edit);
      expect(await labelAfterRest(page, "#it")).toBeNull();
    });
  });

  describe("a drag", () => {
    const DROP = `<textarea id=field style="position:fixed;inset:200px 0 0;width:100%;height:100%"></textarea><script>
      field.ondragover = () => { window.isOver = true };
      field.ondrop = ({ dataTransfer: data }) => {
        window.dropped = Object.fromEntries(data.types.map((type) => [type, data.getData(type)]));
      };</script>`;

    // Two quick presses in one place would be a double click, which selects.
    let indent = 0;

    async function drop(body) {
      indent += 20;
      const page = await open(`<p style="margin-left:${indent}px">${body}</p>${DROP}`);
      await dragTo(session, page, "#it", [300, 600], () => page.evaluate(() => window.isOver));
      return { page, dropped: await until(() => page.evaluate(() => window.dropped), "the drop") };
    }

    test("carries the link as a copy would, and the page's link stays as it is", async () => {
      const seen = "ondragstart='window.seen = this.href'";
      const { page, dropped } = await drop(link(safeLink(TRACKED), "A long enough link", seen));
      expect(dropped).toMatchObject({ "text/plain": CLEAN, "text/uri-list": CLEAN });
      expect(JSON.stringify(dropped)).not.toMatch(/safelinks|utm_source|mc_eid/);
      await expect.poll(() => page.$eval("#field", ({ value }) => value)).toBe(CLEAN);
      expect(await page.evaluate(() => [window.seen, it.href])).toEqual([safeLink(TRACKED), safeLink(TRACKED)]);
      await (await untilNotice(session, page, "Dragged without the redirect")).copyOriginal();
      await expectClipboard(safeLink(TRACKED));
    });

    test.each([
      ["text/plain", "this.href", TRACKED],
      ["text/plain", "'Its own words'", "Its own words"],
      ["application/x-card", "'7'", "7"],
    ])("is left alone if the page sets %s to %s", async (type, value, expected) => {
      const script = `ondragstart="event.dataTransfer.setData('${type}', ${value})"`;
      const { dropped } = await drop(link(TRACKED, "A long enough link", script));
      expect(dropped).toMatchObject({ "text/plain": TRACKED, "text/uri-list": TRACKED, [type]: expected });
      expect(dropped["text/html"]).toContain(escaped);
    });

    test("cleans a link that is a picture", async () => {
      const picture = `<img width=99 height=40 alt="" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">`;
      expect((await drop(link(TRACKED, picture, "style=display:inline-block"))).dropped["text/uri-list"]).toBe(CLEAN);
    });

    test("that ends as a click opens the link as any click does, through its scanner", async () => {
      const page = await open(link(WRAPPED, "A long enough link"));
      await pointAt(session, page, "#it");
      await untilAnswered(session, page);
      await session.desktop.xdotool("mousedown", 1, "mousemove_relative", 1, 0, "mouseup", 1);
      await expect.poll(() => session.server.pageUrls()).toEqual([WRAPPED]);
    });

    test("makes a bookmark with the clean link and the link's name", async () => {
      const page = await open(link(TRACKED, "A long enough link"));
      const bar = await BOOKMARKS[name](session, page);
      await dragTo(session, page, "#it", [900, BOOKMARKS_Y], bar.isDraggedOver);
      await expect.poll(bar.last).toBe(`A long enough link ${CLEAN}`);
    });

    test("is left alone when copies are not cleaned", async () => {
      await session.edit(switched("copies", false));
      expect((await drop(link(TRACKED, "A long enough link"))).dropped["text/plain"]).toBe(TRACKED);
    });
  });

  test("the menu on a picture never reloads it, and a notice offers its address without a recipient's id", async () => {
    const page = await open(`<img id=it width=99 height=99 alt=Picture src="${attribute(`${CLEAN}&mkt_tok=2`)}">`);
    await chooseFromMenu(session, page, "#it", "nothing");
    await (await untilNotice(session, page, "will keep mkt_tok")).press("Copy clean link");
    await expectClipboard(CLEAN);
    expect(session.server.requests.filter(({ url }) => url.includes("shop.example"))).toEqual([]);
  });

  test("a copy of an unlisted redirect stays as it is, and the notice offers its likely target", async () => {
    const page = await clickIt(button(writing(UNLISTED)));
    const notice = await untilNotice(session, page, "Probably leads to shop.example.");
    await expectClipboard(UNLISTED);
    await notice.press("Copy that link");
    await expectClipboard(CLEAN);
  });
});
