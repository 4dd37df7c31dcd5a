import { describe, expect, test } from "vitest";
import { BROWSERS, html, newProfile, startForTest, startSession, until } from "../support/index.ts";
import { clickOnScreen } from "../support/input.ts";
import { openPage, pauseSite, switched } from "../support/pages.ts";
import { button, CLEAN, HOME, TRACKED, useDesktop, writing } from "./content-support.ts";

const BOTH = { isolated: true, mainWorld: true };
const NONE = { isolated: false, mainWorld: false };
const mode = (name) => ({ type: "mode", name, on: true });

/** Which of the two scripts each frame of the page has. */
async function scriptsIn(session, page) {
  const look = async (tabId) => {
    const target = { tabId, allFrames: true };
    const isolated = await chrome.scripting.executeScript({ target, func: () => "plainlinkListeners" in globalThis });
    // The browser's own function prints its name, and a proxy around it does not.
    const isWrapped = () => !Function.prototype.toString.call(navigator.clipboard.writeText).includes("writeText");
    const mainWorld = await chrome.scripting.executeScript({ target, world: "MAIN", func: isWrapped });
    return isolated.map(({ frameId, result }) => ({
      isolated: result,
      mainWorld: mainWorld.find((frame) => frame.frameId === frameId).result,
    }));
  };
  return session.control.evaluate(look, await session.tabIdOf(page));
}

describe.each(BROWSERS)("where the content scripts are loaded in %s", (name) => {
  const { session, expectClipboard, expectClipboardToStay } = useDesktop(name);
  const FRAMES = `<iframe src=/frame></iframe><iframe srcdoc=Text></iframe>`;
  const scriptsOn = async (url) => scriptsIn(session, await openPage(session, url, FRAMES));

  test.each([
    ["by default", [], HOME, BOTH],
    ["on a paused site", [pauseSite("news.example")], "https://www.news.example:8443/", NONE],
    ["beside a paused site", [pauseSite("s.example"), pauseSite("1.2.3.4.5"), pauseSite("[::1]")], HOME, BOTH],
    ["on a paused brand", [pauseSite("amazon.*")], "https://www.amazon.co.uk/", NONE],
    ["on a paused IP address", [pauseSite("192.0.2.7")], "https://192.0.2.7/", NONE],
    ["while paused everywhere", [mode("pausedEverywhere")], HOME, NONE],
    ["with copy cleaning off", [switched("copies", false)], HOME, { isolated: true, mainWorld: false }],
  ])("%s", async (_when, edits, url, expected) => {
    await session.edit(...edits);
    expect(await scriptsOn(url)).toEqual([expected, expected, expected]);
  });

  test("on the listed sites alone, if the user asks for that", async () => {
    await session.edit(mode("onlyListedSites"));
    expect(await scriptsOn(HOME)).toEqual([NONE, NONE, NONE]);
    await session.edit({ type: "member", of: "listedSites", value: "news.example", present: true });
    expect(await scriptsOn(HOME)).toEqual([BOTH, BOTH, BOTH]);
    expect(await scriptsOn("https://other.example/")).toEqual([NONE, NONE, NONE]);
  });

  test.each([
    ["its pause ends", pauseSite("news.example"), { ...pauseSite("news.example"), present: false }],
    ["copy cleaning is turned on", switched("copies", false), switched("copies", true)],
  ])("an open page gets them when %s, and so does the next one", async (_when, off, on) => {
    await session.edit(off);
    const page = await openPage(session, HOME, button(writing(TRACKED)));
    await clickOnScreen(session, page, "#it");
    await expectClipboardToStay(page, TRACKED);
    await session.edit(on);
    await expect.poll(() => scriptsIn(session, page)).toEqual([BOTH]);
    await clickOnScreen(session, page, "#it");
    await expectClipboard(CLEAN);
    expect(await scriptsOn(`${HOME}next`)).toEqual([BOTH, BOTH, BOTH]);
  });

  test("another site's frame on a paused page changes nothing", async () => {
    await session.edit(pauseSite("news.example"));
    session.server.route(
      "https://widget.example/",
      html(`<style>button{position:fixed;inset:0}</style>${button(writing(TRACKED))}`),
    );
    const page = await openPage(
      session,
      HOME,
      `<iframe id=it allow=clipboard-write src="https://widget.example/"></iframe>`,
    );
    await clickOnScreen(session, page, "#it");
    await expectClipboardToStay(page, TRACKED);
  });
});

test.each(BROWSERS)("a pause, and the scripts elsewhere, outlast a restart of %s", async (name) => {
  const profile = newProfile();
  const first = await startSession(name, { profile });
  await first.edit(pauseSite("news.example"));
  await first.close();
  const session = await startForTest(name, { profile });
  const scriptsOn = async (url) => scriptsIn(session, await until(() => openPage(session, url, "")));
  expect([await scriptsOn(HOME), await scriptsOn("https://other.example/")]).toEqual([[NONE], [BOTH]]);
});
