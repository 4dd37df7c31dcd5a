import { afterEach, describe, expect, test } from "vitest";
import { BROWSERS, html, until, useSession } from "../support/index.ts";
import { drive, LINKS, paste } from "./popup-page.ts";

describe("the real toolbar popup in chromium", () => {
  const session = useSession("chromium", { headed: true });
  const isPopup = (target): boolean => target.url() === `${session.base}src/popup/index.html`;
  const untilClosed = (): Promise<unknown> => until(() => !session.browser.targets().some(isPopup), "it to close");

  async function popupOver(url: string) {
    const tab = await session.open();
    await tab.goto(url);
    await session.control.evaluate(() => chrome.action.openPopup());
    session.server.clear();
    return drive(await (await session.browser.waitForTarget(isPopup)).asPage()).ready();
  }

  test("fits, copies the title as Markdown text, and closes on Go", async () => {
    session.server.route("https://shop.example/a(1)", html("").replace("Page", "[Sale](https://x.example) &lt;b>"));
    const popup = await popupOver("https://shop.example/a(1)?color=red&utm_source=news");
    await popup.showDetails();
    await expect.poll(() => popup.texts(".report del")).toEqual(["utm_source=news"]);
    const overflow = () =>
      popup.page.$eval("html", (root) => [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight]);
    await expect.poll(overflow).toEqual([0, 0]);
    await popup.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
    expect(await popup.violations()).toEqual([]);
    await popup.click("Share");
    await popup.click("Copy as a Markdown link");
    await expect
      .poll(() => session.desktop.clipboard())
      .toBe(String.raw`[\[Sale\](https://x.example) \<b\>](https://shop.example/a\(1\)?color=red)`);
    await popup.click("Edit");
    await popup.fill("Value of color", "blue");
    await session.desktop.xdotool("key", "Return");
    await expect.poll(() => session.server.pageUrls()).toEqual(["https://shop.example/a(1)?color=blue"]);
    await untilClosed();
  });

  test("has the answer about a pasted link in its first screenful", async () => {
    const popup = await popupOver("https://mail.example/");
    for (const link of [LINKS.safe, LINKS.phishing, LINKS.signIn]) {
      const before = await popup.text(".answer");
      await paste(session, popup, link);
      await expect.poll(() => popup.text(".answer")).not.toBe(before);
      const hiddenPixels = () =>
        popup.page.evaluate(() => {
          const [answer, main] = [".toolbar", "main"].map((each) =>
            document.querySelector(each).getBoundingClientRect(),
          );
          return Math.max(0, answer.bottom - Math.min(main.bottom, innerHeight));
        });
      await expect.poll(hiddenPixels).toBe(0);
    }
    expect(await popup.page.evaluate(() => innerWidth)).toBe(480);
    await session.desktop.xdotool("key", "Escape");
    await untilClosed();
  });

  test.each([
    ["chrome://version/", { Scheme: "chrome", Host: "version" }],
    ["about:blank", { Scheme: "about", Path: "blank" }],
    [new URL("../../LICENSE", import.meta.url).href, { Scheme: "file", Path: expect.stringMatching(/LICENSE$/) }],
  ])("shows the tab %s", async (url, parts) => {
    const popup = await popupOver(url);
    expect(await popup.parts(), await popup.text("main")).toMatchObject(parts);
    await session.desktop.xdotool("key", "Escape");
    await untilClosed();
  });
});

const FIRST_SCREENFULS = {
  "a place on a map":
    "https://www.google.com/maps/place/Eiffel+Tower/@48.8583701,2.2919064,17z/data=!3m1!4b1!4m6!3m5!1s0x47e66e2964e34e2d:0x8ddca9ee380ef7e0!8m2!3d48.8583701!4d2.2944813?entry=ttu",
  "a sign-in": `https://login.microsoftonline.com/common/oauth2/v2.0/authorize${new URL(LINKS.signIn).search}&login_hint=ann%40corp.example&${"a=1&".repeat(40)}`,
  "a scanner's page": LINKS.phishing,
  "a link with everything to warn of": `http://${"bank.example.".repeat(17)}xn--80ak6aa92e.com:8080/a%E2%80%AEb/out?url=https://paypa1.com/&token=${"8f2b6c1d".repeat(5)}&ref=partnersite`,
};

