import { beforeEach, describe, expect, test } from "vitest";
import { BROWSERS, html, until, useSession } from "../support/index.ts";
import { chooseFromMenu, clickOnScreen, copyShortcut, noticeOf } from "../support/input.ts";
import { openPage, pauseSite, switched } from "../support/pages.ts";

const HOME = "https://news.example/";
const TRACKED = "https://shop.example/item?id=1&utm_source=x&mc_eid=2";
const CLEAN = "https://shop.example/item?id=1";
const NOTHING_YET = "nothing copied yet";

const escaped = TRACKED.replaceAll("&", "&amp;");
const field = (value, more = "") => `<input id=it value="${value}" ${more} onfocus="this.select()">`;
const selectable = (content) =>
  `<p id=it style="width:fit-content" onclick="getSelection().selectAllChildren(this)">${content}</p>`;
const button = (script) => `<button id=it>Share</button><script>it.onclick = async () => { ${script} }</script>`;
const blob = (text, type) => `"${type}": new Blob([${JSON.stringify(text)}], { type: "${type}" })`;
const inShadow = (mode, inner) =>
  `<span id=it></span><script>it.attachShadow({ mode: "${mode}" }).innerHTML = ${JSON.stringify(inner)}</script>`;

describe.each(BROWSERS)("copies in %s", (name) => {
  const session = useSession(name, { headed: true });
  const clipboard = (format) => session.desktop.clipboard(format);
  const expectClipboard = (text) => expect.poll(() => clipboard()).toBe(text);

  beforeEach(async () => {
    await session.desktop.setClipboard(NOTHING_YET);
    await expectClipboard(NOTHING_YET);
  });

  async function clickIt(body, url = HOME, headers = {}) {
    const page = await openPage(session, url, body, headers);
    await clickOnScreen(session, page, "#it");
    return page;
  }
  async function copyIt(body, url = HOME) {
    const page = await clickIt(body, url);
    await copyShortcut(session);
    return page;
  }

  describe("Ctrl+C", () => {
    test.each([
      ["a field", field(escaped)],
      ["a selection", selectable(escaped)],
      ["a field in closed shadow DOM", inShadow("closed", field(escaped))],
      ["a selection in shadow DOM", inShadow("open", selectable(escaped))],
      ["a field in a frame of another site", `<iframe id=it src="https://widget.example/"></iframe>`],
      [
        "a field in a srcdoc frame",
        `<iframe id=it srcdoc='${field(escaped.replaceAll("&", "&amp;"), "style=position:fixed;inset:0;height:99%;width:99%")}'></iframe>`,
      ],
      ["a field whose page stops the event", field(escaped, `oncopy="event.stopPropagation()"`)],
    ])("cleans %s", async (_what, body) => {
      session.server.route(
        "https://widget.example/",
        html(field(escaped, "style=position:fixed;inset:0;height:99%;width:99%")),
      );
      await copyIt(body);
      await expectClipboard(CLEAN);
    });

    test("cleans a link with commas", async () => {
      await copyIt(field(`${escaped}&amp;at=52.5,13.4`));
      await expectClipboard(`${CLEAN}&at=52.5,13.4`);
    });

    test("keeps the white space around a link", async () => {
      await copyIt(field(` ${escaped} `));
      await expectClipboard(` ${CLEAN} `);
    });

    test.each([
      `See ${TRACKED}`,
      `fetch('${TRACKED}')`,
      `${TRACKED}，请看`,
      `${TRACKED}&u=\${user}`,
      `${TRACKED},${TRACKED}`,
    ])("leaves prose and code alone: %s", async (text) => {
      await copyIt(field(text.replaceAll("&", "&amp;")));
      await expectClipboard(text);
    });

    test("leaves rich text alone", async () => {
      await copyIt(selectable(`Read <b>this</b> <a data-href="${escaped}">offer</a>`));
      await expectClipboard("Read this offer");
      expect(await clipboard("text/html")).toMatch(/<b.*this<\/b>.*utm_source=x/s);
    });

    test("leaves a cut alone", async () => {
      await clickIt(field(escaped));
      await session.desktop.xdotool("key", "ctrl+x");
      await expectClipboard(TRACKED);
    });

    test("takes nothing out of a password field", async () => {
      const page = await copyIt(
        `${field(escaped, "type=password")}<script>onkeyup = () => { document.title = "pressed"; }</script>`,
      );
      await until(async () => (await page.title()) === "pressed");
      await page.evaluate(() => document.execCommand("copy"));
      expect(await clipboard()).not.toContain("shop.example");
    });

    test.each([
      ["on a paused site", pauseSite("news.example")],
      ["with its switch off", switched("copies", false)],
    ])("changes nothing %s", async (_when, edit) => {
      await session.edit(edit);
      await copyIt(field(escaped));
      await expectClipboard(TRACKED);
    });

    test("shows a notice that takes no focus, and copies the original on request", async () => {
      const page = await copyIt(field(escaped), "http://plain.example/");
      await expectClipboard(CLEAN);
      const notice = await until(() => noticeOf(session, page));
      expect(notice.text).toContain("Removed utm_source, mc_eid");
      await notice.copyOriginal();
      await expectClipboard(TRACKED);
      expect(await page.evaluate(() => [document.activeElement.id, document.activeElement.selectionEnd])).toEqual([
        "it",
        TRACKED.length,
      ]);
    });
  });

  describe("a site's button", () => {
    test.each([
      ["writeText", `await navigator.clipboard.writeText("${TRACKED}")`],
      ["write", `await navigator.clipboard.write([new ClipboardItem({ ${blob(TRACKED, "text/plain")} })])`],
      [
        "execCommand",
        `const f = document.body.appendChild(document.createElement("textarea")); f.value = "${TRACKED}"; f.select(); document.execCommand("copy"); f.remove()`,
      ],
      [
        "setData",
        `document.oncopy = (event) => { event.clipboardData.setData("text/plain", "${TRACKED}"); event.preventDefault(); }; document.execCommand("copy")`,
      ],
    ])("is cleaned when it uses %s", async (_how, script) => {
      const page = await clickIt(button(`${script}; document.title = "done"`));
      await expectClipboard(CLEAN);
      await expect.poll(() => page.title()).toBe("done");
    });

    test.each([
      [
        "write",
        `navigator.clipboard.write([new ClipboardItem({ ${blob(TRACKED, "text/plain")}, ${blob("<b>utm_source</b>", "text/html")} })])`,
      ],
      [
        "setData",
        `document.oncopy = (e) => { e.clipboardData.setData("text/plain", "${TRACKED}"); e.clipboardData.setData("text/html", "<b>utm_source</b>"); e.preventDefault(); }; document.execCommand("copy")`,
      ],
    ])("keeps its other formats when it uses %s", async (_how, script) => {
      await clickIt(button(script));
      await expectClipboard(CLEAN);
      expect(await clipboard("text/html")).toContain("<b>utm_source</b>");
    });

    test("is cleaned in a frame", async () => {
      session.server.route(
        "https://widget.example/",
        html(`<style>button{position:fixed;inset:0}</style>${button(`navigator.clipboard.writeText("${TRACKED}")`)}`),
      );
      const page = await clickIt(`<iframe id=it allow=clipboard-write src="https://widget.example/"></iframe>`);
      await expectClipboard(CLEAN);
      await expect.poll(async () => (await noticeOf(session, page))?.text).toContain("Removed utm_source");
    });

    test("is cleaned, with a styled notice, under a strict CSP", async () => {
      const script = `it.onclick = () => navigator.clipboard.writeText("${TRACKED}"); onsecuritypolicyviolation = () => { document.title = "violated"; }`;
      const policy = "default-src 'none'; img-src data:; script-src 'nonce-a'; require-trusted-types-for 'script'";
      const page = await clickIt(`<button id=it>Share</button><script nonce=a>${script}</script>`, HOME, {
        "content-security-policy": policy,
      });
      await expectClipboard(CLEAN);
      await (await until(() => noticeOf(session, page))).copyOriginal();
      await expectClipboard(TRACKED);
      expect(await page.title()).toBe("Page");
    });

    test("cannot write through us without the user", async () => {
      const forge = `setInterval(() => { dispatchEvent(new CustomEvent("clipboard-written", { detail: [["text/plain", "${TRACKED}"]] })); fetch("/forged") }, 50)`;
      session.server.route(HOME, html(`<script>${forge}</script>`));
      // The driver's own calls into a page count as the user's acts, so this tab gets none.
      const tab = await session.control.evaluate((url) => chrome.tabs.create({ url }), HOME);
      await until(() => session.server.requests.filter(({ url }) => url.endsWith("/forged")).length >= 10);
      expect(await clipboard()).toBe(NOTHING_YET);
      await session.control.evaluate((id) => chrome.tabs.remove(id), tab.id);
    });
  });

  describe("the context menu", () => {
    const anchor = (href) => `<a id=it href="${href}">A link</a>`;

    test("the browser's own item copies a clean link, and the page keeps its own", async () => {
      const href = `${CLEAN}&utm_source=x`;
      const page = await openPage(session, HOME, anchor(href));
      await chooseFromMenu(session, page, "#it", "copyLinkAddress");
      await expectClipboard(CLEAN);
      expect(await page.evaluate(() => document.links[0].href)).toBe(href);
    });

    test("Copy clean link on a link says what it removed, and can give the original", async () => {
      const page = await openPage(session, HOME, anchor(escaped));
      await chooseFromMenu(session, page, "#it", "copyCleanOnLink");
      await expectClipboard(CLEAN);
      await expect
        .poll(async () => (await noticeOf(session, page))?.text)
        .toContain("Copied a clean link. Removed utm_source, mc_eid.");
      await (await noticeOf(session, page)).copyOriginal();
      await expectClipboard(TRACKED);
    });

    test("Inspect link opens the link as the page wrote it", async () => {
      const page = await openPage(session, HOME, anchor(escaped));
      await chooseFromMenu(session, page, "#it", "inspectLink");
      const inspected = async () =>
        (await chrome.runtime.getContexts({ contextTypes: ["TAB"] })).map(({ documentUrl }) =>
          new URL(documentUrl).searchParams.get("url"),
        );
      await expect.poll(() => session.control.evaluate(inspected)).toContain(TRACKED);
    });

    test("Copy clean link on a page works although the site is paused", async () => {
      await session.edit(pauseSite("shop.example"));
      await chooseFromMenu(
        session,
        await openPage(session, TRACKED, "<div id=it style=height:99px></div>"),
        "#it",
        "copyCleanOnPage",
      );
      await expectClipboard(CLEAN);
    });

    test("Copy clean link on an image", async () => {
      session.server.route("https://shop.example/item", {
        headers: { "content-type": "image/svg+xml" },
        body: `<svg xmlns="http://www.w3.org/2000/svg"/>`,
      });
      await chooseFromMenu(
        session,
        await openPage(session, HOME, `<img id=it width=99 height=99 src="${escaped}">`),
        "#it",
        "copyClean",
      );
      await expectClipboard(CLEAN);
    });

    test("Copy clean link on selected text takes its link, or says that there is none", async () => {
      await chooseFromMenu(session, await clickIt(selectable(`See ${escaped}, today.`)), "#it", "copyClean");
      await expectClipboard(CLEAN);
      const page = await clickIt(selectable("No link in these words"));
      await chooseFromMenu(session, page, "#it", "copyClean");
      await expect.poll(async () => (await noticeOf(session, page))?.text).toContain("there is no link here");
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
