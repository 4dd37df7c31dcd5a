import { describe, expect, test } from "vitest";
import { KNOWN_LISTS } from "../../src/core/settings/index.ts";
import { BROWSERS, html, useSession } from "../support/index.ts";
import { stopBackground } from "./content-support.ts";
import { openOptions } from "./options-support.ts";

const ADDRESS = "https://lists.example/mine.txt";
const SHOP = "https://shop.example/";
const HOUR = 60 * 60 * 1000;

const listOf = (...names: string[]): string =>
  `! Title: Mine\n${names.map((name) => `$removeparam=${name}\n`).join("")}`;

describe.each(BROWSERS)("subscriptions in %s", (browser) => {
  const session = useSession(browser);
  const received = async (query: string) =>
    (await session.visit(await session.open(), SHOP + query))[0]?.slice(SHOP.length);
  const downloads = (address = ADDRESS) => session.server.requests.filter(({ url }) => url === address);
  const stored = (key: string) =>
    session.control.evaluate(async (name) => (await chrome.storage.local.get(name))[name], key);
  const serve = (body: string, etag: string) =>
    session.server.route(ADDRESS, ({ headers }) =>
      headers["if-none-match"] === etag ? { status: 304 } : { body, headers: { etag, "content-type": "text/plain" } },
    );
  async function restartBackground(): Promise<void> {
    await stopBackground(session);
    await expect.poll(() => session.ask("activity").then(Boolean, () => false)).toBe(true);
  }

  test("a list is subscribed to without cookies, and an update leaves its turned-off rules off", async () => {
    session.server.route("https://lists.example/", {
      body: html(""),
      headers: { "set-cookie": "id=1; SameSite=None; Secure" },
    });
    await session.open("https://lists.example/");
    serve(listOf("za", "zb"), '"1"');
    const options = await openOptions(session, "lists");
    await options.fill("listAddress", "http://lists.example/mine.txt");
    await options.press("Subscribe");
    await options.shows("needs an https address");
    await options.fill("listAddress", " lists.example/mine.txt ");
    await options.press("Subscribe");
    await options.shows("Last updated: now");
    expect(downloads().map(({ headers }) => [headers.cookie, headers.referer])).toEqual([[undefined, undefined]]);
    expect(await received("?za=1&zb=1&zc=1")).toBe("?zc=1");

    await options.press("Its rules (2)");
    await options.fill("search", "ZA");
    await options.shows("1 of 2 rules");
    await options.toggle("remove za on *");
    await expect.poll(() => stored("lists")).toMatchObject([{ disabledRules: ["remove za on *"] }]);
    serve(listOf("zc", "za"), '"2"');
    await options.press("Update now: Mine");
    await expect.poll(() => stored("lists")).toMatchObject([{ subscription: { etag: '"2"' } }]);
    await session.edit();
    expect(await received("?za=1&zb=1&zc=1")).toBe("?za=1&zb=1");
  });

  test("no failed download replaces the last good list, and the page tells of the last one", async () => {
    const good = listOf("za", ...Array.from({ length: 80 }, (_, count) => `z${count}`));
    serve(good, '"1"');
    expect(await session.ask("subscribe", ADDRESS)).toBeNull();
    const before = await stored("lists");
    for (const [cause, reply] of [
      ["status", { status: 503, body: listOf("zb") }],
      ["unreachable", { hangUp: true }],
      ["unreachable", { status: 302, headers: { location: "http://lists.example/plain.txt" } }],
      ["empty", { body: "" }],
      ["notAList", { body: "! Title: Mine\n||ads.example^\n" }],
      ["removesNothing", { body: `!#if !ext_ubol\n${good}@@||a.example^$removeparam=za\n!#endif\n` }],
      ["cutOff", { body: listOf("zb"), headers: { "content-length": "9000", connection: "close" } }],
      ["cutOff", { body: '{"providers": {"a": {"urlPat' }],
      ["shrunk", { body: good.slice(0, -2) }],
      ["shrunk", { body: listOf("za") }],
      ["tooLarge", { body: listOf("zb"), headers: { "content-length": String(21 * 1024 * 1024) } }],
      ["webPage", { body: html("<form>Sign in to see\n$removeparam=zb\n</form>") }],
    ]) {
      session.server.route(ADDRESS, reply);
      expect(await session.ask("subscribe", ADDRESS)).toMatchObject({ cause });
    }
    expect(await stored("lists")).toEqual(before);
    expect(await received("?za=1&zb=1")).toBe("?zb=1");
    const options = await openOptions(session, "lists");
    await options.shows("so the previous rules still apply. The server sent a web page");
    serve(good, '"1"');
    await options.press("Update now: Mine");
    await expect.poll(options.text).not.toContain("failed");
  });

  test("a list stays one list, whether it is imported or subscribed to first", async () => {
    const options = await openOptions(session, "lists");
    await options.fill("list", listOf("za", "zb"));
    await options.press("Add this list");
    await options.shows("The list is added.");
    await session.edit({ type: "listRule", list: "Mine", id: "remove za on *", on: false });
    serve(listOf("za", "zb", "zc"), '"1"');
    expect(await session.ask("subscribe", ADDRESS)).toBeNull();
    expect(await received("?za=1&zb=1&zc=1")).toBe("?za=1");
    await options.shows(ADDRESS);
    await options.fill("list", listOf("za", "zd"));
    await options.shows("You stay subscribed to it");
    await options.press("Replace the list of this name");
    await expect.poll(() => received("?za=1&zb=1&zd=1")).toBe("?za=1&zb=1");
    expect(await stored("lists")).toMatchObject([{ name: "Mine", subscription: { url: ADDRESS } }]);
    expect(await session.ask("subscribe", ADDRESS)).toBeNull();
    expect(await received("?za=1&zb=1&zd=1")).toBe("?za=1&zd=1");
  });

  test("a second pasted list is a second list, and one that would remove nothing is refused", async () => {
    const options = await openOptions(session, "lists");
    for (const [name, shown] of [
      ["za", "Pasted list Delete"],
      ["zb", "Pasted list (2)"],
    ]) {
      await options.fill("list", `$removeparam=${name}`);
      await options.press("Add this list");
      await options.shows(shown);
      await expect.poll(options.text).not.toContain("Nothing has changed yet");
    }
    expect(await received("?za=1&zb=1")).toBe("");
    await options.fill("list", "!#if !ext_ubol\n$removeparam=zc\n@@||a.example^$removeparam\n!#endif");
    await options.shows(
      "would remove nothing, so it is not imported. The main reason: Meant only for certain ad blockers",
    );
    expect(await options.text()).not.toContain("Add this list");
  });

  test("a stored list's exceptions hold against that list alone", async () => {
    const list = (name, ...rules) => ({
      type: "addList",
      list: { name, rules: rules.map((rule) => ({ name, about: "", ...rule })) },
    });
    await session.edit(
      list("Widened", { params: ["za"] }, { paths: ["*/*"], keep: "all" }),
      list(
        "Spares",
        { params: ["zb"] },
        { sites: ["shop.example"], keep: "all" },
        { keep: { params: ["gclid", "zc"] } },
      ),
      list("Other", { params: ["zc"] }, { sites: ["shop.example"], unwrap: { in: "param", names: ["to"] } }),
    );
    expect(await received("?za=1&zb=1&zc=1&to=1&gclid=1&utm_source=1")).toBe("?za=1&zb=1&to=1");
  });

  test("deleting a list leaves its address nowhere on the disk", async () => {
    serve(listOf("za"), '"1"');
    await session.ask("subscribe", ADDRESS);
    const everything = () => session.control.evaluate(async () => JSON.stringify(await chrome.storage.local.get()));
    expect(await stored("updates")).toHaveProperty([ADDRESS]);
    await session.edit({ type: "removeList", name: "Mine" });
    await expect.poll(everything).not.toContain(ADDRESS);
  });

  test("a check with nothing to do keeps the time that another background has just stored", async () => {
    const storeDuringChecks = async (url) => {
      const subscribe = (address) => chrome.runtime.sendMessage({ name: "subscribe", args: [address] });
      let lost = 0;
      for (let round = 0; round < 30; round++) {
        // A stored list starts a check, which is still running when the answer comes.
        await subscribe(url);
        const time = Date.now() - 1000;
        await chrome.storage.local.set({ updates: { [url]: { triedAt: time, currentAt: time } } });
        // This is answered behind that check.
        await subscribe("http://refused.example/");
        if ((await chrome.storage.local.get("updates")).updates[url].currentAt !== time) lost++;
      }
      return lost;
    };
    session.server.route(ADDRESS, { body: listOf("za") });
    expect(await session.control.evaluate(storeDuringChecks, ADDRESS)).toBe(0);
  });

  test("a background that starts asks again after a day, conditionally, and not before", async () => {
    serve(listOf("za"), '"1"');
    await session.ask("subscribe", ADDRESS);
    const age = (hours: number) => {
      const time = Date.now() - hours * HOUR;
      return session.control.evaluate((updates) => chrome.storage.local.set({ updates }), {
        [ADDRESS]: { triedAt: time, currentAt: time },
      });
    };
    await age(23);
    await restartBackground();
    // This is answered behind the start's check.
    await session.ask("subscribe", "http://refused.example/");
    expect(downloads()).toHaveLength(1);
    const options = await openOptions(session, "lists");
    await options.shows("Last updated: 23 hours ago");
    await age(25);
    await restartBackground();
    await options.shows("Last updated: now");
    expect(downloads().map(({ headers }) => headers["if-none-match"])).toEqual([undefined, '"1"']);
  });

  test("AdGuard's and ClearURLs' lists are offered by name, and asked for only on a click", async () => {
    const { adGuard, clearUrls } = KNOWN_LISTS;
    session.server.route(adGuard.url, listOf("za"));
    session.server.route(clearUrls.url, JSON.stringify({ providers: { all: { urlPattern: ".*", rules: ["zb"] } } }));
    const options = await openOptions(session, "lists");
    await options.shows("You have no lists.");
    expect([...downloads(adGuard.url), ...downloads(clearUrls.url)]).toEqual([]);
    for (const { name } of [adGuard, clearUrls]) {
      await options.press(`Subscribe: ${name}`);
      await options.shows(`${name} https://`);
    }
    await session.edit();
    expect(await received("?za=1&zb=1&zc=1")).toBe("?zc=1");
  });
});
