import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BROWSERS, html, newProfile, useSession } from "../support/index.ts";
import {
  badgeOf,
  fullReportOf,
  openPage,
  redirect,
  reportOf,
  saveDownloadsIn,
  stopWorker,
  switched,
  untilAt,
  untilNoBypass,
} from "../support/pages.ts";

const TARGET = "https://bank.example/account";
const wrap = (url) => `https://www.google.com/url?q=${encodeURIComponent(url)}&sa=D`;

describe.each(BROWSERS)("wrappers in %s", (name) => {
  const session = useSession(name, { prefs: { "webextensions.storage.session.enforceQuota": true } });
  const setCookies = { "set-cookie": ["strict=1; SameSite=Strict; Secure", "lax=1; SameSite=Lax; Secure"] };
  beforeAll(() => void session.server.route("https://bank.example/login", { headers: setCookies }));

  test("the wrapper gets no request, the target is cleaned, and the change is explained", async () => {
    const page = await session.open();
    expect(await session.visit(page, wrap(`${TARGET}?a=%2B&utm_source=x#top`))).toEqual([`${TARGET}?a=%2B`]);
    await untilAt(page, `${TARGET}?a=%2B#top`);
    expect(session.server.requests.filter(({ url }) => url.includes("google.com/url"))).toEqual([]);
    await expect.poll(() => reportOf(session, page)).toEqual(["sending:wrapper", "sending:utm_source"]);
  });

  test("another site cannot use a wrapper to send Strict cookies, and Back works", async () => {
    await session.open("https://bank.example/login");
    await session.open(TARGET);
    expect(session.server.pages()[0].headers.cookie).toBe("strict=1; lax=1");

    const page = await openPage(session, "https://stranger.example/", "");
    const before = await page.evaluate(() => history.length);
    await page.evaluate((url) => void location.assign(url), wrap(TARGET));
    await untilAt(page, TARGET);
    expect(session.server.pages().map(({ url, headers }) => [url, headers.cookie])).toEqual([[TARGET, "lax=1"]]);
    expect(await page.evaluate(() => history.length)).toBe(before + 1);
    await page.evaluate(() => void setTimeout(() => history.back()));
    await untilAt(page, "https://stranger.example/");

    // Healing a navigation that ran out of redirects must not open that door either.
    const manyPairs = Array.from({ length: 30 }, (_, index) => `fbclid=${index}&flag`).join("&");
    session.server.clear();
    await page.evaluate((url) => void location.assign(url), `${TARGET}?${manyPairs}`);
    await expect.poll(() => session.server.pages().map(({ headers }) => headers.cookie)).toEqual(["lax=1"]);
  });

  test("nor can a server that a typed URL leads to, though Chromium takes a typed wrapper for its target", async () => {
    const cookies = () => session.server.pages().at(-1).headers.cookie;
    const page = await session.open("https://bank.example/login");
    await session.visit(page, wrap(TARGET));
    expect(cookies()).toBe(name === "chromium" ? "strict=1; lax=1" : "lax=1");
    session.server.route("https://short.example/", redirect(wrap(TARGET)));
    expect(await session.visit(page, "https://short.example/")).toEqual(["https://short.example/", TARGET]);
    expect(cookies()).toBe("lax=1");
  });

  test("five layers are followed and no more", async () => {
    const nest = (layers) => (layers ? wrap(nest(layers - 1)) : TARGET);
    const page = await session.open();
    expect(await session.visit(page, nest(5))).toEqual([TARGET]);
    expect(await session.visit(page, nest(7))).toEqual([nest(2)]);
  });

  test.each([
    wrap("javascript:alert(1)"),
    wrap("httpx://a.example/"),
    wrap("http://"),
    "https://www.google.com/url?q=https%3A%2F%2Fa.example%2F%E4",
  ])("a wrapper with no usable target arrives whole: %s", async (url) => {
    expect(await session.visit(await session.open(), url)).toEqual([url]);
  });

  test("a wrapper that is let through is the only one, even if it loads no page", async () => {
    const page = await openPage(session, "https://stranger.example/", "");
    session.server.route("https://www.google.com/url", { status: 204 });
    await page.evaluate((url) => void location.assign(url), wrap("http://"));
    await session.server.firstPage();
    await untilNoBypass(session);
    session.server.route("https://www.google.com/url", html(""));
    expect(await session.visit(page, wrap(TARGET))).toEqual([TARGET]);
  });

  test("a security scanner arrives whole, and so does any wrapper when the switch is off", async () => {
    const scanned = `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(TARGET)}&data=1&utm_source=x`;
    const page = await session.open();
    expect(await session.visit(page, scanned)).toEqual([scanned]);
    await session.edit(switched("wrappers", false));
    expect(await session.visit(page, wrap(TARGET))).toEqual([wrap(TARGET)]);
  });

  test("a page cannot see the unwrap page", async () => {
    const page = await openPage(session, "https://stranger.example/", "");
    const reachable = (url) =>
      fetch(url).then(
        () => true,
        () => false,
      );
    expect(await page.evaluate(reachable, `${session.base}src/unwrap/index.html`)).toBe(false);
  });

  test("mail and scanner wrappers are skipped on opening once their switch is on", async () => {
    const target = encodeURIComponent(`${TARGET}?utm_source=x`);
    const mailed = `https://ab12.r.us-east-1.awstrack.me/L0/${target}/1/0100-ab/cd=313`;
    const scanned = `https://eur01.safelinks.protection.outlook.com/?url=${target}&data=1`;
    const page = await session.open();
    expect(await session.visit(page, mailed)).toEqual([mailed]);
    await session.edit(switched("mailWrappers", true));
    expect(await session.visit(page, mailed)).toEqual([TARGET]);
    expect(await session.visit(page, scanned)).toEqual([TARGET]);
    await expect.poll(() => reportOf(session, page)).toEqual(["sending:wrapper", "sending:utm_source"]);
  });

  test.each([
    ["another site", "https://stranger.example/"],
    ["the target's site", "https://bank.example/"],
  ])("a target arrives from %s with the bytes of a direct visit, and no Strict cookie", async (_where, home) => {
    const target = "https://bank.example/a`a?b=`'|^{}%60";
    const page = await openPage(session, home, "");
    await session.visit(page, "https://bank.example/login");
    const [direct] = await session.visit(page, target);
    for (const wrapped of [wrap(target), `https://href.li/?${target}`]) {
      await session.visit(page, home);
      session.server.clear();
      await page.evaluate((url) => void location.assign(url), wrapped);
      await untilAt(page, direct);
      expect(session.server.pages().map(({ url, headers }) => [url, headers.cookie])).toEqual([[direct, "lax=1"]]);
      await expect.poll(() => reportOf(session, page)).toEqual(["sending:wrapper"]);
    }
  });

  test.each([
    ["another site", "https://files.example/report.bin"],
    ["the page's own site", "https://mail.example/report.bin"],
  ])("a wrapped download from %s is saved, and leaves the draft and no tab", async (_where, file) => {
    const folder = newProfile();
    await saveDownloadsIn(session, folder);
    let count = 0;
    session.server.route(file, () => ({
      headers: {
        "content-type": "application/octet-stream",
        "content-disposition": `attachment; filename=${++count}.bin`,
      },
      body: "figures",
    }));
    const buttons = `<button id=here onclick="location = '${wrap(file)}'">Save</button>
      <button id=beside onclick="window.open('${wrap(file)}')">Save</button>`;
    const page = await openPage(session, "https://mail.example/", `<textarea></textarea>${buttons}`);
    const saved = () =>
      readdirSync(folder).map((each) => each.endsWith(".bin") && readFileSync(join(folder, each), "utf8"));
    const tabs = () => session.control.evaluate(async () => (await chrome.tabs.query({})).map(({ id }) => id));
    const before = await tabs();
    await page.type("textarea", "Unsent");
    await page.click("#here");
    await expect.poll(saved).toEqual(["figures"]);
    await expect.poll(() => page.$eval("textarea", ({ value }) => value)).toBe("Unsent");
    await page.click("#beside");
    await expect.poll(saved).toEqual(["figures", "figures"]);
    await expect.poll(tabs).toEqual(before);
  });

  test("wrappers between a server's redirects are skipped, each at its own hop", async () => {
    session.server.route("https://one.example/", redirect(wrap("https://two.example/?gclid=1")));
    session.server.route("https://two.example/", redirect(wrap("https://three.example/")));
    session.server.route("https://three.example/", redirect(wrap("http://")));
    const page = await session.open();
    const chain = ["https://one.example/", "https://two.example/", "https://three.example/", wrap("http://")];
    expect(await session.visit(page, chain[0])).toEqual(chain);
    await expect.poll(async () => (await fullReportOf(session, page)).hops.map(({ url }) => url)).toEqual(chain);
    expect(await reportOf(session, page)).toEqual(["sending:wrapper", "sending:gclid", "sending:wrapper"]);
  });

  test.runIf(name === "chromium")("a wrapper is skipped while the worker sleeps, even behind a redirect", async () => {
    session.server.route("https://short.example/", redirect(wrap(TARGET)));
    const page = await session.open();
    await stopWorker(session);
    expect(await session.visit(page, "https://short.example/")).toEqual(["https://short.example/", TARGET]);
    await expect.poll(() => reportOf(session, page)).toEqual(["sending:wrapper"]);
  });

  test.runIf(name === "chromium")(
    "the unwrap page needs nothing from its address, which old versions drop",
    async () => {
      const page = await session.open("https://a.example/bare");
      const rule = {
        id: 999_999_999,
        priority: 1_000_000,
        action: { type: "redirect", redirect: { url: `${session.base}src/unwrap/index.html` } },
        condition: { requestDomains: ["google.com"], resourceTypes: ["main_frame"] },
      };
      const update = (change) =>
        session.control.evaluate((each) => chrome.declarativeNetRequest.updateSessionRules(each), change);
      await update({ addRules: [rule] });
      onTestFinished(() => update({ removeRuleIds: [rule.id] }));
      expect(await session.visit(page, wrap(`${TARGET}?gclid=1#top`))).toEqual([TARGET]);
      await untilAt(page, `${TARGET}#top`);
      await expect.poll(() => reportOf(session, page)).toEqual(["sending:wrapper", "sending:gclid"]);
    },
  );

  test("with session storage full, a wrapper is still skipped and explained", async () => {
    await session.control.evaluate(async () => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        await chrome.storage.session.set({ [`filler${size}`]: "x".repeat(size) }).catch(() => {});
      }
    });
    onTestFinished(() =>
      session.control.evaluate(async () => {
        const keys = Object.keys(await chrome.storage.session.get());
        await chrome.storage.session.remove(keys.filter((key) => key.startsWith("filler")));
      }),
    );
    const store = () => chrome.storage.session.set({ fillerProbe: "x".repeat(100) });
    await expect(session.control.evaluate(store)).rejects.toThrow(/quota/i);
    const page = await session.open();
    expect(await session.visit(page, wrap(TARGET))).toEqual([TARGET]);
    await expect.poll(() => badgeOf(session, page)).toBe("1");
    expect(await session.visit(page, wrap("http://"))).toEqual([wrap("http://")]);
  });
});
