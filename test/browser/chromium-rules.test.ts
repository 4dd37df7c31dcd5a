import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CATALOGUE } from "../../src/core/catalogue/index.ts";
import { compileRules } from "../../src/core/chromium/index.ts";
import { cleanerFor, cleaningRules } from "../../src/core/settings/index.ts";
import { html, newProfile, startForTest, startSession, until, useSession } from "../support/index.ts";
import { addRule, pauseSite, stopWorker, untilAt } from "../support/pages.ts";
import { SHARED_PROCESSES } from "../support/thrift.ts";
import { chromiumUnder } from "../unit/core/chromium/evaluator.ts";
import { https, KINDS, many, mixture, named, SOURCES } from "../unit/core/chromium/kinds.ts";
import { multiplied } from "../unit/core/chromium/multiplied.mjs";
import { CHANGED, HOSTILE_LISTS, PROTECTED } from "../unit/core/lists/hostile.ts";
import { hasRealLists, LISTS, realLists } from "../unit/core/lists/real-lists.ts";
import { settingsWith } from "../unit/core/support.ts";
import { disagreements } from "./chromium-rules-support.ts";

describe("Chromium's rules", () => {
  const session = useSession("chromium", SHARED_PROCESSES.chromium);

  /** Gives what the core makes of a navigation under these settings. */
  async function apply(fields) {
    const settings = settingsWith(fields);
    await session.edit({ type: "replaceAll", settings });
    const cleaner = cleanerFor(settings);
    return (url) => cleaner.cleanAutomatically(url, "navigate").url;
  }

  test.each(["own", "list"])("do what the core does with each kind of %s rule", async (source) => {
    const core = await apply(SOURCES[source]);
    const [cleaned, untouched] = ["cleaned", "untouched"].map((field) => https(KINDS.flatMap((kind) => kind[field])));
    expect(cleaned.filter((url) => core(url) === url)).toEqual([]);
    expect(untouched.map(core)).toEqual(untouched);
    // A wrapper without a target is left whole, unless it is only a list's.
    const noTarget = "https://go.example/out?kind=link&to=1";
    expect(core(`${noTarget}&gclid=1`)).toBe(source === "list" ? noTarget : `${noTarget}&gclid=1`);
    expect(await disagreements(session, [...cleaned, ...untouched, `${noTarget}&gclid=1`], core)).toEqual([]);
  });

  test.each(["own", "list"])("do what the evaluator says with seeded mixtures, with %s rules", async (source) => {
    await apply(SOURCES[source]);
    const chromium = chromiumUnder(settingsWith(SOURCES[source]));
    const urls = [...new Set(fc.sample(mixture, { seed: 12, numRuns: 100 }))];
    expect(await disagreements(session, urls, (url) => chromium(url).sent)).toEqual([]);
  });

  test("cut a click id behind a signature and nothing else, unless the user keeps it", async () => {
    const signed = [
      "?flag&a=%2b&sig=a1b2&utm_source=1&fbclid=1#top",
      "?oh=1&oe=2&ttclid=1&fbclid=1",
      "?sig=a1b2&fbclid=1&a=1",
      "?code=1&state=2&sig=a1b2&fbclid=1",
    ];
    const urls = https(signed.flatMap((query) => [`files.example/a${query}`, `kept.example/a${query}`]));
    const core = await apply({
      ownRules: named([{ sites: ["kept.example"], keep: { params: ["fbclid", "ttclid"] } }]),
    });
    expect(urls.filter((url) => core(url) !== url)).toEqual([urls[0], urls[2]]);
    expect(await disagreements(session, urls, core)).toEqual([]);
  });

  test("leave local addresses alone once that is switched on", async () => {
    const core = await apply({ switches: { spareLocal: true } });
    const local = [
      "localhost:3000",
      "nas",
      "a.local",
      "127.0.0.1",
      "192.168.0.1:81",
      "172.31.0.1",
      "100.64.0.1",
      "[fd00::1]",
    ];
    const others = ["172.32.0.1", "10.example", "local.example", "[2001:db8::1]"];
    const urls = [...local, ...others].map((host) => `http://${host}/?gclid=1`);
    expect(urls.filter((url) => core(url) === url)).toHaveLength(local.length);
    expect(await disagreements(session, urls, core)).toEqual([]);
  });

  test("keep the Referer beside a bare flag, of a click id from anywhere and of a site's own request", async () => {
    const page = await session.open();
    async function follow(from, to) {
      session.server.otherwise(html("<p>Page</p>"));
      await session.visit(page, from);
      session.server.clear();
      await page.evaluate((url) => void setTimeout(() => location.assign(url)), to);
      const { url, headers } = await session.server.firstPage();
      await untilAt(page, await until(() => page.url() !== from && page.url()));
      return [url, headers.referer];
    }
    expect(await follow("https://a.example/", "https://b.example/?flag&fbclid=1")).toEqual([
      "https://b.example/?flag",
      "https://a.example/",
    ]);
    const [, referer] = await follow("https://www.youtube.com/", "https://www.youtube.com/watch?flag&v=1&si=1");
    expect(referer).toBe("https://www.youtube.com/");
  });

  test("let a list weaken no keep rule and no switch, and invent no host", async () => {
    await apply({ lists: HOSTILE_LISTS });
    const expected = new Map([...PROTECTED.map((url) => [url, url]), ...CHANGED]);
    expect(await disagreements(session, [...expected.keys()], (url) => expected.get(url))).toEqual([]);
  });

  test("hold the catalogue and twice as many own rules", async () => {
    const copies = multiplied(CATALOGUE, 3).slice(CATALOGUE.length);
    const core = await apply({ ownRules: copies.map(({ example, ...rule }) => rule) });
    const urls = https([
      "a.example/?id=1&utm_source=1&butm_source=1&bgclid=1",
      "www.byoutube.com/watch?v=1&bsi=1&afbclid=1",
      "www.google.com/url?q=https%3A%2F%2Fb.example%2F",
      "www.bgoogle.com/burl?bq=https%3A%2F%2Fb.example%2F",
    ]);
    expect(urls.map(core)).toEqual(
      https(["a.example/?id=1", "www.byoutube.com/watch?v=1", "b.example/", "b.example/"]),
    );
    expect(await disagreements(session, urls, core)).toEqual([]);
  });

  test.skipIf(!hasRealLists)(`apply built-in rules and both real lists (skipped without ${LISTS})`, async () => {
    const lists = realLists();
    const core = await apply({ lists });
    const listed = lists
      .flatMap((list) => list.rules)
      .filter(({ sites, params, paths, when }) => sites && params && !paths && !when)
      .map(
        ({ sites, params }) =>
          `https://${sites[0].replace("*", "com")}/?id=1&${encodeURIComponent(params[0])}=1&gclid=1`,
      );
    const examples = CATALOGUE.filter(({ params, unwrap }) => params || unwrap).map(({ example }) => example[0]);
    const sample = (urls) => fc.sample(fc.constantFrom(...urls), { seed: 5, numRuns: 50 });
    expect(await disagreements(session, [...sample(listed), ...sample(examples)], core)).toEqual([]);
  });

  test("keep the built-in rules, and take a pause, when every limit is used up", async () => {
    const crowd = named([
      ...many(600, (index) => ({ sites: [`p${index}.example`], prefixes: ["p_"] })),
      ...many(5100, (index) => ({ sites: [`s${index}.example`], params: [`s${index}`] })),
    ]);
    const core = await apply({ ownRules: crowd, lists: [{ name: "List", rules: crowd }] });
    await session.edit(pauseSite("paused.example"));
    const paused = "https://paused.example/?gclid=1";
    const others = https([
      "other.example/?gclid=1",
      "www.youtube.com/watch?si=1",
      "www.google.com/url?q=https://b.example/",
    ]);
    expect(others.filter((url) => core(url) === url)).toEqual([]);
    expect(await disagreements(session, [paused, ...others], (url) => (url === paused ? url : core(url)))).toEqual([]);
  });

  test("are all removed when Chromium refuses the new ones, and come back with the next change", async () => {
    const url = "https://shop.example/?gclid=1";
    const target = session.browser.targets().find((each) => each.type() === "service_worker");
    const worker = await target.worker();
    await worker.evaluate(() => {
      const api = chrome.declarativeNetRequest;
      const update = api.updateDynamicRules;
      self.mend = () => Object.assign(api, { updateDynamicRules: update });
      // Chromium itself refuses a rule whose priority is zero.
      api.updateDynamicRules = ({ addRules, ...rest }) =>
        update({ ...rest, addRules: addRules.map((rule) => ({ ...rule, priority: 0 })) });
    });
    const keep = addRule({ sites: ["shop.example"], keep: { params: ["gclid"] } });
    const result = await session.ask("editSettings", [keep]);
    // The old rules would remove what the user has just chosen to keep.
    const whileRefused = await disagreements(session, [url], () => url);
    await worker.evaluate(() => self.mend());
    expect(result).toMatchObject({ ok: false, cause: "rulesRefused", detail: expect.stringContaining("priority") });
    expect(whileRefused).toEqual([]);
    await session.edit({ ...keep, present: false });
    expect(await disagreements(session, [url], () => "https://shop.example/")).toEqual([]);
  });

  test("are never too large for Chromium, whatever the names and paths", async () => {
    const text = fc.string({
      unit: fc.constantFrom(..."ksKS0_.-$[]%+ |^é中"),
      minLength: 1,
      maxLength: 40,
      size: "max",
    });
    const texts = fc.array(text, { minLength: 1, maxLength: 8 });
    const path = fc
      .string({ unit: fc.constantFrom(..."ks/*.(|^%"), maxLength: 50, size: "max" })
      .map((rest) => `/${rest}`);
    const values = fc.array(fc.oneof(text, fc.constantFrom("{domain}", "{token}", "*a*b")), {
      minLength: 1,
      maxLength: 2,
    });
    const scope = {
      hosts: fc.constant(["a.b.c.example"]),
      paths: fc.array(path, { minLength: 1, maxLength: 3 }),
      when: values.map((all) => all.map((value) => `k=${value}&s`)),
    };
    const bodies = [
      { params: texts, prefixes: texts, anyCase: fc.boolean(), values },
      { keep: fc.oneof(fc.constant("all"), fc.record({ params: texts })), anyCase: fc.boolean() },
      { unwrap: fc.record({ in: fc.constant("param"), names: texts }) },
    ];
    const rule = fc.oneof(
      ...bodies.map((body) => fc.record({ ...scope, ...body }, { requiredKeys: Object.keys(body).slice(0, 1) })),
    );
    const regexes = fc.sample(rule, { seed: 4, numRuns: 120 }).flatMap((each) => {
      const { dynamic } = compileRules(cleaningRules(settingsWith({ ownRules: named([each]) }), []), "x?");
      return dynamic
        .filter(({ condition }) => condition.regexFilter)
        .map(({ action, condition }) => ({
          regex: condition.regexFilter,
          isCaseSensitive: condition.isUrlFilterCaseSensitive,
          requireCapturing: Boolean(action.redirect?.regexSubstitution),
        }));
    });
    const distinct = [...new Map(regexes.map((each) => [each.regex, each])).values()];
    expect(distinct.length).toBeGreaterThan(100);
    const refused = await session.control.evaluate(async (all) => {
      const answers = await Promise.all(all.map((each) => chrome.declarativeNetRequest.isRegexSupported(each)));
      return all.filter((_, index) => !answers[index].isSupported);
    }, distinct);
    expect(refused).toEqual([]);
  });

  test("follow the stored settings when the worker was stopped in the middle of a change", async () => {
    const url = "https://shop.example/?gclid=1";
    await session.edit(pauseSite("shop.example"));
    const target = session.browser.targets().find((each) => each.type() === "service_worker");
    await (await target.worker()).evaluate(() => {
      chrome.declarativeNetRequest.updateDynamicRules = () =>
        new Promise(() => chrome.storage.session.set({ isStuck: true }));
    });
    session.edit({ ...pauseSite("shop.example"), present: false }).catch(() => {});
    await until(() => session.control.evaluate(async () => (await chrome.storage.session.get("isStuck")).isStuck));
    expect(await disagreements(session, [url], () => url)).toEqual([]);
    await stopWorker(session);
    // Any event wakes the worker, and this one changes no setting.
    await session.ask("activity");
    await expect
      .poll(() => disagreements(session, [url], () => "https://shop.example/"), { timeout: 20_000 })
      .toEqual([]);
  });
});

test("Chromium applies a list again after a restart, which clears its rules", async () => {
  const profile = newProfile();
  const first = await startSession("chromium", { profile });
  await first.edit({ type: "addList", list: { name: "List", rules: named([{ params: ["listed"] }]) } });
  await first.close();
  const session = await startForTest("chromium", { profile });
  expect(await disagreements(session, ["https://a.example/?listed=1"], () => "https://a.example/")).toEqual([]);
});
