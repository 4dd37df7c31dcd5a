import { describe, expect, test } from "vitest";
import { BROWSERS, html, until, useSession } from "../support/index.ts";
import { addRule } from "../support/pages.ts";
import { inspectUrl, LINKS, paste, pressControl } from "./popup-page.ts";

const base64 = (value: unknown): string => Buffer.from(JSON.stringify(value)).toString("base64url");
const JWT = `${base64({ alg: "HS256" })}.${base64({ exp: 1_700_000_000 })}.c2lnbmF0dXJl`;

describe.each(BROWSERS)("the inspector in %s", (name) => {
  const session = useSession(name, { headed: true });

  test("shows the parts, marks trackers, and copies a value, the clean link and JSON", async () => {
    const url = "https://api.eu.example.co.uk:8443/v1/a%2Fb?q=salam%20lang&utm_source=x&debug#top";
    const popup = await inspectUrl(session, url);
    expect(await popup.text(".host strong")).toBe("example.co.uk");
    expect(await popup.parts()).toEqual({
      Host: "api.eu.example.co.uk",
      Port: "8443",
      Domain: "example.co.uk",
      Suffix: "co.uk",
      Subdomain: "api.eu",
      Path: "/v1/a%2Fb",
      Fragment: "top",
    });
    expect(await popup.query()).toEqual([
      ["q", "salam lang"],
      ["utm_source", "x", "tracker"],
      ["debug", "no value"],
    ]);
    await popup.click("salam lang");
    await expect.poll(() => session.desktop.clipboard()).toBe("salam lang");
    await popup.click("Copy clean link");
    await expect.poll(() => session.desktop.clipboard()).toBe(url.replace("&utm_source=x", ""));
    await expect.poll(() => popup.text(".toast")).toBe("Copied the clean link (1 removed)");
    await popup.click("Raw");
    await expect.poll(async () => (await popup.query())[0]).toEqual(["q", "salam%20lang"]);
    await popup.click("Share");
    await popup.click("Copy the parts as JSON");
    await expect
      .poll(async () => JSON.parse(await session.desktop.clipboard()))
      .toMatchObject({ url: url.replace("&utm_source=x", ""), port: 8443 });
    await popup.click("Copy the QR code");
    await expect.poll(() => session.desktop.clipboard("TARGETS")).toContain("image/png");
  });

  test("reads a messy paste, names a fault, and refuses over 2 MiB", async () => {
    const popup = await inspectUrl(session, "https://example.com:99999/");
    expect(await popup.text("[role=alert]")).toContain("port");
    await popup.click("Paste a link, or a text with links");
    await paste(session, popup, '"WWW.Example.com/lo\nng?a=1&amp;b=2"');
    await expect.poll(() => popup.text(".clean-link .value")).toBe("https://www.example.com/long?a=1&b=2");
    expect(await popup.text(".assumptions")).toMatch(/Joined its lines.*quotes.*&amp;.*https.*lower case/);
    await paste(session, popup, "https://exa%mple.com/");
    await expect.poll(() => popup.text("[role=alert]")).toContain("host");
    await paste(session, popup, `https://example.com/${"a".repeat(2 * 1024 * 1024)}`);
    await expect.poll(() => popup.text("[role=alert]")).toContain("2 MiB");
  });

  test("takes a pasted hyperlink's target, not the address that its text shows", async () => {
    const mail = "https://mail.example/";
    session.server.route(
      mail,
      html('<p>Sign in at <a href="https://paypa1.com/login">https://paypal.com/</a> now</p>'),
    );
    const page = await session.open(mail);
    await page.evaluate(() => getSelection().selectAllChildren(document.body));
    await pressControl(page, "c");
    await expect.poll(() => session.desktop.clipboard()).toContain("Sign in at");
    const popup = await inspectUrl(session, "https://example.com/");
    await popup.click("Paste a link, or a text with links");
    await pressControl(popup.page, "v");
    await expect.poll(() => popup.text(".host strong")).toBe("paypa1.com");
    expect(await popup.text("[data-kind=imitation] dl")).toBe("Looks likepaypalReally ispaypa1.com");
    expect(await popup.text(".assumptions")).toContain("hyperlink");
    expect(await popup.page.$$eval("option", (all) => all.map(({ text }) => text))).toEqual([
      "paypa1.com/login",
      "paypal.com/",
    ]);
  });

  test("shows a wrapper's destination, and opens a nested URL and a masked JWT", async () => {
    const target = `https://example.org/?id_token=${JWT}`;
    const popup = await inspectUrl(session, `https://www.google.com/url?q=${encodeURIComponent(target)}`);
    expect(await popup.text(".clean-link .value")).toBe("https://example.org/?id_token=••••••••");
    await popup.page.click(".query .expander");
    await (await until(() => popup.page.$(".tree .quiet"))).click();
    await expect.poll(popup.query).toEqual([["id_token", "••••••••", "JWT"]]);
    await popup.page.click(".query .expander");
    await expect.poll(() => popup.text(".details")).toMatch(/not verified.*HS256.*1700000000/);
    expect(await popup.page.content()).not.toContain("c2lnbmF0dXJl");
    await popup.click("Show");
    await expect.poll(() => popup.text(".clean-link .value")).toBe(target);
    await popup.click("Back to the previous URL");
    await popup.showDetails();
    await expect.poll(() => popup.text(".copy-changes")).toMatch(/google.*•/);
  });

  test.runIf(name === "chromium")("breaks no short part in two, however narrow its tab", async () => {
    const popup = await inspectUrl(session, "https://www.example.co.uk/item");
    for (const width of [320, 440, 520, 600, 700]) {
      await popup.page.setViewport({ width, height: 600 });
      const broken = await popup.page.$$eval(".part .url", (values) =>
        values.filter((value) => value.offsetHeight > 30).map((value) => value.textContent),
      );
      expect(broken, `at ${width} px`).toEqual([]);
    }
  });

  test("warns of a look-alike, spells out an override, and keeps markup as text", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    const popup = await inspectUrl(session, `https://xn--80ak6aa92e.com/a%E2%80%AEb?${encodeURIComponent(markup)}=1`);
    expect(await popup.texts("[data-kind=lookAlike] dd")).toEqual(["аррӏе.com", "xn--80ak6aa92e.com"]);
    expect((await popup.parts()).Path).toBe("/aU+202Eb");
    expect(await popup.query()).toEqual([[markup, "1"]]);
    expect(await popup.page.$("main img")).toBeNull();
  });

  test("lays Persian segments out left to right, with no warning", async () => {
    const popup = await inspectUrl(session, "https://fa.example/کتاب‌ها/تاریخ");
    const [first, second] = await popup.page.$$eval(".clean-link bdi", (words) =>
      words.map((word) => word.getBoundingClientRect().left),
    );
    expect(first).toBeLessThan(second);
    expect(await popup.texts(".warning")).toEqual([]);
  });

  test("compares and resolves", async () => {
    const popup = await inspectUrl(session, "https://example.com/apr/");
    await popup.click("Compare");
    await popup.fill("Compare with another URL", "example.com/apr");
    await popup.fill("Resolve a relative link against this URL", "../may");
    await expect.poll(() => popup.text(".resolved .value")).toBe("https://example.com/may");
    expect(await popup.text(".verdict")).toBe("Probably the same page. Differs only by a trailing slash.");
  });

  test("compares where links lead, by the user's rules, and spells out what cannot be seen", async () => {
    await session.edit(addRule({ params: ["mine"] }));
    const popup = await inspectUrl(session, LINKS.safe);
    await popup.click("Compare");
    await popup.fill("Compare with another URL", "https://www.shop.example/boots?color=red&mine=1");
    await expect.poll(() => popup.text(".verdict")).toMatch(/^The same page.*where the links lead/);
    expect(await popup.texts(".differences")).toEqual([]);
    await paste(session, popup, "#\u200b");
    await expect.poll(() => popup.text(".hidden-differences")).toContain("invisible character U+200B");
  });

  test("shares the clean link unless told otherwise, and keeps each view's choices", async () => {
    const popup = await inspectUrl(session, LINKS.safe);
    await popup.click("Details of data");
    await popup.click("Share");
    await popup.click("Copy the URL");
    await expect.poll(() => session.desktop.clipboard()).toBe("https://www.shop.example/boots?color=red");
    await popup.click("Copy defanged (hxxps)");
    await expect.poll(() => session.desktop.clipboard()).toBe("hxxps://www[.]shop[.]example/boots?color=red");
    await popup.click("As it is");
    await popup.click("Compare");
    await popup.fill("Compare with another URL", "a.org");
    await popup.press("Parts");
    await expect.poll(() => popup.text(".details")).toContain("05|ann@corp.example");
    expect(await popup.focused()).toBe("Parts");
    await popup.click("Compare");
    expect(await popup.valueOf("Compare with another URL")).toBe("a.org");
    await popup.click("Share");
    await popup.click("Copy the URL");
    await expect.poll(() => session.desktop.clipboard()).toBe(LINKS.safe);
  });

  test("takes a typed escape as one, takes a pasted URL apart, and refuses a typed one as a host", async () => {
    const popup = await inspectUrl(session, "https://example.com/old?a=1");
    await popup.click("Edit");
    await popup.fill("Path", "a%2Fb%20c");
    await expect.poll(() => popup.text(".headline")).toBe("https://example.com/a%2Fb%20c?a=1");
    expect(await popup.valueOf("Path")).toBe("a%2Fb%20c");
    await popup.fill("Host", "https://b.example/x");
    await expect.poll(() => popup.text("[role=alert]")).toContain("host is not a valid");
    expect(await popup.isDisabled("Go")).toBe(true);
    await paste(session, popup, "http://c.example:81/new?b=2#top");
    await expect.poll(() => popup.text(".headline")).toBe("http://c.example:81/new?b=2#top");
    expect([await popup.valueOf("Host"), await popup.valueOf("Value of b")]).toEqual(["c.example", "2"]);
  });

  test("keeps the focus when a row is deleted, and when the last step is undone", async () => {
    const popup = await inspectUrl(session, "https://example.com/?a=1&b=2&c=3");
    await popup.click("Edit");
    await popup.press("Delete b");
    for (const next of ["Delete c", "Delete a"]) {
      await expect.poll(popup.focused).toBe(next);
      await popup.page.keyboard.press("Enter");
    }
    await expect.poll(popup.focused).toBe("Add a parameter");
    for (let step = 0; step < 3; step++) await popup.press("Undo");
    await expect.poll(() => popup.text(".headline")).toBe("https://example.com/?a=1&b=2&c=3");
    expect(await popup.focused()).toBe("Undo");
  });

  test("inspects a link that is pasted on a checkbox, and keeps the + of a mailto", async () => {
    const popup = await inspectUrl(session, "https://example.com/?subject=a+b");
    expect(await popup.query()).toEqual([["subject", "a b"]]);
    await popup.focus("Raw");
    await paste(session, popup, "mailto:a@b.example?subject=a+b");
    await expect.poll(popup.query).toEqual([["subject", "a+b"]]);
    await popup.click("Edit");
    await popup.fill("Value of subject", "a+b c");
    await expect.poll(() => popup.text(".headline")).toBe("mailto:a@b.example?subject=a%2Bb%20c");
  });

  test("shows 5,000 parameters a page at a time, and finds and edits the last", async () => {
    const query = Array.from({ length: 5000 }, (_, index) => `p${index}=${index}`).join("&");
    const popup = await inspectUrl(session, `https://example.com/?${query}`);
    expect(await popup.query()).toHaveLength(50);
    await popup.click("Edit");
    await popup.fill("Filter", "p4999");
    await popup.fill("Value of p4999", "x");
    await popup.click("Go");
    await expect.poll(() => session.server.pageUrls()).toEqual([`https://example.com/?${query.slice(0, -4)}x`]);
  });

  test.each(["javascript:alert(1)", " JaVa\tScript:alert(1)", "data:text/html,hi"])("never opens %j", async (url) => {
    const popup = await inspectUrl(session, url);
    await popup.click("Edit");
    expect([await popup.isDisabled("Go"), await popup.isDisabled("Open in a new tab")]).toEqual([true, true]);
    expect(await popup.text(".editor .notice")).toContain("does not open");
  });

  // Firefox's driver cannot change the colour scheme.
  test.each(name === "chromium" ? ["light", "dark"] : ["light"])("axe-core finds nothing in %s", async (scheme) => {
    const popup = await inspectUrl(session, `"https://a.example:pw@example.com/a/b?gclid=1&state=${JWT}&flag#a=1&b=2"`);
    if (name === "chromium") await popup.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
    await popup.showDetails();
    await popup.page.$$eval(".expander", (buttons) => buttons.map((button) => button.click()));
    for (const view of ["Parts", "Edit", "Share", "Compare"]) {
      await popup.click(view);
      if (view === "Edit") await popup.click("Send flag");
      if (view === "Compare") await popup.fill("Compare with another URL", "a.org");
      expect(await popup.violations(), view).toEqual([]);
    }
  });
});
