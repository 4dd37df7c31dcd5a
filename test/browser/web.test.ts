import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { distOf, QUIET, VITE, WEB_CONFIG } from "../../scripts/lib/build.mjs";
import { expectNoViolation, smallTargets } from "../support/accessibility.ts";
import { BROWSERS, closePage, html, until, useSession } from "../support/index.ts";
import { drive, useDownloads } from "./options-support.ts";

const TYPES = { ".js": "text/javascript", ".css": "text/css", ".png": "image/png", ".html": "text/html" };
const CLEAN = "https://shop.example/item?q=a%26b+c&debug#top";
const LINK = CLEAN.replace("&debug", "&utm_source=news&debug&fbclid=1");
const WRAPPED = `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(LINK)}&data=05%7C02%7Csara%40work.example%7C1`;

/** A second version of the page, which has a link that the first lacks. */
const NEXT = mkdtempSync(join(tmpdir(), "plainlink-web-"));
beforeAll(() => {
  const env = { ...QUIET.env, VITE_EXTENSION_URL: "https://code.example/plainlink" };
  execFileSync(process.execPath, [VITE, "build", ...WEB_CONFIG, "--outDir", NEXT], { env });
  return () => rmSync(NEXT, { recursive: true });
});

describe.each(BROWSERS)("the web page in %s", (name) => {
  const downloads = useDownloads(name);
  const session = useSession(name, { bare: true, headed: true, ...downloads.options });
  let [home, count] = ["", 0];

  /** `folderFor` gives the version from which a file comes. */
  function host(folderFor = () => distOf("web")) {
    session.server.otherwise(({ url }) => {
      const file = url.replace(home, "") || "index.html";
      const path = join(folderFor(file), file);
      if (!url.startsWith(home) || !existsSync(path)) return { status: 404 };
      return { body: readFileSync(path), headers: { "content-type": TYPES[extname(file)] ?? "application/json" } };
    });
  }
  // Each test has an origin of its own, and so no worker or settings from the last.
  beforeEach(() => {
    home = `https://pages${++count}.example/some/path/`;
    host();
  });

  async function open(text = "", file = "index.html") {
    const page = await session.open();
    await page.setViewport({ width: 360, height: 640 });
    await page.goto(home + file + (text && `#url=${encodeURIComponent(text)}`));
    await until(() => page.$("main"));
    return drive(page, "main");
  }
  const untilOffline = ({ page }) =>
    until(() => page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"));
  const ownRequests = () =>
    session.server.requests.filter(({ url, headers }) => /\.example\b/.test(url + headers.referer));

  test("shows where a link goes, and copies it clean with one tap in the first screenful", async () => {
    const web = await open(WRAPPED);
    await web.shows("Goes to shop.example");
    await web.shows("sara@work.example");
    const button = await web.page.$(".toolbar .primary");
    const { y, height } = await button.boundingBox();
    expect(y + height).toBeLessThanOrEqual(640);
    await button.click();
    await expect.poll(() => session.desktop.clipboard()).toBe(CLEAN);

    await untilOffline(web);
    for (const { method, url } of ownRequests()) {
      expect([method, existsSync(join(distOf("web"), url.replace(home, "")))], url).toEqual(["GET", true]);
    }
    expect(JSON.stringify(session.server.requests)).not.toMatch(/shop\.example|safelinks/);
    const tryToSend = () =>
      fetch("index.html").then(
        () => "sent",
        () => "refused",
      );
    expect(await web.page.evaluate(tryToSend)).toBe("refused");
  });

  test("follows its address, takes a link that was not encoded as it is, and forgets it once the text is edited", async () => {
    const web = await open();
    await web.page.evaluate((link) => location.assign(`#url=${link}`), LINK);
    await web.shows(CLEAN);
    await web.fill("bulk", "https://bit.ly/a1");
    await web.shows(
      "Only bit.ly knows where this link goes. This page sends nothing, so it cannot ask. The Plainlink extension",
    );
    expect(await web.text()).not.toContain("Find where it goes");
    expect(await web.page.evaluate(() => location.hash)).toBe("");
  });

  test("hands the clean link, or the clean text, to the share sheet", async () => {
    const page = await session.open();
    await page.evaluateOnNewDocument(() => {
      navigator.share = async ({ text }) => void Object.assign(window, { shared: text });
    });
    await page.goto(`${home}#url=${encodeURIComponent(`Look at ${LINK} today`)}`);
    const { press } = drive(page, "main");
    await press("Share link…");
    await expect.poll(() => page.evaluate(() => window.shared)).toBe(CLEAN);
    await press("Share result…");
    await expect.poll(() => page.evaluate(() => window.shared)).toBe(`Look at ${CLEAN} today`);
  });

  test("works offline: a link, a share from another app, and a file", async () => {
    await untilOffline(await open());
    await session.closePages();
    session.server.otherwise({ hangUp: true });
    const { action, method, enctype, params } = JSON.parse(
      readFileSync(join(distOf("web"), "manifest.webmanifest"), "utf8"),
    ).share_target;
    // Android opens a share target as a form would: https://w3c.github.io/web-share-target/#launching-the-web-share-target
    const fields = `<input name="${params.title}" value="Boots"><input name="${params.text}" value="See ${LINK.replaceAll("&", "&amp;")}">`;
    session.server.route(
      "https://app.test/",
      html(`<form action="${home}${action}" method="${method}" enctype="${enctype}">${fields}</form>`),
    );
    const shared = drive(await session.open("https://app.test/"), "main");
    await shared.page.evaluate(() => document.forms[0].submit());
    await until(() => shared.page.$(".toolbar"));
    await shared.shows(CLEAN);
    expect(ownRequests().filter(({ url }) => !url.endsWith("service-worker.js"))).toEqual([]);

    const web = await open(LINK, "");
    await web.shows(CLEAN);
    await web.choose("bulkFile", "notes.md", `\ufeff[Boots](${LINK})\r\n\`${LINK}\`\r\n`);
    await web.shows("Links cleaned 1");
    await web.press("Save as a file");
    expect(await downloads.take("notes-clean.md")).toBe(`\ufeff[Boots](${CLEAN})\r\n\`${LINK}\`\r\n`);
  });

  test("takes an exported settings file, keeps it, and refuses any other", async () => {
    const web = await open("https://a.example/?id=1&own=2");
    await web.press("Settings");
    await web.choose("settingsFile", "package.json", '{ "name": "x", "version": "1.0.0" }');
    await web.shows("not a settings file");
    await web.choose("settingsFile", "settings.json", JSON.stringify({ ownRules: [{ params: ["own"] }], later: 1 }));
    await web.shows("later: 1");
    await web.shows("Clean link 1 removed https://a.example/?id=1");
    const again = await open("https://b.example/?own=2");
    await again.shows("Clean link 1 removed https://b.example/");
    await again.press("Settings (imported)");
    await again.press("Reset to defaults");
    await again.shows("no known tracker");
  });

  test("an update is whole or does not happen, and waits while another page is open", async () => {
    const isNext = ({ page }) =>
      page.evaluate(() => document.querySelector("main") && Boolean(document.querySelector("footer a")));
    /** Gives the state in which the new worker ends. */
    const update = ({ page }) =>
      page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting;
        while (worker?.state === "installing")
          await new Promise((done) => worker.addEventListener("statechange", done));
        return worker?.state ?? "redundant";
      });
    const first = await open();
    await untilOffline(first);

    host((file) => (file === "index.html" ? distOf("web") : NEXT));
    expect(await update(first)).toBe("redundant");
    host(() => NEXT);
    await expect.poll(() => update(first)).toBe("installed");
    const second = await open();
    await second.choose("bulkFile", "links.txt", LINK);
    await second.shows("Links cleaned 1");
    expect([await isNext(first), await isNext(second)]).toEqual([false, false]);

    await closePage(second.page);
    session.server.otherwise({ hangUp: true });
    await first.page.evaluate(() => location.reload());
    await until(() => isNext(first));
    await expect.poll(() => first.page.evaluate(async () => (await caches.keys()).length)).toBe(1);
  });

  test("axe-core finds no violation at 360 px, and a finger can hit every control", async () => {
    const web = await open();
    await web.press("Settings");
    await expectNoViolation(web.page);
    if (name === "chromium") await web.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
    await web.fill("bulk", `${WRAPPED} and https://bit.ly/a1`);
    await web.shows("Links cleaned 1");
    for (const view of ["Parts", "Edit", "Share"]) {
      await web.press(view);
      await expectNoViolation(web.page);
      expect(await web.page.evaluate(smallTargets)).toEqual([]);
    }
  });

  test.runIf(name === "chromium")("Chromium can install it", async () => {
    // A browser installs nothing from a host whose certificate is not valid.
    home = "http://localhost/some/path/";
    const client = await (await open()).page.createCDPSession();
    expect(await client.send("Page.getAppManifest")).toMatchObject({ errors: [] });
    await expect.poll(() => client.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  });

  test.runIf(name === "chromium").each([
    ["de-AT", "de"],
    ["pt-PT", "pt-BR"],
    ["ru", "ru"],
    ["fa-IR", "fa"],
    ["sv", "en"],
  ])("a browser in %s gets it in %s, within 360 px", async (asked, shown) => {
    const page = await session.open();
    await page.setViewport({ width: 360, height: 640 });
    await page.evaluateOnNewDocument((tag) => Object.defineProperty(navigator, "languages", { value: [tag] }), asked);
    await page.goto(`${home}#url=${encodeURIComponent(`${CLEAN.replace("?", "?ref=partner&")} ${WRAPPED}`)}`);
    await until(() => page.$("[name=result]"));
    expect(
      await page.evaluate(() => [document.documentElement.lang, document.documentElement.scrollWidth <= 360]),
    ).toEqual([shown, true]);
    // The marks that keep a name left to right in Persian are our own, and are not spelled out like a link's.
    expect(await page.$eval(".suspects .chip", ({ textContent }) => textContent)).toMatch(/^[^+]*ref[^+]*$/);
  });
});
