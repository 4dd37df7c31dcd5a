import { existsSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compareDestinations, defang, explainUrl, explainWith, inspect } from "../../../../src/core/inspect/index.ts";
import { cleanerFor } from "../../../../src/core/settings/index.ts";
import { settingsWith } from "../support.ts";
import { nastyText, SEEDED } from "../url/arbitraries.ts";

const cleaner = cleanerFor();
const explain = (text) => explainWith(cleaner, text);
const wrap = (url) => `https://www.google.com/url?q=${encodeURIComponent(url)}`;

test("gives the cleaned destination of the first link, and lists the others", () => {
  const link = wrap("https://shop.example/a?id=7&utm_source=x");
  expect(explain(`See ${link} or https://b.example/.`)).toMatchObject({
    ok: true,
    url: link,
    links: [link, "https://b.example/"],
    assumptions: ["surroundings"],
    hops: [{ host: "www.google.com" }, { host: "shop.example" }],
    destination: "https://shop.example/a?id=7",
    opaque: false,
    suspects: [],
    warnings: [],
    reveals: [],
  });
});

test("looks behind wrappers that a cleaning leaves, by setting or by depth", () => {
  const target = "https://shop.example/";
  const unwrapsNothing = cleanerFor(settingsWith({ switches: { wrappers: false } }));
  expect(explainWith(unwrapsNothing, wrap(target)).destination).toBe(target);
  expect(explain(Array.from({ length: 8 }).reduce(wrap, target)).destination).toBe(target);
});

test.each([
  ["https://eur01.safelinks.protection.outlook.com/?url=zz&data=05", true],
  ["https://eur01.safelinks.protection.outlook.com/?data=05&reserved=0", true],
  ["https://urldefense.proofpoint.com/v2/url?d=DwMF", true],
  ["https://mandrillapp.com/track/click/301/shop.example", true],
  ["https://outlook.office.com/mail/inbox", false],
  ["https://slickdeals.net/deals/", false],
])("whether %s is a wrapper that has lost its target: %s", (url, opaque) => {
  expect(explain(url)).toMatchObject({ opaque, shortLink: null });
});

test("a wrapped short link is opaque", () => {
  expect(explain(wrap("https://bit.ly/a1"))).toMatchObject({ opaque: true, shortLink: { host: "bit.ly" } });
});

test("names the suspects that the cleaner does", () => {
  const url = "https://shop.example/a?utm_source=x&src=newsletter&xq=Zk3vB9qLm2Xw7RtY4pNc";
  const names = cleaner.suspects(url).map(({ name }) => name);
  expect(names).not.toEqual([]);
  expect(explain(wrap(url)).suspects.map(({ name }) => name)).toEqual(names);
});

test.each([
  ["https://xn--80ak6aa92e.com/", "lookAlike", "xn--80ak6aa92e.com"],
  [`https://bank.example${"-".repeat(300)}@other.example/`, "userInfoAsHost", "other.example"],
  ["http://0xc0000201/", "disguisedIp", "192.0.2.1"],
  ["https://a.example/?next=/b&token=abcdefgh1234", "token", "a.example"],
])("warns once of %s behind two wrappers, and gives its true host", (url, kind, host) => {
  expect(explain(wrap(wrap(url)))).toMatchObject({ host, warnings: [{ kind, hop: 2 }] });
});

test("warns of a hop in the middle", () => {
  const middle = wrap("https://a.example/").replace("//", "//bank.example@");
  expect(explain(wrap(middle))).toMatchObject({ warnings: [{ kind: "userInfoAsHost", hop: 1 }] });
});

test("warns of a deceptive host that an unlisted redirect may lead to", () => {
  const via = (url) => explain(`https://a.example/out?to=${encodeURIComponent(url)}`);
  expect(via("https://ıcloud.com/")).toMatchObject({ host: "a.example", warnings: [{ kind: "lookAlike", hop: 0 }] });
  expect(via("https://icloud.com/").warnings).toEqual([]);
});

test.each([
  ["", "The text is empty."],
  ["call me", "The scheme, such as https:, is missing or not valid."],
  ["see https://a.example:99999/", "The port is not a number from 0 to 65535."],
])("says why %j is no link", (text, reason) => {
  expect(explain(text)).toMatchObject({ ok: false, reason });
});

test("a plus is a space only where forms make it one", () => {
  expect(inspect("mailto:a@b.example?subject=a+b%20c").query).toEqual([{ name: "subject", value: "a+b c" }]);
  expect(inspect("https://b.example/?subject=a+b").query).toEqual([{ name: "subject", value: "a b" }]);
});

describe("comparing destinations", () => {
  test("a wrapped link and its destination do not differ", () => {
    expect(compareDestinations(cleaner, wrap("https://a.example/b?utm_source=x"), "https://a.example/b")).toMatchObject(
      {
        relation: "samePage",
        sameSite: true,
        unwrapped: true,
        differences: [],
      },
    );
  });

  test.each([
    ["https://pаypal.com/", "https://paypal.com/", [{ side: "a", character: "U+0430", looksLike: "a" }]],
    ["https://a.example/bc", "https://a.example/b%E2%80%8Bc", [{ side: "b", character: "U+200B", looksLike: null }]],
    ["https://a.example/?іd=1", "https://a.example/?id=1", [{ side: "a", character: "U+0456", looksLike: "i" }]],
    ["https://a.example/b\u00a0c", "https://a.example/b c", [{ side: "a", character: "U+00A0", looksLike: " " }]],
    ["https://a.example/сок", "https://a.example/juice", []],
  ])("spells out what tells %s from %s", (a, b, hidden) => {
    expect(compareDestinations(cleaner, wrap(a), b).hidden).toEqual(hidden);
  });
});

test("no string makes it throw", () => {
  const pieces = fc.constantFrom(
    ..."https://a.example/ hxxp [.] =3D =\n \n \u200b ?a= &se= &sig= &SAMLRequest= eyJ9.eyJ9. @ b.com < ( \\ %".split(
      " ",
    ),
  );
  const text = fc.array(fc.oneof(pieces, nastyText)).map((parts) => parts.join(""));
  const callAll = (a, b) => {
    expect(explain(a)).toHaveProperty("ok");
    explainUrl(cleaner, `https://a.example/?${a}`);
    compareDestinations(cleaner, a, defang(b));
  };
  fc.assert(fc.property(text, text, callAll), { ...SEEDED, numRuns: 400 });
});

// Quadratic work on these would take minutes.
test.each(["a.", "a@", "=\n", "(", "[.]", "\\_", "https://a.example/\n", "eyJ.", "1.2345,", "aaaaaaaa/"])(
  "a quarter of a megabyte of %j is explained",
  (unit) => {
    const run = unit.repeat(250_000 / unit.length);
    expect(explain(`${run} https://a.example/?a=${run}`).ok).toBe(true);
  },
  30_000,
);

const CORPUS = new URL("../../../../../shared/corpus/general.txt", import.meta.url);
if (!existsSync(CORPUS)) console.info("Skipping the corpus test: ../shared/corpus is absent.");

test.runIf(existsSync(CORPUS))(
  "ordinary links reveal nothing but the dates in their ids",
  () => {
    const urls = readFileSync(CORPUS, "utf8").trim().split("\n");
    const reveals = urls.flatMap((url) => explain(url).reveals);
    expect(new Set(reveals.map(({ kind, source }) => `${kind} ${source}`))).toEqual(new Set(["time x", "time uuid"]));
  },
  60_000,
);