// Firefox's driver cannot enter the real popup, but the extension's other pages can.
describe.each(BROWSERS)("the real toolbar popup, seen from outside, in %s", (name) => {
  const session = useSession(name, { headed: true, prefs: { "extensions.openPopupWithoutUserGesture.enabled": true } });
  const inPopup = (look, ...values) =>
    session.control.evaluate(
      `(${look})(chrome.extension.getViews({ type: "popup" })[0], ...${JSON.stringify(values)})`,
    );
  const press = (selector) =>
    until(() => inPopup((popup, wanted) => !popup.document.querySelector(wanted).click(), selector), selector);

  async function openOver(url) {
    const tab = await session.open(url);
    await session.control.evaluate(() => chrome.action.openPopup());
    await until(() => inPopup((popup) => Boolean(popup.document.querySelector(".broken-page"))), "the tab's report");
    return tab;
  }
  afterEach(async () => {
    await inPopup((popup) => popup?.close());
    await until(() => inPopup((popup) => !popup), "the popup to close");
  });

  /** The texts of those that are whole in view, between the popup's two bars. */
  const inView = (selector) =>
    inPopup((popup, wanted) => {
      const { top, bottom } = popup.document.querySelector("main").getBoundingClientRect();
      const isWhole = (box) => box.top >= top && box.bottom <= bottom && box.right <= popup.innerWidth;
      const hasFoot = popup.document.querySelector("footer").getBoundingClientRect().bottom <= popup.innerHeight + 1;
      return [...popup.document.querySelectorAll(wanted)]
        .filter((element) => hasFoot && isWhole(element.getBoundingClientRect()))
        .map((element) => element.textContent);
    }, selector);

  test.each(Object.entries(FIRST_SCREENFULS))("has the parts and the query's start in view for %s", async (_, url) => {
    await openOver(url);
    const [[firstName]] = new URL(url).searchParams;
    const expected = ["Edit", "Share", "Compare", "Host", "Domain", "Suffix", "Subdomain", "Port", firstName];
    await expect.poll(() => inView("nav button, dt, .query th")).toEqual(expect.arrayContaining(expected));
    expect(await inView(".headline, .primary")).toHaveLength(2);
    expect(await inView(".reveals, .shortest, .report")).toEqual([]);
    expect((await inView("dd")).filter((text) => /^(?:none|https)$/.test(text))).toEqual([]);
    expect(await inPopup((popup) => popup.innerWidth)).toBe(480);
  });

  test.each([600, 2500])("shows the whole QR code of a link of %i characters", async (length) => {
    await openOver(`https://paypa1.com/?zq_clickid=8f2b6c1d9e7a4b3c55aa&q=${"a".repeat(length)}`);
    await press("nav :nth-child(3)");
    await expect.poll(() => inView(".qr canvas")).toHaveLength(1);
  });

  test("goes on in a tab with its edits, its view and the tab's report, and leaves nothing behind", async () => {
    await openOver("https://shop.example/?a=1&b=2&gclid=3");
    await press("nav :nth-child(2)");
    await press(".row-fields input");
    await press("[title='Open the inspector in a tab']");
    const inTab = (look) =>
      session.control.evaluate(
        `(${look})(chrome.extension.getViews({ type: "tab" }).find((view) => view.location.search)?.document)`,
      );
    const shown = (page) =>
      [".headline", "[aria-current=true]", ".summary span"].map((each) => page?.querySelector(each)?.textContent ?? "");
    await expect.poll(() => inTab(shown)).toEqual(["https://shop.example/?b=2", "Edit", ""]);
    await until(() => inTab((page) => !page.querySelector(".editor-actions button").click()), "Undo");
    await inTab((page) => page.querySelector("nav button").click());
    await expect
      .poll(() => inTab(shown))
      .toEqual(["https://shop.example/?a=1&b=2", "Parts", "1 removed on the way here"]);
    const stored = await session.control.evaluate(async () => Object.keys(await chrome.storage.session.get()));
    expect(stored.filter((key) => key.startsWith("inspector"))).toEqual([]);
  });
});
