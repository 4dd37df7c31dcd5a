import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { distOf } from "../../scripts/lib/build.mjs";
import { BROWSERS, until, useSession } from "../support/index.ts";
import { redirect, switched } from "../support/pages.ts";
import { pinIt } from "../support/short-link-hosts.ts";
import { allowRequests } from "./content-support.ts";
import { drive, inspectTab, inspectUrl, LINKS, paste, safeLink } from "./popup-page.ts";

const CLEAN = "https://www.shop.example/boots?color=red";
const TEXT = "See https://a.example/x?utm_source=1,\nand then https://b.example/y?id=2&gclid=3. Thanks!";

test("the popup's first paint waits for no rule of the catalogue", () => {
  const folder = distOf("chromium");
  const page = readFileSync(join(folder, "src/popup/index.html"), "utf8");
  const withRules = readdirSync(join(folder, "assets")).filter((file) =>
    readFileSync(join(folder, "assets", file), "utf8").includes("UTM campaign tags"),
  );
  expect(withRules).not.toEqual([]);
  expect(page).toContain("modulepreload");
  expect(withRules.filter((file) => page.includes(file))).toEqual([]);
});

/** The controls that are too small for a finger or stick out of the page, in the popup's page or in its frame. */
const misfits = ({ page }) =>
  page.evaluate(() => {
    const root = (document.querySelector("iframe")?.contentDocument ?? document).documentElement;
    const controls = [...root.querySelectorAll("button, input, select")].filter((each) => each.checkVisibility());
    const bad = controls.filter((control) => {
      const { width, height, left, right } = (
        control.closest(".check, .choice label") ?? control
      ).getBoundingClientRect();
      return width < 43.9 || height < 43.9 || left < 0 || right > root.clientWidth;
    });
    return [...bad.map((control) => control.outerHTML), ...(root.scrollWidth > root.clientWidth ? ["too wide"] : [])];
  });

