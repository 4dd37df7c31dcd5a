import { beforeAll, describe, expect, test } from "vitest";
import { BROWSERS, html, until, useSession } from "../support/index.ts";
import { openPage } from "../support/pages.ts";
import { lnkdIn, pinIt, shareGoogle, tbCn, tCo } from "../support/short-link-hosts.ts";

const SHORT = "https://bit.ly/a1";
const PAGE = "https://shop.example/item?id=7";
const CONSENT = { data_collection: ["browsingActivity"] };
const redirect = (location, status = 301) => ({ status, headers: { location } });

describe.each(BROWSERS)("finding where a short link goes in %s", (name) => {
  // Firefox then grants what a click asks for, without its prompt.
  const session = useSession(name, { prefs: { "extensions.webextOptionalPermissionPrompts": false } });
  const find = (url) => session.ask("findDestination", url);
  const route = (url, reply) => session.server.route(url, reply);
  const received = () =>
    session.server.requests.filter(({ url }) => /\.(?:ly|co|example)\b|facebook/.test(new URL(url).host));
  const asked = () => received().map(({ method, url }) => `${method} ${url}`);

  async function giveConsent() {
    const page = await session.extensionPage("src/options/welcome.html");
    await until(() => page.$("h1"));
    await page.evaluate((consent) => addEventListener("click", () => chrome.permissions.request(consent)), CONSENT);
    await page.click("h1");
    await until(() => session.control.evaluate((consent) => chrome.permissions.contains(consent), CONSENT));
  }

  let neverAnswered: Promise<unknown>;
  beforeAll(async () => {
    if (name === "firefox") await giveConsent();
    // Its ten seconds pass while the other tests run.
    route("https://tinyurl.com/a1", () => new Promise(() => {}));
    neverAnswered = find("https://tinyurl.com/a1");
  });

  test("asks only the listed host, over https, without cookies or a Referer", async () => {
    route("https://bit.ly/", { headers: { "set-cookie": "who=me; SameSite=None; Secure" } });
    const page = await session.open("https://bit.ly/");
    session.server.clear();
    route(SHORT, {
      status: 301,
      headers: { location: `${PAGE}&utm_source=x`, "set-cookie": "seen=1; SameSite=None; Secure" },
    });
    expect(await find("http://bit.ly/a1?utm_medium=y#top")).toEqual({
      ok: true,
      url: `${PAGE}#top`,
      target: `${PAGE}&utm_source=x#top`,
      hops: [SHORT],
    });
    const requests = received().filter(({ url }) => !url.endsWith("favicon.ico"));
    expect(requests).toMatchObject([{ method: "HEAD", url: SHORT }]);
    expect(Object.keys(requests[0].headers).filter((header) => /cookie|referer|origin/.test(header))).toEqual([]);
    expect(await page.evaluate(() => document.cookie)).toBe("who=me");
  });

  test("follows listed hosts, and unwraps between them without a request", async () => {
    route(SHORT, redirect("/b2", 302));
    route("https://bit.ly/b2", redirect("https://www.google.com/url?q=http%3A%2F%2Ft.co%2Fc3", 307));
    route("https://t.co/c3", tCo("http://shop.example/item"));
    expect(await find(SHORT)).toMatchObject({ ok: true, url: "http://shop.example/item" });
    expect(asked()).toEqual([`HEAD ${SHORT}`, "HEAD https://bit.ly/b2", "HEAD https://t.co/c3", "GET https://t.co/c3"]);
    expect(session.server.requests.filter(({ url }) => url.includes("/url?"))).toEqual([]);
  });

  const TRACKED = `${PAGE}&utm_source=x`;
  test.each([
    ["t.co", { "https://t.co/a1": tCo(TRACKED) }],
    ["lnkd.in", { "https://lnkd.in/a1": lnkdIn(TRACKED) }],
    ["m.tb.cn", { "https://m.tb.cn/h.a1": tbCn(TRACKED) }],
    ["share.google", shareGoogle("a1", TRACKED)],
    ["pin.it", pinIt("a1", TRACKED)],
  ])("resolves %s as it really answers, and asks for nothing else", async (_host, routes) => {
    for (const [url, reply] of Object.entries(routes)) route(url, reply);
    const links = Object.keys(routes);
    const { hops, ...found } = await find(links[0]);
    expect(found).toEqual({ ok: true, url: PAGE, target: TRACKED });
    expect(hops.map((hop) => hop.split("?")[0])).toEqual(links);
    expect(session.server.requests.filter(({ url }) => /\.example\/|linkedin/.test(url))).toEqual([]);
  });

  test("reads only the start of a page", async () => {
    const refresh = `<meta http-equiv=refresh content="0; url='${PAGE}'">`;
    route(SHORT, html(refresh + " ".repeat(3_000_000)));
    expect(await find(SHORT)).toMatchObject({ ok: true, url: PAGE });
    route(SHORT, html(" ".repeat(300_000) + refresh));
    expect(await find(SHORT)).toMatchObject({ ok: false, cause: "noRedirect" });
  });

  test("keeps the hops that it learned before a consent page", async () => {
    const consent = "https://consent.google.com/m?continue=https%3A%2F%2Fwww.google.com%2Fshare.google";
    for (const [url, reply] of Object.entries(shareGoogle("b2", consent))) route(url, reply);
    expect(await find("https://share.google/b2")).toEqual({
      ok: false,
      cause: "consentPage",
      host: "consent.google.com",
      hops: ["https://share.google/b2", "https://www.google.com/share.google?q=b2", consent],
    });
  });

  test.each([{ status: 405 }, { status: 404 }, { hangUp: true }])("asks again by GET after %j", async (refusal) => {
    route(SHORT, ({ method }) => (method === "HEAD" ? refusal : redirect(PAGE)));
    expect(await find(SHORT)).toMatchObject({ ok: true, url: PAGE });
    expect([...new Set(asked())]).toEqual([`HEAD ${SHORT}`, `GET ${SHORT}`]);
  });

  test("reads a Location in raw UTF-8", async () => {
    route(SHORT, redirect(Buffer.from("https://shop.example/کتاب").toString("latin1")));
    expect(await find(SHORT)).toMatchObject({ url: encodeURI("https://shop.example/کتاب") });
  });

  test("keeps the answers to several links apart", async () => {
    const ids = ["p", "q", "r", "p"];
    for (const id of ids) route(`https://bit.ly/${id}`, redirect(`https://shop.example/${id}`));
    const found = await Promise.all(ids.map((id) => find(`https://bit.ly/${id}`)));
    expect(found.map(({ url }) => url)).toEqual(ids.map((id) => `https://shop.example/${id}`));
  });

  test.each([
    [PAGE, "unlistedHost"],
    ["https://bit.ly:8443/a1", "unlistedHost"],
    ["https://bit.ly@shop.example/a1", "unlistedHost"],
    ["https://links.shop.example/ls/click?upn=1", "unlistedHost"],
    ["not a link", "unlistedHost"],
    ["https://news.google.com/rss/articles/CBMiab12", "byScript"],
    ["https://bit.ly/unsubscribe-me", "optOut"],
    ["https://bit.ly/a1?utm_content=confirm", "optOut"],
  ])("sends nothing for %s", async (url, cause) => {
    expect(await find(url)).toMatchObject({ ok: false, cause });
    expect(asked()).toEqual([]);
  });

  test("stops before an opt-out link on the way", async () => {
    route(SHORT, redirect("https://t.co/unsubscribe"));
    expect(await find(SHORT)).toMatchObject({ ok: false, cause: "optOut", hops: [SHORT, "https://t.co/unsubscribe"] });
    expect(asked()).toEqual([`HEAD ${SHORT}`]);
  });

  // Chromium fails such a request before it shows the answer.
  const notWeb = name === "chromium" ? "unreachable" : "noRedirect";
  test.each([
    [`<script>location = "${PAGE}"</script>`, "noRedirect"],
    [{ status: 404 }, "noRedirect"],
    [{ status: 302 }, "noRedirect"],
    [{ status: 200, headers: { location: PAGE } }, "noRedirect"],
    [redirect("javascript:alert(1)"), notWeb],
    [redirect("data:text/html,a"), notWeb],
    [redirect("intent://open"), notWeb],
    [redirect("https://["), notWeb],
    [{ status: 503 }, "unreachable"],
    [{ hangUp: true }, "unreachable"],
    [redirect(SHORT), "tooManyHops"],
  ])("gives no destination for %j", async (reply, cause) => {
    route(SHORT, reply);
    expect(await find(SHORT)).toEqual({ ok: false, cause, host: "bit.ly", hops: [SHORT] });
    expect(asked().filter((line) => !line.endsWith(SHORT))).toEqual([]);
  });

  test("does not take a site's sign-in page for the destination", async () => {
    const [share, post] = ["https://www.facebook.com/share/p/a1/", "https://www.facebook.com/a/posts/1"];
    route(share, redirect(`/login/?next=${encodeURIComponent(post)}`));
    expect(await find(share)).toMatchObject({ ok: true, url: post });
    route(share, redirect(`/login/?next=${encodeURIComponent(share)}`));
    expect(await find(share)).toMatchObject({ ok: false, cause: "signInPage" });
  });

  test("gives up after five hops", async () => {
    route(SHORT, ({ url }) => redirect(`${url}${url.includes("?") ? "1" : "?n=1"}`));
    expect(await find(SHORT)).toMatchObject({ cause: "tooManyHops" });
    expect(asked()).toHaveLength(5);
  });

  test("gives up on a host that never answers", async () => {
    expect(await neverAnswered).toMatchObject({ ok: false, cause: "timeout", host: "tinyurl.com" });
  });

  test("a page cannot make it ask", async () => {
    route(SHORT, redirect(PAGE));
    const page = await openPage(session, "https://news.example/", `<a href="${SHORT}">Link</a><button>Share</button>`);
    await page.evaluate((url) => {
      document.querySelector("button").onclick = async () => {
        await navigator.clipboard.writeText(url).catch(() => {});
        const message = { name: "findDestination", args: [url] };
        postMessage(message, "*");
        for (const target of [document.querySelector("a"), ...document.querySelectorAll("html > div")]) {
          target.dispatchEvent(new Event("contextmenu", { bubbles: true }));
        }
        document.title = typeof globalThis.chrome?.runtime;
      };
    }, SHORT);
    await page.click("button");
    await until(async () => (await page.title()) === "undefined");
    // A request that the page had caused would have been sent before this one.
    await find("https://t.co/later");
    expect(asked().filter((line) => line.includes("bit.ly"))).toEqual([]);
  });

  test.runIf(name === "firefox")("sends nothing once the consent is withdrawn", async () => {
    await session.control.evaluate((consent) => chrome.permissions.remove(consent), CONSENT);
    expect(await find(SHORT)).toMatchObject({ ok: false, cause: "notAllowed", host: "bit.ly" });
    expect(asked()).toEqual([]);
    await giveConsent();
  });
});
