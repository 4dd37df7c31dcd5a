import { describe, expect, test } from "vitest";
import { BROWSERS } from "../support/index.ts";
import { untilNotice } from "../support/input.ts";
import { pauseSite, switched, untilAnswered } from "../support/pages.ts";
import { CLEAN, escaped, HOME, TRACKED, useDesktop, whileBusy } from "./content-support.ts";

const RECORDER = `<script>pastes = []; addEventListener("paste", (e) => pastes.push([e.clipboardData.getData("text/plain"), e.isTrusted]))</script>`;
const editor = (script) =>
  `<div id=it contenteditable style="min-height:2em"></div><script>const card = (data) => { it.innerHTML = "<b></b>"; it.firstChild.textContent = "card " + data.getData("text/plain"); }; ${script}</script>`;

describe.each(BROWSERS)("pastes in %s", (name) => {
  const { session, expectClipboard, clickIt } = useDesktop(name);
  const key = (...keys) => session.desktop.xdotool("key", ...keys);
  const contentOf = (page) => () => page.$eval("#it", (it) => it.value ?? it.textContent);

  async function focusOn(body, { text = TRACKED, edits = [switched("pastes", true)] } = {}) {
    await session.edit(...edits);
    await session.desktop.setClipboard(text);
    await expectClipboard(text);
    const page = await clickIt(body + RECORDER);
    await untilAnswered(session, page);
    return page;
  }
  async function pasteInto(body, options) {
    const page = await focusOn(body, options);
    await key("ctrl+v");
    return page;
  }

  test("a link without a scheme is cleaned, and gets none", async () => {
    const page = await pasteInto("<input id=it>", { text: "youtu.be/ab12?si=cd34&t=9" });
    await expect.poll(contentOf(page)).toBe("youtu.be/ab12?t=9");
    await untilNotice(session, page, "Pasted without si");
  });

  test.each([
    ["a field", "<input id=it>"],
    ["a text area", "<textarea id=it></textarea>"],
    ["an editor", editor("")],
  ])("in %s, one undo takes back the paste alone, and the original then pastes as it is", async (_where, body) => {
    const page = await focusOn(body);
    await key("a", "colon", "ctrl+v");
    await expect.poll(contentOf(page)).toBe(`a:${CLEAN}`);
    await key("b");
    await expect.poll(contentOf(page)).toBe(`a:${CLEAN}b`);
    await key("ctrl+z");
    await expect.poll(contentOf(page)).toBe(`a:${CLEAN}`);
    await key("ctrl+z");
    await expect.poll(contentOf(page)).toBe("a:");

    await session.desktop.setClipboard("other");
    await expectClipboard("other");
    await (await untilNotice(session, page, "Pasted without utm_source, mc_eid.")).copyOriginal();
    await expectClipboard(TRACKED);
    await key("ctrl+v");
    await expect.poll(contentOf(page)).toBe(`a:${TRACKED}`);
    expect(await page.evaluate(() => pastes)).toEqual([
      [CLEAN, false],
      [TRACKED, true],
    ]);
  });

  test("a text area gets the white space and the signs of a link as they are", async () => {
    const link = (more) => ` https://shop.example/?q=1&copy=2${more}\n`;
    const page = await pasteInto("<textarea id=it></textarea>", { text: link("&gclid=1") });
    await expect.poll(contentOf(page)).toBe(link(""));
  });

  test("keys keep their order with a busy background, and a notice says that the link stayed", async () => {
    const page = await focusOn(`<form onsubmit="document.title = it.value; return false"><input id=it></form>`);
    await whileBusy(session, async () => {
      await key("a", "ctrl+v", "b", "Return");
      await expect.poll(() => page.title()).toBe(`a${TRACKED}b`);
    });
    await (await untilNotice(session, page, "too late")).press("Copy clean link");
    await expectClipboard(CLEAN);
    expect(await contentOf(page)()).toBe(`a${TRACKED}b`);
  });

  test.each([
    [
      "an editor that handles paste",
      editor("it.onpaste = (e) => { e.preventDefault(); card(e.clipboardData); }"),
      `card ${CLEAN}`,
    ],
    [
      "an editor that handles beforeinput",
      editor(
        `it.onbeforeinput = (e) => { e.preventDefault(); if (e.inputType === "insertFromPaste") card(e.dataTransfer); }`,
      ),
      `card ${CLEAN}`,
    ],
  ])("%s gets it once", async (_what, body, expected) => {
    await expect.poll(contentOf(await pasteInto(body))).toBe(expected);
  });

  test("a hyperlink stays one in an editor, even under Trusted Types", async () => {
    await session.edit(switched("pastes", true), switched("copies", false));
    const copying = `document.oncopy = (e) => { e.clipboardData.setData("text/plain", "${TRACKED}"); e.clipboardData.setData("text/html", '<a href="${escaped}">Offer</a>'); e.preventDefault(); }`;
    const page = await clickIt(editor(copying), HOME, {
      "content-security-policy": "require-trusted-types-for 'script'",
    });
    await key("ctrl+c");
    await expectClipboard(TRACKED);
    await untilAnswered(session, page);
    await key("ctrl+v");
    await expect
      .poll(() => page.$$eval("#it a", (links) => links.map((link) => [link.href, link.text])))
      .toEqual([[CLEAN, "Offer"]]);
  });

  test.each([
    ["by default", "<input id=it>", { edits: [] }],
    ["on a paused site", "<input id=it>", { edits: [switched("pastes", true), pauseSite("news.example")] }],
    ["in a password field", "<input id=it type=password>", {}],
    ["in a grid's hidden field", `<textarea id=it style="opacity:0"></textarea>`, {}],
    ["if it is more than a link", "<input id=it>", { text: `See ${TRACKED}` }],
  ])("a paste is the browser's own %s", async (_when, body, options) => {
    const page = await pasteInto(body, options);
    const text = options.text ?? TRACKED;
    await expect.poll(contentOf(page)).toBe(text);
    expect(await page.evaluate(() => pastes)).toEqual([[text, true]]);
  });
});
