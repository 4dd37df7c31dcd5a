import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BROWSERS, html, newProfile, useSession } from "../support/index.ts";
import { addRule, openPage, redirect, reportOf, saveDownloadsIn, untilAnswered, untilAt } from "../support/pages.ts";
import { inspectOpenTab, inspectTab, inspectUrl } from "./popup-page.ts";

const CLEAN = "https://www.shop.example/item?color=red";
const TRACKED = `${CLEAN}&utm_source=news&fbclid=abc`;

describe.each(BROWSERS)("the popup on a tab in %s", (name) => {
  const session = useSession(name, { headed: true, prefs: { "extensions.webextOptionalPermissionPrompts": false } });
  const received = (): string[] => session.server.pageUrls();

  /** Clicks, waits for the confirmation, and gives what the server then receives for the URL. */
  async function sentAfter({ tab, popup }, button: string, confirmation: string, url = TRACKED): Promise<string[]> {
    await popup.page.bringToFront();
    await popup.press(button);
    await expect.poll(() => popup.text(".toast")).toBe(confirmation);
    return session.visit(tab, url);
  }

  test("Go sends the edits and a typed tracker, and every other byte as it was", async () => {
    const { popup } = await inspectTab(session, "https://shop.example/a?keep=%2B%7e&&k=%B2%E8&q=old&off=1&gone=1&flag");
    await popup.click("Edit");
    await popup.fill("Value of q", "a&b c");
    await popup.fill("Path", "/new page");
    await popup.click("Send off");
    await popup.click("Delete gone");
    await popup.click("Clear all");
    await popup.click("Undo");
    await popup.click("Add a parameter");
    await popup.page.keyboard.type("gclid");
    await popup.fill("Value of gclid", "1");
    await popup.click("Go");
    await expect
      .poll(received)
      .toEqual(["https://shop.example/new%20page?keep=%2B%7e&&k=%B2%E8&q=a%26b+c&flag&gclid=1"]);
  });

  test("edits by keyboard alone, and opens a new tab", async () => {
    const { tab, popup } = await inspectTab(session, "https://shop.example/?a=1&b=2");
    const { keyboard } = popup.page;
    await popup.tabTo("Edit");
    await keyboard.press("Enter");
    await popup.tabTo("Raw");
    await keyboard.press(" ");
    // Enter on a checkbox must not mean Go.
    await keyboard.press("Enter");
    await popup.tabTo("Send a");
    await keyboard.press("Enter");
    await popup.tabTo("Value of b");
    await keyboard.type("%41#");
    await popup.tabTo("Keep only b");
    await keyboard.press("Enter");
    await popup.tabTo("Open in a new tab");
    await keyboard.press("Enter");
    await expect.poll(received).toEqual(["https://shop.example/?b=%41%23"]);
    expect(tab.url()).toBe("https://shop.example/?a=1&b=2");
  });

  test("explains a cleaning, and opens the original once", async () => {
    const { tab, popup } = await inspectTab(session, TRACKED);
    await expect.poll(() => popup.text(".summary")).toBe("Details2 removed on the way here");
    await popup.showDetails();
    await expect.poll(() => popup.texts(".report del")).toEqual(["utm_source=news", "fbclid=abc"]);
    expect(await popup.text(".report")).toMatch(/Removed before sending.*UTM campaign tags.*campaign/);
    expect(await popup.violations()).toEqual([]);
    await popup.click("Open the original once");
    await expect.poll(received).toEqual([TRACKED]);
    await expect.poll(() => popup.text(".broken")).toContain("The original is loaded");
    expect(await session.visit(tab, TRACKED)).toEqual([CLEAN]);
  });

  test("says when only the address bar was tidied", async () => {
    const script = `<script>history.replaceState(null, "", "?utm_source=late")</script>`;
    session.server.route("https://late.example/", html(script));
    const tab = await session.open("https://late.example/");
    await expect.poll(() => tab.evaluate(() => location.search)).toBe("");
    const popup = await inspectOpenTab(session, tab);
    await popup.showDetails();
    await expect.poll(() => popup.text(".report h2")).toContain("Tidied afterwards");
  });

  test("says when a site that loops was let through", async () => {
    const location = "https://loop.example/?utm_source=again";
    session.server.route("https://loop.example/", ({ url }) =>
      url === location ? html("Arrived") : { status: 302, headers: { location } },
    );
    const tab = await session.open();
    // Chromium ends the first attempt in an error page.
    await tab.goto(location).catch(() => {});
    await expect.poll(() => tab.evaluate(() => document.body.textContent)).toBe("Arrived");
    const popup = await inspectOpenTab(session, tab);
    await expect.poll(() => popup.text(".bypassed")).toContain("kept putting a parameter back");
  });

  test("pauses and resumes, here and everywhere", async () => {
    const both = await inspectTab(session, TRACKED);
    expect(await sentAfter(both, "Pause on this site", "Paused on shop.example")).toEqual([TRACKED]);
    expect(await session.visit(await session.open(), "https://other.example/?gclid=1")).toEqual([
      "https://other.example/",
    ]);
    expect(await sentAfter(both, "Resume", "Cleaning resumed")).toEqual([CLEAN]);
    const elsewhere = "https://other.example/?gclid=1";
    await both.popup.showDetails();
    expect(await sentAfter(both, "Pause everywhere", "Paused everywhere", elsewhere)).toEqual([elsewhere]);
    expect(await sentAfter(both, "Resume", "Cleaning resumed")).toEqual([CLEAN]);
  });

  test("confirms a pause in the site's own letters, unless they imitate others", async () => {
    for (const [site, name] of [
      ["bücher.example", "bücher.example"],
      ["xn--80ak6aa92e.com", "аррӏе.com (xn--80ak6aa92e.com)"],
    ]) {
      const { popup } = await inspectTab(session, new URL(`https://${site}/`).href);
      await popup.click("Pause on this site");
      await expect.poll(() => popup.text(".toast")).toBe(`Paused on ${name}`);
    }
  });

  test("always keeps one parameter here, and always removes another", async () => {
    const both = await inspectTab(session, TRACKED);
    await both.popup.showDetails();
    await both.popup.click("Always keep fbclid here");
    await expect.poll(() => both.popup.text(".toast")).toBe("From now on, fbclid is kept on shop.example");
    await untilAt(both.tab, `${CLEAN}&fbclid=abc`);
    expect(received()).toEqual([`${CLEAN}&fbclid=abc`]);
    await expect.poll(both.popup.query).toEqual([
      ["color", "red"],
      ["fbclid", "abc"],
    ]);
    await both.popup.page.bringToFront();
    await both.popup.click("Details of color");
    const removed = "From now on, color is removed on shop.example";
    expect(await sentAfter(both, "Always remove here", removed)).toEqual(["https://www.shop.example/item?fbclid=abc"]);
    await expect.poll(() => both.popup.text(".report")).toContain("One of your own or imported rules.");
  });

  test("keeps the view and the edits while the page changes its address", async () => {
    const { tab, popup } = await inspectTab(session, "https://map.example/?zoom=1");
    const moveTo = (query: string) => tab.evaluate((to) => history.replaceState(null, "", to), query);
    await popup.click("Edit");
    await moveTo("?zoom=2");
    await expect.poll(() => popup.valueOf("Value of zoom")).toBe("2");
    await popup.fill("Value of zoom", "mine");
    await moveTo("?zoom=3");
    // The popup was told of the change before this answer.
    await expect
      .poll(() => popup.page.evaluate(async () => (await chrome.tabs.query({})).map(({ url }) => url)))
      .toContain("https://map.example/?zoom=3");
    await popup.page.keyboard.type("!");
    await popup.click("Go");
    await expect.poll(received).toEqual(["https://map.example/?zoom=mine%21"]);
  });

  test("shows the tab's hops, with what was removed at each, and asks nobody", async () => {
    session.server.route("https://bit.ly/abc", redirect("https://news.example/go?id=7&gclid=1"));
    session.server.route("https://news.example/go", redirect("https://news.example/story?fbclid=2"));
    const { popup } = await inspectTab(session, "https://bit.ly/abc");
    await popup.showDetails();
    await expect
      .poll(() => popup.texts(".hop"))
      .toEqual(["https://bit.ly/abc", "https://news.example/go?id=7", "https://news.example/story"]);
    const removedAt = (hop: number) => popup.texts(`.hops > :nth-child(${hop}) del`);
    expect([await removedAt(1), await removedAt(2), await removedAt(3)]).toEqual([[], ["gclid=1"], ["fbclid=2"]]);
    expect(session.server.requests.filter(({ url }) => /bit\.ly|news\.example/.test(url))).toEqual([]);
    expect(await popup.violations()).toEqual([]);
  });

  test("a broken page: loads the original, copies a report, and keeps a wrapper, a path and a name", async () => {
    await session.edit(
      addRule({ name: "Hop", sites: ["hop.example"], paths: ["/out"], unwrap: { in: "param", names: ["to"] } }),
    );
    const target = "https://www.amazon.de/dp/B08N5WRWNW/ref=private?gclid=private";
    const original = `https://hop.example/out?to=${encodeURIComponent(target)}`;
    session.server.route("https://hop.example/out", redirect(target));
    const tab = await session.open();
    await tab.evaluate((url) => location.assign(url), original);
    await untilAt(tab, "https://www.amazon.de/dp/B08N5WRWNW");
    const first = await inspectOpenTab(session, tab);
    session.server.clear();
    await first.click("This page is broken");
    await untilAt(tab, target);
    expect(received()).toEqual([original, target]);

    // A browser may close the popup when the page loads.
    const popup = await inspectOpenTab(session, tab);
    await expect.poll(() => popup.text(".broken")).toMatch(/Did that help\?.*hop\.example, ref, gclid/);
    expect(await popup.violations()).toEqual([]);
    await popup.click("Copy a report");
    await expect
      .poll(() => session.desktop.clipboard())
      .toMatch(
        /^Plainlink: \d[\d.]+\nBrowser: (Chrome|Firefox) \d+\nHost: www.amazon.de\nRemoved:\n- Hop: the redirect .*\n- .*: a path segment .*\n- .*`gclid`/,
      );
    expect(await session.desktop.clipboard()).not.toMatch(/private|B08N5/);
    await popup.click("Yes, keep it here");
    await expect.poll(() => popup.text(".broken")).toContain("Kept here from now on");
    const other = await session.open();
    expect(await session.visit(other, original)).toEqual([original, target]);
    const elsewhere = "https://other.example/?gclid=1";
    for (const url of [elsewhere, `https://hop.example/out?to=${encodeURIComponent(elsewhere)}`]) {
      session.server.clear();
      await other.evaluate((to) => location.assign(to), url);
      await expect.poll(received).toEqual(["https://other.example/"]);
      await untilAt(other, "https://other.example/");
    }
  });

  test("a broken page: loads the original of a link that a Navigation API router took over", async ({ skip }) => {
    const router = `window.navigation?.addEventListener("navigate", (event) => event.canIntercept && event.intercept())`;
    const body = `<a href="/view?utm_source=x" style="position:fixed;inset:0"></a><script>${router}</script>`;
    const tab = await openPage(session, "https://app.example/", body);
    skip(!(await tab.evaluate(() => "navigation" in window)), "This browser has no Navigation API.");
    await tab.mouse.move(50, 50);
    await untilAnswered(session, tab);
    await tab.mouse.click(50, 50);
    await expect.poll(() => reportOf(session, tab)).toEqual(["sending:utm_source"]);
    const popup = await inspectOpenTab(session, tab);
    await popup.click("This page is broken");
    await expect.poll(received).toEqual(["https://app.example/view?utm_source=x"]);
    await expect.poll(() => popup.text(".broken")).toMatch(/Did that help\?.*utm_source/);
  });

  test("a broken page: asks whether it helped if the original is a download", async () => {
    const folder = newProfile();
    await saveDownloadsIn(session, folder);
    const file = { headers: { "content-disposition": "attachment; filename=paper.html" }, body: "The paper" };
    session.server.route("https://files.example/", ({ url }) => (url.includes("gclid") ? file : html("No access")));
    const { popup } = await inspectTab(session, "https://files.example/?gclid=1");
    await popup.click("This page is broken");
    await expect.poll(() => readdirSync(folder)).toEqual(["paper.html"]);
    await expect.poll(() => popup.text(".broken")).toMatch(/Did that help\?.*gclid/);
    await popup.click("Yes, keep it here");
    await expect.poll(() => popup.text(".broken")).toContain("Kept here from now on: gclid");
  });

  test("a broken page: keeps nothing if the original did not help, or nothing was removed", async () => {
    const { tab, popup } = await inspectTab(session, TRACKED);
    await popup.click("This page is broken");
    await untilAt(tab, TRACKED);
    await popup.page.bringToFront();
    await popup.press("No");
    await expect.poll(() => popup.text(".broken")).toContain("no rule was added");
    expect(await session.visit(await session.open(), TRACKED)).toEqual([CLEAN]);
    await session.visit(tab, "https://plain.example/");
    await popup.page.bringToFront();
    await expect.poll(() => popup.text(".summary")).toContain("Nothing removed");
    await popup.press("This page is broken");
    await expect.poll(() => popup.text(".broken")).toContain("removed nothing");
  });

  test("shows a tab on an IP address with a 10,000-character URL", async () => {
    const url = "http://192.0.2.7:8080/?q=".padEnd(10_000, "a");
    const { popup } = await inspectTab(session, url);
    expect(await popup.parts()).toEqual({ Host: "192.0.2.7", Port: "8080", Scheme: "http" });
    await popup.showDetails();
    expect(await popup.parts()).toMatchObject({ Host: "192.0.2.7", Port: "8080", Domain: "none", Suffix: "none" });
    expect(await popup.page.$eval("html", (root) => root.scrollWidth - root.clientWidth)).toBe(0);
  });

  // Chromium does not let an extension give up a permission that it requires.
  test.runIf(name === "firefox")("says that cleaning is off without access to sites, and asks for it", async () => {
    await session.control.evaluate(() => chrome.permissions.remove({ origins: ["http://*/*", "https://*/*"] }));
    const popup = await inspectUrl(session, CLEAN);
    await expect.poll(() => popup.text("footer")).toContain("Cleaning is off");
    await popup.click("Allow access");
    await expect.poll(() => popup.text("footer")).toContain("Cleaning is on");
    expect(await session.visit(await session.open(), TRACKED)).toEqual([CLEAN]);
  });
});
