import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { distOf } from "../../scripts/lib/build.mjs";
import { askFrom, openExtensionPage, untilCleaning } from "../../scripts/lib/extension-page.mjs";
import { install } from "../../scripts/lib/launch.mjs";
import { BROWSERS, html, newProfile, startForTest, startSession, until, useSession } from "../support/index.ts";
import { chooseAtPointer, chooseFromMenu, clickOnScreen, untilNotice } from "../support/input.ts";
import { openPage, switched } from "../support/pages.ts";
import { button, CLEAN, escaped, HOME, inFirefoxWindow, TRACKED, writing } from "./content-support.ts";
import { openWelcome } from "./options-support.ts";

/** Linux has no share sheet. These stand where the browser hands the data to the system's, and refuse "Cancel". */
const SHARE_SHEETS = {
  chromium: {
    options: { args: ["--enable-blink-features=WebShare,MojoJS,MojoJSTest"] },
    install: (_session, page) =>
      page.evaluate(() => {
        window.sheet = new MojoInterfaceInterceptor("blink.mojom.ShareService");
        sheet.oninterfacerequest = ({ handle }) => {
          window.watcher = handle.watch({ readable: true }, () => {
            const { buffer } = handle.readMessage();
            window.shared = new TextDecoder().decode(buffer);
            // A reply is the request's header, marked as a response, and then a struct with the error's number.
            const headerSize = new DataView(buffer).getUint32(0, true);
            const reply = new Uint32Array(headerSize / 4 + 4);
            reply.set(new Uint32Array(buffer, 0, headerSize / 4));
            reply[4] = 2;
            reply.set([16, 0, shared.includes("Cancel") ? 3 : 0], headerSize / 4);
            handle.writeMessage(reply.buffer, []);
          });
        };
        sheet.start();
      }),
    read: (_session, page) => page.evaluate(() => window.shared),
  },
  firefox: {
    options: { prefs: { "dom.webshare.enabled": true } },
    install: (session) =>
      inFirefoxWindow(session, () => {
        const picker = {
          QueryInterface: ChromeUtils.generateQI(["nsISharePicker"]),
          init() {},
          async share(title, text, url) {
            window.shared = [title, text, url?.spec].join(" ");
            if (title === "Cancel") throw new DOMException("Cancelled", "AbortError");
          },
        };
        Components.manager
          .QueryInterface(Ci.nsIComponentRegistrar)
          .registerFactory(Services.uuid.generateUUID(), "", "@mozilla.org/sharepicker;1", {
            createInstance: (id) => picker.QueryInterface(id),
          });
      }),
    read: (session) => inFirefoxWindow(session, () => window.shared),
  },
};

describe.each(BROWSERS)("content scripts in %s", (name) => {
  const sheet = SHARE_SHEETS[name];
  const session = useSession(name, sheet.options);

  async function share(data) {
    const script = `document.title = await navigator.share(${JSON.stringify(data)}).then(() => "shared", (error) => error.name)`;
    const page = await openPage(session, HOME, button(script));
    await sheet.install(session, page);
    await page.click("#it");
    await until(async () => (await page.title()) !== "Page");
    return { page, outcome: await page.title(), received: await sheet.read(session, page) };
  }

  test("a page that the user has not touched is not changed, and sends no message", async () => {
    await session.control.evaluate(() => {
      window.heard = [];
      chrome.runtime.onMessage.addListener(({ name }, { url }) => void (url.startsWith("http") && heard.push(name)));
    });
    const observer = `changes = 0; onload = () => new MutationObserver(() => changes++).observe(document, { subtree: true, childList: true, attributes: true })`;
    const page = await openPage(
      session,
      HOME,
      `<p style="margin-top:200vh"><a href="${escaped}">Link</a><script>${observer}</script>`,
    );
    expect([await page.evaluate(() => changes), await session.control.evaluate(() => heard)]).toEqual([0, []]);
    await page.focus("a");
    await expect.poll(() => session.control.evaluate(() => heard)).toContain("cleanLinks");
  });

  test("navigator.share hands over clean links", async () => {
    const { page, outcome, received } = await share({ text: `Look: ${TRACKED}.`, url: "/story?id=2&fbclid=1" });
    expect(outcome).toBe("shared");
    expect(received).toContain(`Look: ${CLEAN}.`);
    expect(received).toContain(`${HOME}story?id=2`);
    expect(received).not.toMatch(/utm_|fbclid/);
    await untilNotice(session, page, "Shared without utm_source, mc_eid, fbclid.");
  });

  test("navigator.share and writeText use no global that a page has replaced", async () => {
    const names = "URL CustomEvent Event Promise Reflect JSON String Object Map dispatchEvent addEventListener";
    const trap = `const used = [], saved = "${names}".split(" ").map((name) => [name, window[name]]);
      for (const [name] of saved) window[name] = function () { used.push(name); }`;
    const restore = "for (const [name, value] of saved) window[name] = value";
    const calls = `await navigator.clipboard.writeText("${TRACKED}"); await navigator.share({ url: "/?gclid=1" })`;
    const page = await openPage(
      session,
      HOME,
      button(`${trap}; ${calls}; ${restore}; document.title = "done " + used`),
    );
    await sheet.install(session, page);
    await page.click("#it");
    await expect.poll(() => page.title()).toBe("done");
    expect(await sheet.read(session, page)).toMatch(/news\.example\/(?!\?)/);
  });

  test("navigator.share tells the page of a cancel", async () => {
    expect((await share({ title: "Cancel", url: TRACKED })).outcome).toBe("AbortError");
  });

  test("navigator.share changes nothing with the switch off", async () => {
    await session.edit(switched("copies", false));
    const { outcome, received } = await share({ url: TRACKED });
    expect(outcome).toBe("shared");
    expect(received).toContain(TRACKED);
  });
});

