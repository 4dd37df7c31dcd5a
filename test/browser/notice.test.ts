import { execFileSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { html, until } from "../support/index.ts";
import { clickOnScreen, copyShortcut, noticeOf, untilNotice } from "../support/input.ts";
import { redirect, untilAnswered } from "../support/pages.ts";
import { allowRequests, button, CLEAN, NOTHING_YET, TRACKED, useDesktop, writing } from "./content-support.ts";

const FIND = "Find where it goes";
const SHORT = "https://bit.ly/3aB1cD2";

/** Both browsers are told that their pointer is a finger. */
const COARSE = {
  chromium: { args: ["--blink-settings=primaryPointerType=2,availablePointerTypes=2"] },
  firefox: { prefs: { "ui.primaryPointerCapabilities": 1 } },
};

/** Makes one font the only one, and so the system's. The height of its lines decides what Chromium counts as covered. */
function fontConfigOf(family) {
  const folder = mkdtempSync(join(tmpdir(), "plainlink-font-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const files = execFileSync("fc-list", ["--format=%{file}\n", `${family}:width=100`], { encoding: "utf8" });
  for (const file of new Set(files.trim().split("\n"))) symlinkSync(file, join(folder, basename(file)));
  const config = join(folder, "fonts.conf");
  writeFileSync(config, `<fontconfig><dir>${folder}</dir><cachedir>${folder}/cache</cachedir></fontconfig>`);
  return config;
}

describe.each([
  ["chromium", "DejaVu Sans"],
  ["chromium", "Noto Sans"],
  ["firefox", "Noto Sans"],
])("the notice in %s, set in %s", (name, font) => {
  const options = { ...COARSE[name], env: { FONTCONFIG_FILE: fontConfigOf(font) } };
  const { session, clipboard, expectClipboard, clickIt } = useDesktop(name, options);
  const asked = () => session.server.requests.map(({ url }) => url).filter((url) => /bit\.ly|t\.co\/|shop\./.test(url));
  const labels = (notice) => notice.buttons.map(({ text }) => text);

  test.each([
    ["that has lost the focus", "box.showModal(); document.activeElement.blur()"],
    ["that opens later", "later = () => box.showModal()"],
    ["that closes", "box.showModal(); later = () => box.close()"],
    ["that is redrawn", "box.showModal(); later = () => box.replaceChildren('Copied')"],
    [
      "in shadow DOM",
      "const dialog = box; document.body.appendChild(document.createElement('p')).attachShadow({ mode: 'open' }).append(dialog); dialog.showModal()",
    ],
  ])("can be clicked with a modal dialog %s", async (_which, script) => {
    const page = await clickIt(
      `<dialog id=box><button>OK</button></dialog>${button(`${writing(TRACKED)}; ${script}`)}`,
    );
    await expectClipboard(CLEAN);
    await untilNotice(session, page, "Removed");
    await page.evaluate(() => window.later?.());
    const isOnTop = (x, y) => !document.elementFromPoint(x + 9, y + 9).matches("html, body, dialog");
    const notice = await until(async () => {
      const shown = await noticeOf(session, page);
      return shown.width > 0 && (await page.evaluate(isOnTop, shown.x, shown.y)) && shown;
    });
    // This is about whether the button can be reached at all, so it is pressed until it answers.
    await until(async () => {
      await notice.copyOriginal();
      await untilAnswered(session, page);
      return (await clipboard()) === TRACKED;
    }, "the original on the clipboard");
  });

  /** The button fills the screen with `#player`, and the next click, anywhere, shares. */
  const sharesInFullScreen = (player) =>
    `<style>button { position: fixed; inset: 0; width: 100%; height: 100% }</style>${player}
    ${button("player.requestFullscreen()")}<script>player.onclick = () => navigator.clipboard.writeText("${TRACKED}")</script>`;

  async function shareInFullScreen(page, frame) {
    await until(() => frame.evaluate(() => document.fullscreenElement !== null));
    // The browser takes no click until its window has settled.
    await until(async () => {
      if ((await clipboard()) !== NOTHING_YET) return true;
      await page.mouse.click(50, 50);
      await untilAnswered(session, page);
    }, "the player to share");
    await expectClipboard(CLEAN);
  }

  test.each([
    ["a player", "<div id=player></div>"],
    ["a player with a shadow root", `<div id=player></div><script>player.attachShadow({ mode: "open" })</script>`],
    ["a video", "<video id=player></video>"],
  ])("can be clicked while %s fills the screen", async (_what, player) => {
    const page = await clickIt(sharesInFullScreen(player));
    await shareInFullScreen(page, page);
    await page.evaluate("player.onclick = null");
    await (await untilNotice(session, page, "Removed")).copyOriginal();
    await expectClipboard(TRACKED);
  });

  test("is shown by a frame that fills the screen", async () => {
    session.server.route("https://video.example/", html(sharesInFullScreen("<div id=player></div>")));
    const page = await clickIt(
      `<iframe id=it allow="fullscreen; clipboard-write" src="https://video.example/"></iframe>`,
    );
    const [, frame] = page.frames();
    await shareInFullScreen(page, frame);
    await until(() => frame.evaluate("player.onclick = null; player.childElementCount === 1"), "the notice");
    await session.desktop.xdotool("key", "Tab", "Return");
    await expectClipboard(TRACKED);
  });

  test("is reached by Tab, with a focus ring, and gives the focus back", async () => {
    const page = await clickIt(button(writing(TRACKED)));
    await untilNotice(session, page, "Removed");
    await session.desktop.xdotool("key", "Tab");
    const focused = await until(async () => (await noticeOf(session, page)).focused);
    expect(focused).toMatchObject({ text: "Copy original", outlineStyle: "auto" });
    await session.desktop.xdotool("key", "Return");
    await expectClipboard(TRACKED);
    await untilNotice(session, page, "Copied the original");
    expect(await page.evaluate(() => document.activeElement.id)).toBe("it");
  });

  test("fits 360 px, with touch targets of 44 px", async () => {
    const page = await clickIt(button(writing(`https://vm.tiktok.com/ZMaB1cD2/?utm_${"long".repeat(30)}=1`)));
    await page.setViewport({ width: 360, height: 640 });
    await until(() => page.evaluate(() => innerWidth === 360));
    const notice = await untilNotice(session, page, "who shared");
    expect(labels(notice)).toEqual(["Copy original", FIND, "✕"]);
    for (const { x, y, width, height } of [notice, ...notice.buttons]) {
      expect(Math.min(x, y, 360 - x - width, 640 - y - height)).toBeGreaterThanOrEqual(0);
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
  });

  describe("on a short link", () => {
    test.runIf(name === "firefox")(
      "sends nothing before Firefox has the consent, and opens the inspector",
      async () => {
        const page = await clickIt(button(writing(SHORT)));
        await (await untilNotice(session, page, FIND)).press(FIND);
        const tabs = () => session.control.evaluate(() => chrome.runtime.getContexts({ contextTypes: ["TAB"] }));
        const inspector = await until(async () =>
          (await tabs()).find(({ documentUrl }) => documentUrl.includes("?url=")),
        );
        expect([new URL(inspector.documentUrl).searchParams.get("url"), asked()]).toEqual([SHORT, []]);
      },
    );

    test("names the host, and asks it only on the click", async () => {
      await allowRequests(session);
      session.server.route(SHORT, redirect(TRACKED));
      const page = await clickIt(button(writing(`Apple confirms new iPhone ${SHORT}?utm_source=share`)));
      await expectClipboard(`Apple confirms new iPhone ${SHORT}`);
      const notice = await untilNotice(session, page, `${FIND}: Asks bit.ly`);
      expect(notice.text).toContain("Only bit.ly knows where this link goes.");
      expect(notice.text).not.toMatch(/clean/i);
      expect(asked()).toEqual([]);
      await notice.press(FIND);
      await expectClipboard(CLEAN);
      await untilNotice(session, page, `Copied where it goes:${CLEAN}`);
      await untilNotice(session, page, "Removed from it: utm_source, mc_eid.");
      expect(asked()).toEqual([SHORT]);
    });

    /** The browser hears of such a copy some time after other programs can read it. */
    async function copyInAnotherApp(page) {
      await page.evaluate(() => navigator.clipboard.addEventListener("clipboardchange", () => (window.heard = true)));
      await session.desktop.setClipboard("Later");
      await until(() => page.evaluate(() => window.heard), "the browser to hear of the copy");
    }

    test.each([
      [
        "in the page",
        async (page) => {
          await clickOnScreen(session, page, "input");
          await copyShortcut(session);
        },
      ],
      [
        "in another tab",
        async () => {
          await clickIt(`<input id=it value=Later onfocus="this.select()">`, "https://other.example/");
          await copyShortcut(session);
        },
      ],
      // Only Chromium tells of another app's copy while the page keeps the focus.
      ...(name === "chromium" ? [["in another app", copyInAnotherApp]] : []),
    ])("leaves what the user copies %s while it waits, and offers the destination", async (_where, copyLater) => {
      await allowRequests(session);
      const host = new EventEmitter();
      session.server.route(SHORT, () => once(host, "answer").then(() => redirect(TRACKED)));
      const page = await clickIt(`<input value=Later onfocus="this.select()">${button(writing(SHORT))}`);
      await (await untilNotice(session, page, FIND)).press(FIND);
      await until(() => asked().length > 0);
      await copyLater(page);
      await expectClipboard("Later");
      host.emit("answer");
      await untilNotice(session, page, `It goes to:${CLEAN}`);
      expect(await clipboard()).toBe("Later");
      await page.bringToFront();
      await (await untilNotice(session, page, CLEAN)).press("Copy");
      await expectClipboard(CLEAN);
    });

    test("keeps the link, and says why, if the host names no page", async () => {
      await allowRequests(session);
      session.server.route(SHORT, html("<p>Gone</p>"));
      const page = await clickIt(button(writing(SHORT)));
      await (await untilNotice(session, page, FIND)).press(FIND);
      await untilNotice(session, page, "bit.ly named no web page");
      expect(await clipboard()).toBe(SHORT);
    });

    test.each([
      ["its path", "https://bit.ly/unsubscribe-me", "could unsubscribe you"],
      ["its caption", `To unsubscribe: ${SHORT}`, "could unsubscribe you"],
      ["its host", "https://mail.sender.example/ls/click?upn=ab12", "only the hosts on its list"],
    ])("offers no request where %s forbids one", async (_what, text, reason) => {
      const page = await clickIt(button(writing(text)));
      expect(labels(await untilNotice(session, page, reason))).toEqual(["✕"]);
    });

    test("takes no click from the page, nor one that the page has put a new notice under", async () => {
      await allowRequests(session);
      const page = await clickIt(button(writing(SHORT)));
      const { x, y } = (await untilNotice(session, page, FIND)).buttons[0];
      await page.evaluate((left, top) => document.elementFromPoint(left + 9, top + 9).click(), x, y);
      await page.mouse.move(x + 9, y + 9);
      await page.mouse.down();
      await page.evaluate(() => navigator.clipboard.writeText("https://t.co/other"));
      await untilNotice(session, page, "Only t.co");
      await page.mouse.up();
      await untilAnswered(session, page);
      expect(asked()).toEqual([]);
    });

    test("is disabled, and looks so, while it is being moved or, in Chromium, covered", async () => {
      const page = await clickIt(button(writing(SHORT)));
      const isDisabled = async () => (await noticeOf(session, page)).buttons[0].disabled;
      const { color } = (await untilNotice(session, page, FIND)).buttons[0];
      await page.evaluate(() => {
        window.mover = setInterval(() => document.body.append(document.querySelector("html > div") ?? ""), 150);
      });
      await expect.poll(isDisabled).toBe(true);
      expect((await noticeOf(session, page)).buttons[0].color).not.toBe(color);
      if (name !== "chromium") return;
      await page.evaluate(() => clearInterval(window.mover));
      await untilNotice(session, page, FIND);
      await page.evaluate(() => {
        document.body.innerHTML = "<p popover=manual style='width:100%;height:100%;pointer-events:none'>Win!</p>";
        document.querySelector("p").showPopover();
      });
      await expect.poll(isDisabled).toBe(true);
    });
  });
});
