import { setTimeout as pause } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { BROWSERS, html, until } from "../support/index.ts";
import { clickOnScreen, copyShortcut, noticeOf, pointAt, untilNotice } from "../support/input.ts";
import { openPage, pauseSite, switched, untilAnswered } from "../support/pages.ts";
import {
  button,
  CLEAN,
  escaped,
  field,
  HOME,
  NOTHING_YET,
  selectable,
  stopBackground,
  TRACKED,
  useDesktop,
  whileBusy,
  writing,
} from "./content-support.ts";

const READING_MS = 1500;

const blob = (text, type) => `"${type}": new Blob([${JSON.stringify(text)}], { type: "${type}" })`;
const inShadow = (mode, inner) =>
  `<span id=it></span><script>it.attachShadow({ mode: "${mode}" }).innerHTML = ${JSON.stringify(inner)}</script>`;
const byField = (text) =>
  `const f = document.body.appendChild(document.createElement("textarea")); f.value = ${JSON.stringify(text)}; f.select(); document.execCommand("copy"); f.remove()`;

describe.each(BROWSERS)("copies in %s", (name) => {
  const { session, clipboard, expectClipboard, expectClipboardToStay, clickIt, copyIt } = useDesktop(name);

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

    test.each([
      [`${CLEAN}&utm_campaign={{campaign.name}}`, CLEAN],
      [`${TRACKED}&q=Inc.`, `${CLEAN}&q=Inc.`],
    ])("cleans the lone link %s", async (link, expected) => {
      await copyIt(field(link.replaceAll("&", "&amp;")));
      await expectClipboard(expected);
    });

    test("is one question to the background", async () => {
      const page = await clickIt(field(escaped));
      await untilAnswered(session, page);
      await session.control.evaluate(() => {
        window.heard = [];
        chrome.runtime.onMessage.addListener(({ name }, { url }) => void (url.startsWith("http") && heard.push(name)));
      });
      await copyShortcut(session);
      await expectClipboard(CLEAN);
      await untilNotice(session, page, "Removed");
      expect(await session.control.evaluate(() => heard)).toEqual(["cleanCopy"]);
    });

    const hidden = (style) =>
      `<p id=it onclick="cell.select()">A cell</p><div style="${style}"><textarea id=cell>${escaped}</textarea></div>`;
    const onKey = (script) =>
      `<p id=it>A cell</p><script>onkeydown = (e) => { if (e.key === "c") { e.preventDefault(); ${script} } }</script>`;
    test.each([
      ["from a transparent field", hidden("opacity:0")],
      ["from a field off the screen", hidden("position:fixed;left:-999px")],
      ["from a clipped field", hidden("width:3px;height:3px;overflow:hidden")],
      [
        "that the page answers with its own data",
        field(escaped, `oncopy="event.clipboardData.setData('text/plain', this.value); return false"`),
      ],
      ["that the page answers with writeText", onKey(`navigator.clipboard.writeText("${TRACKED}")`)],
      ["that the page answers with execCommand", onKey(byField(TRACKED))],
    ])("leaves an app's data alone: a copy %s", async (_which, body) => {
      await expectClipboardToStay(await copyIt(body), TRACKED);
    });

    test("does not write over what the user has since copied in another tab", async () => {
      const other = await openPage(session, "https://other.example/", field("Later"));
      const page = await clickIt(
        `${field(escaped)}<script>document.oncopy = () => { copiedAt = Date.now(); }</script>`,
      );
      await whileBusy(session, async () => {
        await copyShortcut(session);
        await expectClipboard(TRACKED);
        await other.bringToFront();
        await clickOnScreen(session, other, "#it");
        await copyShortcut(session);
        await expectClipboard("Later");
        await until(() => page.evaluate("Date.now() - copiedAt > 1000"), "as long as a hand would take");
      });
      await untilNotice(session, page, "too late");
      expect(await clipboard()).toBe("Later");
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
      await expectClipboardToStay(await copyIt(field(text.replaceAll("&", "&amp;"))), text);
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
      await expectClipboardToStay(await copyIt(field(escaped)), TRACKED);
    });

    test("is clean the first time, with the background stopped and no pointer movement", async () => {
      const page = await openPage(session, "http://plain.example/", field(escaped));
      await clickOnScreen(session, page, "#it");
      await stopBackground(session);
      await copyShortcut(session);
      await expectClipboard(CLEAN);
    });

    test("leaves a hyperlink in a rich editor as its author wrote it", async () => {
      const editor = `<div id=it contenteditable onclick="getSelection().selectAllChildren(this.firstChild)"><p><a href="${escaped}">${escaped}</a></p><p>Below:</p></div>`;
      const page = await copyIt(editor);
      await expectClipboardToStay(page, TRACKED);
      await session.desktop.xdotool("key", "ctrl+End", "ctrl+v");
      const links = () => page.$$eval("a", (all) => all.map((link) => [link.href, link.textContent]));
      await expect.poll(links).toEqual([
        [TRACKED, TRACKED],
        [TRACKED, TRACKED],
      ]);
    });

    test("leaves prose alone that the page copies for the user", async () => {
      const text = `See ${TRACKED} today`;
      const script = `<script>document.oncopy = (e) => { e.clipboardData.setData("text/plain", getSelection()); e.preventDefault(); }</script>`;
      await expectClipboardToStay(await copyIt(selectable(`See ${escaped} today`) + script), text);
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

    const rich = `<b>utm_source</b> <a href="${escaped}">${escaped}</a> <a href='${escaped}'>Shop</a>`;
    test.each([
      [
        "write",
        `navigator.clipboard.write([new ClipboardItem({ ${blob(TRACKED, "text/plain")}, ${blob(rich, "text/html")} })])`,
      ],
      [
        "setData",
        `document.oncopy = (e) => { e.clipboardData.setData("text/plain", "${TRACKED}"); e.clipboardData.setData("text/html", ${JSON.stringify(rich)}); e.preventDefault(); }; document.execCommand("copy")`,
      ],
    ])("has its HTML cleaned too when it uses %s", async (_how, script) => {
      await clickIt(button(script));
      await expectClipboard(CLEAN);
      expect((await clipboard("text/html")).replaceAll("'", '"')).toContain(
        `<b>utm_source</b> <a href="${CLEAN}">${CLEAN}</a> <a href="${CLEAN}">Shop</a>`,
      );
    });

    // On a busy machine Chromium can take longer to encode a picture than a click counts as the user's act.
    test.each([
      ["at once", "true"],
      ["after the click has expired", "!navigator.userActivation.isActive"],
    ])("keeps the picture that it copies with a link, which is ready %s", async (_when, isReady) => {
      const picture = `new Promise(function draw(resolve) { ${isReady} ? document.createElement("canvas").toBlob(resolve) : setTimeout(draw, 50, resolve) })`;
      await clickIt(
        button(
          `navigator.clipboard.write([new ClipboardItem({ ${blob(TRACKED, "text/plain")}, "image/png": ${picture} })])`,
        ),
      );
      await expectClipboard(CLEAN);
      expect(await clipboard("TARGETS")).toContain("image/png");
    });

    test.each(["How to use grep -r in Linux", "$ 20 off"])("has its link cleaned behind %j", async (title) => {
      await clickIt(button(writing(`${title} ${TRACKED}`)));
      await expectClipboard(`${title} ${CLEAN}`);
    });

    test("is cleaned when the keyboard presses it", async () => {
      const page = await clickIt(
        `<p id=it>Text</p><button onclick='navigator.clipboard.writeText("${escaped}")'>Share</button>`,
      );
      await session.desktop.xdotool("key", "Tab", "Return");
      await expectClipboard(CLEAN);
      await untilNotice(session, page, "Removed");
    });

    test("is cleaned in the site's own context menu", async () => {
      const player = `<p id=player style="height:99px" oncontextmenu="return false">Video</p>`;
      const page = await openPage(session, HOME, player + button(writing(TRACKED)));
      await pointAt(session, page, "#player");
      await session.desktop.xdotool("click", 3);
      await clickOnScreen(session, page, "#it");
      await expectClipboard(CLEAN);
    });

    test("is left alone in the context menu of a grid that is drawn on a canvas", async () => {
      const page = await openPage(
        session,
        HOME,
        `<canvas oncontextmenu="return false"></canvas>${button(writing(TRACKED))}`,
      );
      await pointAt(session, page, "canvas");
      await session.desktop.xdotool("click", 3);
      await clickOnScreen(session, page, "#it");
      await expectClipboardToStay(page, TRACKED);
    });

    test.each([
      ["writeText", writing],
      ["execCommand", byField],
    ])("has the links in its caption cleaned when it uses %s", async (_how, copying) => {
      const caption = (url) => `Look at this: ${url}.\n看看 ${url}，好`;
      const page = await clickIt(button(copying(caption(TRACKED))));
      await expectClipboard(caption(CLEAN));
      await (await untilNotice(session, page, "Copied without utm_source, mc_eid.")).copyOriginal();
      await expectClipboard(caption(TRACKED));
    });

    test.each([
      ["a code block", `<pre>open ${escaped}</pre>`, `open ${TRACKED}`],
      ["a code block of one link", `<pre><code>${escaped}</code></pre>`, TRACKED],
      ["a table's cell", `<table><td>${escaped}</table>`, TRACKED],
      ["a column of links", "", `${TRACKED}\n${HOME}?gclid=1`],
      ["a command that the page does not show", "", `curl -L ${TRACKED}`],
    ])("is left alone when it copies %s", async (_what, shown, code) => {
      await expectClipboardToStay(await clickIt(shown + button(writing(code))), code);
    });

    test("is left alone when it copies the prose that the user selected", async () => {
      const prose = `<p id=prose onclick="getSelection().selectAllChildren(this)">See ${escaped} today</p>`;
      const page = await openPage(session, HOME, prose + button("navigator.clipboard.writeText(getSelection())"));
      await clickOnScreen(session, page, "#prose");
      await clickOnScreen(session, page, "#it");
      await expectClipboardToStay(page, `See ${TRACKED} today`);
    });

    test.each([
      ["writeText", `navigator.clipboard.writeText("${TRACKED}")`],
      ["writeText, and waits for it", writing(TRACKED)],
      ["execCommand", byField(TRACKED)],
    ])("is cleaned although it shows an alert after it uses %s", async (_how, script) => {
      const page = await openPage(session, HOME, button(`${script}; alert("Copied"); fetch("/dismissed")`));
      const dialog = new Promise((resolve) => page.once("dialog", resolve));
      await clickOnScreen(session, page, "#it");
      await dialog;
      // The driver would close the dialog before it has taken the focus. A user reads it first, and presses a key.
      await pause(READING_MS);
      await until(async () => {
        await session.desktop.xdotool("key", "Escape");
        return session.server.requests.some(({ url }) => url.endsWith("/dismissed"));
      }, "the dialog to close");
      await expectClipboard(CLEAN);
      await untilNotice(session, page, "Removed utm_source");
    });

    test.each([
      ["writeText", writing],
      ["execCommand", byField],
    ])("is cleaned in a frame made with document.write, when it uses %s", async (_how, copying) => {
      const content = JSON.stringify(`<style>button{width:99px;height:99px}</style>${button(copying(TRACKED))}`);
      const script = `const made = it.contentDocument; made.open(); made.write(${content.replaceAll("</", "<\\/")}); made.close()`;
      const page = await openPage(session, HOME, `<iframe id=it></iframe><script>${script}</script>`);
      await page.mouse.click(50, 50);
      await expectClipboard(CLEAN);
    });

    test("keeps a later copy of its own", async () => {
      const page = await clickIt(button(`${byField(TRACKED)}; { ${byField("Later")} }`));
      await expectClipboardToStay(page, "Later");
    });

    test("is cleaned with the background stopped, and the page sees one copy", async () => {
      const page = await openPage(
        session,
        HOME,
        button(`document.oncopy = () => { document.title += "!"; }; ${byField(TRACKED)}`),
      );
      await stopBackground(session);
      await page.click("#it");
      await expectClipboard(CLEAN);
      expect(await page.title()).toBe("Page!");
    });

    test("learns nothing of the extension from a refusal", async () => {
      const script = `const stacks = await Promise.all([navigator.clipboard.writeText("a"), navigator.clipboard.writeText(), navigator.clipboard.write(1)]
        .map((write) => write.then(() => "written", (error) => error.name + error.stack))); fetch("/stacks", { method: "POST", body: stacks.join() })`;
      session.server.route(`${HOME}hidden`, html(`<script type=module>${script}</script>`));
      const tab = await session.control.evaluate((url) => chrome.tabs.create({ url, active: false }), `${HOME}hidden`);
      const { body } = await until(() => session.server.requests.find(({ url }) => url.endsWith("/stacks")));
      await session.control.evaluate((id) => chrome.tabs.remove(id), tab.id);
      expect(body).toMatch(/NotAllowedError.*TypeError.*TypeError/s);
      expect(body).not.toMatch(/extension|main-world/);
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
      const forge = `setInterval(() => { dispatchEvent(new CustomEvent("plainlink-written", { detail: [["text/plain", "${TRACKED}"]] })); fetch("/forged") }, 50)`;
      session.server.route(HOME, html(`<script>${forge}</script>`));
      // The driver's own calls into a page count as the user's acts, so this tab gets none.
      const tab = await session.control.evaluate((url) => chrome.tabs.create({ url }), HOME);
      await until(() => session.server.requests.filter(({ url }) => url.endsWith("/forged")).length >= 10);
      expect(await clipboard()).toBe(NOTHING_YET);
      await session.control.evaluate((id) => chrome.tabs.remove(id), tab.id);
    });
  });
});