describe.each(BROWSERS)("the popup's answer in %s", (name) => {
  const session = useSession(name, { headed: true, prefs: { "extensions.webextOptionalPermissionPrompts": false } });
  const requestsTo = (host: string) => session.server.requests.filter(({ url }) => new URL(url).host === host);

  async function copied(popup, button: string, expected: string): Promise<void> {
    await popup.click(button);
    await expect.poll(() => session.desktop.clipboard()).toBe(expected);
  }

  test("gives a Safe Link's destination, the address in it and the clean link", async () => {
    const popup = await inspectUrl(session, LINKS.safe);
    expect(await popup.text(".host")).toBe("www.shop.example");
    expect(await popup.text(".host strong")).toBe("shop.example");
    expect(await popup.text(".reveals")).toMatch(/ann@corp\.example.*The clean link leaves it out/);
    expect(await popup.text(".clean-link")).toBe(`Clean link 2 removed${CLEAN}`);
    await copied(popup, "Copy clean link", CLEAN);
    await popup.click("Inspect the destination");
    await expect.poll(popup.parts).toMatchObject({ Host: "www.shop.example" });
  });

  test("warns about a wrapper's destination, shows its whole host, and does not call it clean", async () => {
    const popup = await inspectUrl(session, LINKS.phishing);
    expect(await popup.texts(".warning dd")).toEqual([
      ...["аррӏе.com", "xn--80ak6aa92e.com"],
      ...["bank.example", "xn--80ak6aa92e.com"],
    ]);
    expect(await popup.text(".clean-link h2")).toBe("Link 1 removed");
    expect((await popup.texts("button")).filter((label) => /clean/i.test(label))).toEqual([]);
    const host = `${"bank.example.".repeat(17)}evil.example`;
    await paste(session, popup, safeLink(`https://${host}/`));
    await expect.poll(() => popup.text(".host")).toBe(host);
    expect(await popup.text(".host strong")).toBe("evil.example");
  });

  test("says each kind of reveal, and points at its part", async () => {
    const signed = "X-Amz-Algorithm=AWS4-HMAC-SHA256&X-Amz-Date=20240101T120000Z&X-Amz-Expires=60&X-Amz-Signature=abc";
    const cases = [
      ["email", LINKS.safe, "ann@corp.example", "data"],
      ["place", safeLink("https://map.example/?ll=52.5200,13.4050"), "latitude 52.52", "ll"],
      ["time", "https://x.com/a/status/1445078208190291973", "2021", "Path"],
      ["expiry", `https://b.s3.amazonaws.com/f?${signed}`, "stopped working", "X-Amz-Expires"],
      ["signIn", LINKS.signIn, "notes.example", "client_id"],
    ];
    const popup = await inspectUrl(session, CLEAN);
    expect(await popup.texts(".reveals")).toEqual([]);
    for (const [kind, link, words, part] of cases) {
      await paste(session, popup, link);
      await expect.poll(() => popup.text(`[data-reveal=${kind}]`)).toContain(words);
      await popup.page.click(`[data-reveal=${kind}] button`);
      await expect.poll(() => popup.text("[data-highlighted] > :first-child")).toBe(part);
      await until(() => popup.page.$("[data-highlighted] :focus"), "the part to have the focus");
    }
  });

  test("marks a suspect, gives each guess's reason, and removes the suspect on one click", async () => {
    const { popup } = await inspectTab(session, LINKS.suspect);
    const page = "https://blog.example/posts/how-to-bake-bread";
    expect((await popup.query()).map((row) => row[2])).toEqual(["suspect", undefined, "tracker"]);
    await popup.showDetails();
    expect(await popup.text(".reasons")).toContain("partner · A guess: It reads as a label of an advertising");
    expect(await popup.text(".copy-changes")).toContain("zq_clickid · A guess: Its name says that it is the id of one");
    await copied(popup, "Copy clean link", `${page}?partner=k7&page=2`);
    await expect.poll(() => popup.text(".toast")).toContain("may be trackers are still in it");
    await popup.click("Remove partner");
    await expect.poll(() => popup.texts(".suspects button")).toEqual(["Put back partner"]);
    await copied(popup, "Copy clean link", `${page}?page=2`);
    await expect.poll(() => popup.text(".toast")).toBe("Copied the clean link (2 removed)");
  });

  test("shows the shortest link before it is copied, and calls no unknown link clean", async () => {
    const popup = await inspectUrl(session, "https://www.amazon.de/Long-Title/dp/B08N5WRWNW/?keywords=x");
    const shortest = "https://www.amazon.de/dp/B08N5WRWNW/";
    expect(await popup.text("main")).not.toContain(shortest);
    await popup.showDetails();
    expect(await popup.text(".shortest .value")).toBe(shortest);
    await copied(popup, "Copy shortest link", shortest);
    expect(await popup.text(".clean-link h2")).toBe("Link no known tracker");
    await popup.click("Copy clean link");
    await expect.poll(() => popup.text(".toast")).toBe("Copied. Plainlink found nothing to remove.");
  });

  test("copies a wrapper that the settings keep as it is, says so, and offers its destination", async () => {
    await session.edit(switched("wrappers", false));
    const popup = await inspectUrl(session, LINKS.safe);
    expect(await popup.text(".host")).toBe("www.shop.example");
    expect(await popup.text(".answer")).not.toMatch(/no known tracker|leaves it out/);
    await copied(popup, "Copy clean link", LINKS.safe);
    await expect.poll(() => popup.text(".toast")).toBe("Copied. Your settings keep its redirect.");
    await copied(popup, "Copy that link", CLEAN);
  });

  test("asks a short link's host only on the click, and keeps the link if that fails", async () => {
    session.server.route(LINKS.short, { status: 404 });
    const popup = await inspectUrl(session, LINKS.short);
    expect(await popup.text(".short-link")).toMatch(/Only bit\.ly knows.*Find where it goes.*Asks bit\.ly/);
    expect(await popup.text(".answer, .toolbar")).not.toMatch(/clean/i);
    expect(requestsTo("bit.ly")).toEqual([]);
    expect((await popup.text(".short-link")).includes("browsing activity")).toBe(name === "firefox");
    await popup.click("Find where it goes");
    await expect.poll(() => popup.text(".short-link [role=alert]")).toContain("bit.ly named no web page");
    await copied(popup, "Copy link", LINKS.short);

    session.server.route(LINKS.short, redirect(`${CLEAN}&utm_source=x`));
    await popup.click("Find where it goes");
    await expect.poll(() => popup.text(".destination")).toBe("Goes towww.shop.examplethrough bit.ly");
    expect(await popup.text(".clean-link h2")).toBe("Clean link 1 removed");
    await popup.showDetails();
    expect(await popup.text(".copy-changes")).toContain("utm_source=x");
    await copied(popup, "Copy clean link", CLEAN);
    expect(requestsTo("www.shop.example")).toEqual([]);

    await paste(session, popup, "https://bit.ly/unsubscribe-me");
    await expect.poll(() => popup.text(".short-link")).toContain("could unsubscribe you");
    expect(await popup.texts(".short-link button")).toEqual([]);
  });

  test("lists a short link's middle hops, and keeps them after a failure", async () => {
    await allowRequests(session);
    const serve = (target) => {
      for (const [url, reply] of Object.entries(pinIt("a1", target))) session.server.route(url, reply);
    };
    serve("https://www.pinterest.com/");
    const popup = await inspectUrl(session, "https://pin.it/a1");
    await popup.click("Find where it goes");
    await expect.poll(() => popup.text(".short-link [role=alert]")).toContain("may have expired");
    expect(await popup.texts(".learned-hops .value")).toEqual([
      "https://api.pinterest.com/url_shortener/a1/redirect/",
      "https://www.pinterest.com/",
    ]);
    serve(CLEAN);
    await popup.click("Find where it goes");
    await expect.poll(() => popup.text(".route")).toBe("through pin.it → api.pinterest.com");
    await paste(session, popup, "https://news.google.com/rss/articles/CBMiab12");
    await expect.poll(() => popup.text(".short-link")).toContain("redirects with a script");
    expect(await popup.texts(".short-link button")).toEqual([]);
  });

  test("keeps the suspects in the shortest link, until the user removes one", async () => {
    const popup = await inspectUrl(session, "https://blog.example/posts/how-to-bake-bread?partner=k7&pos=3");
    await popup.click("Remove pos");
    await copied(popup, "Copy clean link", "https://blog.example/posts/how-to-bake-bread?partner=k7");
    await popup.showDetails();
    expect(await popup.texts(".shortest")).toEqual([]);
  });

  test("says that it cannot read a wrapper, and offers the longer reading of a link that may go on", async () => {
    const popup = await inspectUrl(session, "https://eur01.safelinks.protection.outlook.com/?url=AAbbCC123");
    expect(await popup.text(".destination h2")).toBe("Goes first to");
    expect(await popup.text(".answer")).toContain("cannot read where it leads");
    expect(await popup.text(".answer, .toolbar")).not.toMatch(/clean|no known tracker/i);
    await paste(session, popup, "https://shop.example/status?order=1234567\n2 items are on their way.");
    await expect.poll(() => popup.text(".clean-link .value")).toBe("https://shop.example/status?order=1234567");
    await popup.click("Inspect it joined");
    await expect.poll(() => popup.text(".clean-link .value")).toBe("https://shop.example/status?order=12345672");
  });

  test("resolves a relative link against a wrapper's destination", async () => {
    const popup = await inspectUrl(session, LINKS.safe);
    await popup.click("Compare");
    await popup.fill("Resolve a relative link against the destination", "/cart");
    await expect.poll(() => popup.text(".resolved .value")).toBe("https://www.shop.example/cart");
    await popup.fill("Compare with another URL", LINKS.short);
    await expect.poll(() => popup.text(".verdict")).toContain("Plainlink cannot tell.");
  });

  test("reads selected words, lets the user choose a link, and cleans the whole text", async () => {
    const popup = await inspectUrl(session, TEXT);
    expect(await popup.text(".host")).toBe("a.example");
    expect(await popup.text(".assumptions")).toContain("Took the link out of the text");
    await popup.page.select(".pasted select", "b.example/y?id=2&gclid=3");
    await expect.poll(() => popup.text(".clean-link .value")).toBe("https://b.example/y?id=2");
    const cleaned = "See https://a.example/x,\nand then https://b.example/y?id=2. Thanks!";
    await copied(popup, "Copy the text without its trackers", cleaned);
  });

  // Firefox's driver cannot change the colour scheme.
  test.each(name === "chromium" ? ["light", "dark"] : ["light"])("axe-core finds nothing in %s", async (scheme) => {
    const popup = await inspectUrl(session, `See ${LINKS.phishing} or ${LINKS.short}`);
    if (name === "chromium") await popup.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
    await popup.click("Show the part data");
    expect(await popup.violations()).toEqual([]);
    for (const [link, mark] of [
      [LINKS.short, ".short-link"],
      [LINKS.suspect, ".suspects"],
    ]) {
      await paste(session, popup, link);
      await until(() => popup.page.$(mark));
      expect(await popup.violations(), link).toEqual([]);
    }
  });

  // Firefox's driver cannot resize an extension's page, so a frame gives the width.
  test.runIf(name === "firefox")("fits a frame of 360 px, with targets of 44 px", async () => {
    const popup = await inspectUrl(session, CLEAN);
    await popup.page.evaluate(
      (url) => {
        const frame = Object.assign(document.createElement("iframe"), { width: 360, height: 640 });
        frame.src = `?${new URLSearchParams({ url })}`;
        document.body.append(frame);
      },
      `${safeLink(LINKS.suspect)} or ${LINKS.short}`,
    );
    for (const [index, mark] of [".suspects", ".editor", ".share", ".question"].entries()) {
      const show = (index, mark) => {
        frames[0].document.querySelectorAll("nav button")[index].click();
        return frames[0].document.querySelector(mark).checkVisibility();
      };
      await until(() => popup.page.evaluate(show, index, mark), mark);
      expect(await misfits(popup), mark).toEqual([]);
    }
  });

  test.runIf(name === "chromium")("fits a phone of 360 px, with targets of 44 px", async () => {
    const { popup: onTab } = await inspectTab(session, `${LINKS.suspect}&gclid=1`);
    await onTab.page.setViewport({ width: 360, height: 640 });
    for (const view of ["Parts", "Edit", "Share", "Compare"]) {
      await onTab.click(view);
      await expect.poll(() => onTab.text("[aria-current=true]")).toBe(view);
      expect(await misfits(onTab), view).toEqual([]);
    }
    // With no `?tab=` or `?url=`, as a phone opens the toolbar's popup.
    const popup = await drive(await session.extensionPage("src/popup/index.html")).ready();
    await popup.page.setViewport({ width: 360, height: 640 });
    for (const [text, mark] of [
      [LINKS.phishing, ".warning"],
      [LINKS.short, ".short-link"],
      [TEXT, ".pasted select"],
    ]) {
      await paste(session, popup, text);
      await until(() => popup.page.$(mark));
      expect(await misfits(popup), text).toEqual([]);
    }
    await popup.page.setViewport({ width: 800, height: 1200, hasTouch: true });
    await paste(session, await popup.ready(), LINKS.safe);
    await until(() => popup.page.$(".reveals"));
    expect(await misfits(popup), "on a tablet").toEqual([]);
  });
});
