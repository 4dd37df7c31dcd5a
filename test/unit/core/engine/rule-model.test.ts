import { describe, expect, test } from "vitest";
import { compilePagePattern, isPagePattern } from "../../../../src/core/engine/rules/page-pattern.ts";
import { cleanerOfRules } from "../support.ts";

/** Cleans addresses that are written without their scheme. */
function under(rules, settings) {
  const cleaner = cleanerOfRules(rules, settings);
  return (address, context = "copy") => cleaner.cleanAutomatically(`https://${address}`, context).url.slice(8);
}
const listOf = (...rules) => [{ name: "List", rules: rules.map((rule) => ({ name: "Listed", about: "", ...rule })) }];

test("an exact host leaves out its subdomains", () => {
  const clean = under([{ hosts: ["m.shop.example"], sites: ["other.example"], params: ["x"] }]);
  expect(
    ["m.shop.example", "a.m.shop.example", "shop.example", "a.other.example"].map((host) => clean(`${host}/?x=1`)),
  ).toEqual(["m.shop.example/", "a.m.shop.example/?x=1", "shop.example/?x=1", "a.other.example/"]);
});

test("a keep rule's path matches in any letter case only if it says so", () => {
  const cleanUnder = (anyCase) =>
    under([{ params: ["x"] }, { keep: "all", paths: ["/login*"], anyCase }])("a.example/LogIn?x=1");
  expect([true, false].map(cleanUnder)).toEqual(["a.example/LogIn?x=1", "a.example/LogIn"]);
});

describe("conditions", () => {
  test.each([
    [{ params: ["a", "b"], when: ["a&b"] }, "?a=1&c=2&b=3", "?c=2"],
    [{ params: ["a", "b"], when: ["a&b"] }, "?a=1&b", "?a=1&b"],
    [{ params: ["a"], when: ["mode=mail*", "c"] }, "?a=1&mode=mail%20out", "?mode=mail%20out"],
    [{ params: ["a"], when: ["mode=mail*"] }, "?a=1&mode=web", "?a=1&mode=web"],
    [{ params: ["a"], when: ["b"] }, "?a=1#a=2&b=3", "?a=1#b=3"],
    [{ params: ["source"], values: ["rss"] }, "?source=rss&source=en", "?source=en"],
    [
      { params: ["ref"], values: ["{domain}"] },
      "?ref=blog.example&ref=main&ref=v1.2&ref=a.html",
      "?ref=main&ref=v1.2&ref=a.html",
    ],
    [{ params: ["s"], values: ["{token}"] }, "?s=leo&s=12&s=9f8a7b", "?s=leo&s=12"],
  ])("%j makes %s into %s", (rule, input, result) => {
    expect(under([rule])(`a.example/${input}`)).toBe(`a.example/${result}`);
  });

  test("a name that is kept beside another goes in the same cleaning as that one", () => {
    const clean = under([
      { prefixes: ["utm_"] },
      { params: ["click"], kind: "recipient" },
      { keep: { prefixes: ["utm_"] }, when: ["click"] },
    ]);
    expect(clean("a.example/?utm_a=1&click=2", "navigate")).toBe("a.example/?utm_a=1&click=2");
    expect(clean("a.example/?utm_a=1&click=2")).toBe("a.example/");
  });
});

describe("a page shape", () => {
  const shape = {
    name: "Item",
    sites: ["shop.example"],
    paths: ["[/*]/dp/{digits}"],
    only: ["size", "opt_*"],
    decoration: ["from_q"],
  };
  const item = "shop.example/A-Title/dp/12/?size=m&zz=9&opt_a=1&from_q=x#top";

  test.each([
    ["navigate", item],
    ["addressBar", item],
    ["copy", "shop.example/A-Title/dp/12/?size=m&opt_a=1&from_q=x#top"],
    ["shortest", "shop.example/dp/12/?size=m&opt_a=1#top"],
  ])("in %s", (context, result) => {
    expect(under([shape])(item, context)).toBe(result);
  });

  test("names each cut and its place", () => {
    const { changes } = cleanerOfRules([shape]).clean("https://shop.example/A-Title/dp/12?zz=9", "shortest");
    expect(changes).toMatchObject([
      { kind: "path", rule: "Item", text: "A-Title", start: 21 },
      { kind: "query", rule: "Item", text: "zz=9", start: 35 },
    ]);
  });

  test.each(["shop.example/A/dp/12/reviews?zz=9", "shop.example/A/B/dp/12?zz=9", "shop.example/A/dp/x?zz=9"])(
    "is not %s",
    (page) => {
      expect(under([shape])(page, "shortest")).toBe(page);
    },
  );

  test.each([
    "session_id=a1",
    "invite=a1",
    "shareKey=a1",
    "giftCode=a1",
    "tracking_number=1Z999",
    "id=5",
    "lang=fa",
    "page=2",
    "aff_id=7",
    "Size=m",
    "amp;size=m",
    "size%3Dm",
    "zz=1;size=m",
  ])("keeps %s", (pair) => {
    const clean = under([shape], { switches: { affiliate: false } });
    expect(clean(`shop.example/A/dp/1?${pair}&zz=9`, "shortest")).toBe(`shop.example/dp/1?${pair}`);
  });

  test("keeps the names of affiliate rules and of rules that are turned off", () => {
    const rules = [shape, { params: ["tag"], kind: "affiliate" }, { name: "Off", params: ["off"] }];
    const clean = under(rules, { switches: { affiliate: false }, disabledRules: ["Off"] });
    expect(clean("shop.example/A/dp/1?tag=a&off=1&zz=9")).toBe("shop.example/A/dp/1?tag=a&off=1");
  });

  test.each([
    ["/a-b-c", true],
    ["/a--b-c-", true],
    ["/a-b", false],
    ["/-a-b", false],
    ["/a-b-c/d", false],
  ])("whether /*-*-* matches %s: %s", (path, matches) => {
    expect(compilePagePattern("/*-*-*").test(path)).toBe(matches);
  });

  test("leaves a signed link whole", () => {
    const page = "shop.example/A/dp/1?zz=9&sig=1";
    expect(under([shape, { keep: "all", when: ["sig"] }])(page, "shortest")).toBe(page);
  });

  test.each(["a/*", "/[a", "/[[a]]", "/**/a", "/*-*-*-*-*", "/a?b", "/é"])("has no pattern like %s", (pattern) => {
    expect(isPagePattern(pattern)).toBe(false);
  });
});

