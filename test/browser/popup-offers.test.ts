import { describe, expect, test } from "vitest";
import { BROWSERS, html, useSession } from "../support/index.ts";
import { redirect, untilAt } from "../support/pages.ts";
import { inspectTab, inspectUrl } from "./popup-page.ts";

const STORY = "https://news.example/story";
const carried = encodeURIComponent(`${STORY}?fbclid=1`);
const POST = "https://blog.example/posts/how-to-bake-bread";
const canonical = (href) => `<link rel=canonical href="${href}">`;

describe.each(BROWSERS)("what the popup offers in %s", (name) => {
  const session = useSession(name, { headed: true });

  async function copied(popup, button, expected) {
    await popup.click(button);
    await expect.poll(() => session.desktop.clipboard()).toBe(expected);
  }

  /** What the server gets when a page sends its tab to the URL. */
  async function requestsFor(url, arrival) {
    const tab = await session.open("https://start.example/");
    session.server.clear();
    await tab.evaluate((to) => location.assign(to), url);
    await untilAt(tab, arrival);
    return session.server.pageUrls();
  }

  async function pressed(popup, button, confirmation) {
    await popup.page.bringToFront();
    await popup.press(button);
    await expect.poll(() => popup.text(".toast")).toContain(confirmation);
  }

  test.each([
    `leave?target=${carried}`,
    `index.php?action=redirect&url=${btoa(STORY)}`,
    `out/${carried}`,
    `away?${STORY}`,
  ])("the likely target of /%s, which one click skips from then on, and another no longer", async (path) => {
    const url = `https://forum.example/${path}`;
    const { popup } = await inspectTab(session, url);
    expect(await popup.text(".likely p")).toBe("Probably leads to news.example");
    await copied(popup, "Copy that link", STORY);
    await copied(popup, "Copy link", url);
    await pressed(popup, "Always skip this page", "redirect page of forum.example is skipped");
    expect(await requestsFor(url, STORY)).toEqual([STORY]);
    await pressed(popup, "Always skip this page", "Your rule is deleted");
    expect(await requestsFor(url, url)).toEqual([url]);
  });

  test("no rule that would delete a likely target, and no word that such a link is clean", async () => {
    const popup = await inspectUrl(session, `https://forum.example/leave?target=${carried}&utm_source=x`);
    expect(await popup.text(".answer, .toolbar")).not.toMatch(/clean|no known tracker/i);
    await popup.click("Details of targetURL");
    await expect.poll(() => popup.texts(".details .chip")).toEqual(["Always skip this page"]);
    expect(await popup.violations()).toEqual([]);
  });

  test("a rule for a page that did redirect to its own parameter, unless it is a sign-in", async () => {
    for (const page of ["story", "login"])
      session.server.route(`https://hop.example/${page}`, redirect(`${STORY}?fbclid=1`));
    const { popup: signedIn } = await inspectTab(session, `https://hop.example/login?x=${carried}`);
    await expect.poll(() => signedIn.text(".summary")).toContain("1 removed");
    expect(await signedIn.texts(".seen")).toEqual([]);
    const url = `https://hop.example/story?x=${carried}`;
    const { popup } = await inspectTab(session, url);
    await expect
      .poll(() => popup.text(".seen"))
      .toMatch(/redirected to the link in its own address: hop.example.story/);
    await pressed(popup, "Always skip this page", "is skipped");
    expect(await requestsFor(url, STORY)).toEqual([STORY]);
  });

  test("to remove the suspects that the canonical link lacks, here or always, and nothing else", async () => {
    session.server.route(POST, html(canonical("?pos=3")));
    const url = `${POST}?partner=k7&page=2&pos=3`;
    const { popup } = await inspectTab(session, url);
    await expect.poll(() => popup.text(".canonical p")).toBe("The page gives its own address without partner.");
    expect(await popup.violations()).toEqual([]);
    await copied(popup, "Copy clean link", url);
    await popup.click("Remove partner");
    await copied(popup, "Copy clean link", `${POST}?page=2&pos=3`);
    await pressed(popup, "Always remove here", "From now on, partner is removed on blog.example");
    expect(await session.visit(await session.open(), url)).toEqual([`${POST}?page=2&pos=3`]);
  });

  test("an AMP page's canonical link, cleaned", async () => {
    const page = `<!doctype html><meta charset=utf-8><html ⚡>${canonical(`${STORY}?utm_source=amp`)}`;
    session.server.route("https://amp.news.example/story", page);
    const { popup } = await inspectTab(session, "https://amp.news.example/story");
    await copied(popup, "Copy that link", STORY);
    await copied(popup, "Copy clean link", "https://amp.news.example/story");
    expect(session.server.pageUrls()).toEqual([]);
  });

  test("nothing from a canonical link to another page, to a script, or beside a different one", async () => {
    session.server.route(POST, html(canonical(POST)));
    const { tab, popup } = await inspectTab(session, `${POST}?partner=k0`);
    const offers = () => popup.texts(".canonical p, .amp p");
    let visits = 0;
    const visit = (page) => {
      session.server.route(POST, page);
      return session.visit(tab, `${POST}?partner=k${++visits}`);
    };
    for (const page of [
      html(canonical("/")),
      html(canonical(POST.replace("blog", "other"))),
      html(canonical(POST) + canonical("/")),
      `<!doctype html><html amp>${canonical("javascript:alert(1)")}`,
    ]) {
      await visit(html(canonical(POST)));
      await expect.poll(offers).toHaveLength(1);
      await visit(page);
      await expect.poll(() => popup.text(".headline")).toContain(`k${visits}`);
      // This comes behind the popup's own question to the page.
      const readAgain = (tabId) => chrome.scripting.executeScript({ target: { tabId }, func: () => 0 }).then(() => 0);
      await popup.page.evaluate(readAgain, await session.tabIdOf(tab));
      expect(await offers(), page).toEqual([]);
    }
  });
});