test.each(BROWSERS)("after an update in %s, an open page throws nothing, and its copy counts once", async (name) => {
  const session = await startForTest(name, { headed: true });
  const page = await openPage(session, HOME, `<a href="#top">Top</a> ${button(writing(TRACKED))}`);
  await clickOnScreen(session, page, "a");
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  if (name === "chromium") {
    const client = await page.createCDPSession();
    client.on("Runtime.exceptionThrown", ({ exceptionDetails }) => errors.push(exceptionDetails.exception.description));
    await client.send("Runtime.enable");
  }
  await install(name, session.browser, distOf(name));
  const control = await until(() => openExtensionPage(session.browser, `${session.base}manifest.json`));
  await untilCleaning(control);
  await page.bringToFront();
  await until(() =>
    control.evaluate(async (url) => {
      const [tab] = await chrome.tabs.query({ url });
      return chrome.tabs.sendMessage(tab.id, { name: "tidyAddress", args: ["", ""] });
    }, HOME),
  );
  await clickOnScreen(session, page, "a");
  await clickOnScreen(session, page, "#it");
  await expect.poll(() => session.desktop.clipboard()).toBe(CLEAN);
  await (await untilNotice(session, page, "Removed")).copyOriginal();
  await untilNotice(session, page, "Copied the original");
  expect(Object.values((await askFrom(control, "activity")).totals)).toEqual([1, 1]);
  expect(errors).toEqual([]);
});

test("Chromium has the menu in a private window, and still in an ordinary one", async () => {
  const profile = newProfile();
  const first = await startSession("chromium", { profile });
  const settings = await first.open();
  await settings.goto("chrome://extensions/");
  await settings.evaluate(async (extensionId) => {
    await chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true });
    await chrome.developerPrivate.updateExtensionConfiguration({ extensionId, incognitoAccess: true });
  }, new URL(first.base).host);
  await first.close();

  const session = await startForTest("chromium", { profile, headed: true });
  const link = (id) =>
    `<a id=it style="position:fixed;inset:0" href="https://shop.example/${id}?mc_eid=1" onpointermove="fetch('/pointed')"></a>`;
  session.server.route(`${HOME}private`, html(link("private")));
  const place = { incognito: true, url: `${HOME}private` };
  await session.control.evaluate((options) => void chrome.windows.create(options), place);
  await until(async () => {
    await session.desktop.xdotool("mousemove", 800, 300, "mousemove", 801, 301);
    return session.server.requests.some(({ url }) => url.endsWith("/pointed"));
  });
  const hasMenu = async () =>
    chrome.extension.inIncognitoContext && chrome.contextMenus.update("copy-destination", {}).then(() => true);
  const workers = () => session.browser.targets().filter((target) => target.type() === "service_worker");
  await until(async () =>
    (await Promise.all(workers().map(async (each) => (await each.worker()).evaluate(hasMenu)))).includes(true),
  );
  await chooseAtPointer(session, "copyClean");
  await expect.poll(() => session.desktop.clipboard()).toBe("https://shop.example/private");

  await session.control.evaluate(async () =>
    chrome.windows.update((await chrome.windows.getCurrent()).id, { focused: true }),
  );
  await chooseFromMenu(session, await openPage(session, HOME, link("ordinary")), "#it", "copyClean");
  await expect.poll(() => session.desktop.clipboard()).toBe("https://shop.example/ordinary");
});

test("Firefox starts and cleans without menus and commands, as on Android", async () => {
  const folder = newProfile();
  cpSync(distOf("firefox"), folder, { recursive: true });
  const { commands: _, ...manifest } = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  manifest.permissions = manifest.permissions.filter((permission) => permission !== "contextMenus");
  writeFileSync(join(folder, "manifest.json"), JSON.stringify(manifest));
  const session = await startForTest("firefox", { folder, headed: true });
  const state = async () => [
    typeof chrome.contextMenus,
    typeof chrome.commands,
    (await chrome.storage.session.get()).started,
  ];
  await expect.poll(() => session.control.evaluate(state)).toEqual(["undefined", "undefined", true]);

  const welcome = await openWelcome(session);
  await welcome.shows("Open the browser's menu, then Extensions");
  expect(await welcome.text()).not.toMatch(/Set a shortcut|Right-click menu/);

  expect(await session.visit(await session.open(), `${CLEAN}&gclid=1`)).toEqual([CLEAN]);
  const page = await openPage(session, HOME, button(writing(TRACKED)));
  await clickOnScreen(session, page, "#it");
  await expect.poll(() => session.desktop.clipboard()).toBe(CLEAN);
  await (await untilNotice(session, page, "Removed")).copyOriginal();
  await expect.poll(() => session.desktop.clipboard()).toBe(TRACKED);
});