describe("an imported list", () => {
  const wrapper = { sites: ["a.example"], unwrap: { in: "param", names: ["to"] } };

  test.each([
    ["the affiliate switch", { params: ["x"], kind: "affiliate" }, { params: ["x"] }, "a.example/?x=1"],
    ["an opt-out page", { keep: "recipient", paths: ["/stop"] }, { params: ["x"] }, "a.example/stop?x=1"],
    ["a condition", { keep: { params: ["y"] }, when: ["x"] }, { params: ["x", "y"] }, "a.example/?x=1&y=2"],
    ["a signature", { keep: "all", when: ["sig"] }, wrapper, "a.example/?to=https://b.example/&sig=1"],
    [
      "an affiliate wrapper",
      { ...wrapper, kind: "affiliate" },
      { ...wrapper, sites: ["www.a.example"] },
      "www.a.example/?to=https://b.example/",
    ],
  ])("does not override %s", (_what, builtIn, listed, address) => {
    const settings = { lists: listOf(listed), switches: { affiliate: false } };
    expect(under([], settings)(address)).not.toBe(address);
    expect(under([builtIn], settings)(address)).toBe(address);
  });
});

test("the address bar loses recipient ids, except on an opt-out page", () => {
  const clean = under([
    { params: ["who"], kind: "recipient" },
    { keep: "recipient", paths: ["/stop"] },
  ]);
  expect(clean("a.example/?who=1", "navigate")).toBe("a.example/?who=1");
  expect(clean("a.example/?who=1", "addressBar")).toBe("a.example/");
  expect(clean("a.example/stop?who=1", "addressBar")).toBe("a.example/stop?who=1");
});

test("a mail wrapper is skipped on opening only with its switch, and is always among the hops", () => {
  const rules = [{ sites: ["mail.example"], unwrap: { in: "param", names: ["u"] }, kind: "mail" }];
  const address = "mail.example/?u=https://b.example/";
  expect(under(rules)(address, "navigate")).toBe(address);
  expect(under(rules, { switches: { mailWrappers: true } })(address, "navigate")).toBe("b.example/");
  expect(cleanerOfRules(rules, { switches: { wrappers: false } }).route(`https://${address}`).hops).toEqual([
    `https://${address}`,
    "https://b.example/",
  ]);
});

test.each([
  ["localhost:3000", true],
  ["intranet", true],
  ["app.local", true],
  ["10.1.2.3", true],
  ["172.31.0.1", true],
  ["192.168.1.1", true],
  ["[::1]", true],
  ["[fd00::1]", true],
  ["172.32.0.1", false],
  ["10.example", false],
  ["local.example", false],
])("whether the switch for local addresses spares %s: %s", (host, spared) => {
  const rules = [{ params: ["x"] }];
  expect(under(rules)(`${host}/?x=1`)).toBe(`${host}/`);
  expect(under(rules, { switches: { spareLocal: true } })(`${host}/?x=1`)).toBe(`${host}/${spared ? "?x=1" : ""}`);
});

test("a pause stops automatic cleaning, and not one that is asked for", () => {
  const cleaner = cleanerOfRules([{ params: ["x"] }], { pausedSites: ["a.example"] });
  expect(cleaner.cleanAutomatically("https://www.a.example/?x=1", "copy").changes).toEqual([]);
  expect(cleaner.clean("https://www.a.example/?x=1").url).toBe("https://www.a.example/");
});

test.each([
  ["https://s.example/ab1", { host: "s.example", hides: "target", refusal: null }],
  ["https://s.example/unsubscribe/ab1", { refusal: "optOut" }],
  ["https://s.example:8443/ab1", { refusal: "unlistedHost" }],
  ["https://links.shop.example/ls/click?u=1", { hides: "sharer", refusal: "unlistedHost" }],
  ["https://s.example/", null],
  ["https://other.example/ab1", null],
])("the short link %s", (url, expected) => {
  const found = cleanerOfRules([
    { sites: ["s.example"], hides: "target" },
    { paths: ["/ls/click"], hides: "sharer" },
  ]).shortLink(url);
  expect(found).toEqual(expected && expect.objectContaining(expected));
});
