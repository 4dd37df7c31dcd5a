import { describe, expect, test } from "vitest";
import { CATALOGUE } from "../../../../src/core/catalogue/index.ts";
import { cleanerOf, imported, outcomes } from "./support.ts";

describe("a rule removes where it says, and nowhere else", () => {
  test.each([
    ["$removeparam=x", ["a.test/?x=1"], ["a.test/?xy=1", "a.test/?X=1"]],
    ["||a.test^$removeparam=x", ["a.test/?x=1", "w.a.test/p?x=1"], ["ba.test/?x=1", "a.test.b.test/?x=1"]],
    ["||a.test/shop/*/item$removeparam=x,document", ["a.test/shop/1/items?x=1"], ["a.test/shop/1?x=1"]],
    ["||a.test/p^$removeparam=x", ["a.test/p?x=1", "a.test/p/q?x=1"], ["a.test/pq?x=1"]],
    ["||a.test/p?$removeparam=x", ["a.test/p?x=1"], ["a.test/p/?x=1"]],
    ["/topic.php?$removeparam=x", ["b.test/f/topic.php?x=1"], ["b.test/?x=1"]],
    [
      "*$removeparam=x,domain=a.test|~m.a.test|bücher.test",
      ["a.test/?x=1", "bücher.test/?x=1"],
      ["m.a.test/?x=1", "b.test/?x=1"],
    ],
    ["$denyallow=a.test,removeparam=x", ["b.test/?x=1"], ["a.test/?x=1"]],
    ["$removeparam=/^x_/", ["a.test/?x_1=1"], ["a.test/?ax_=1"]],
    ["$removeparam=/^(x|y[12])=/", ["a.test/?x=1", "a.test/?y2=1"], ["a.test/?xy=1", "a.test/?y3=1"]],
    ["$removeparam=%24x", ["a.test/?%24x=1"], ["a.test/?x=1"]],
    ["$removeparam=x\n@@||a.test^$removeparam=x", ["b.test/?x=1"], ["a.test/?x=1"]],
    ["$removeparam=x\n@@||a.test/pay/$removeparam", ["a.test/?x=1"], ["a.test/pay/1?x=1"]],
    ["$removeparam=/^x/\n@@||a.test^$removeparam=/^x/", ["b.test/?xy=1"], ["a.test/?xy=1"]],
    ["$removeparam=/^x{2,3}=/", ["a.test/?xx=1", "a.test/?xxx=1"], ["a.test/?x=1"]],
    ["||a.test^ $ doc , queryprune=x , __", ["a.test/?x=1"], ["b.test/?x=1"]],
    ["|https://a.test/$removeparam=x", ["a.test/?x=1"], ["w.a.test/?x=1"]],
    ["://w.a.test/p$removeparam=x,domain=a.test", ["w.a.test/p?x=1"], ["v.w.a.test/p?x=1", "a.test/p?x=1"]],
    ["x=news^$removeparam=x", ["a.test/?x=news"], ["a.test/?x=newsy", "a.test/?x=1"]],
    ["?x=n%3A$removeparam=x", ["a.test/?x=n%3A1", "a.test/?x=n:"], ["a.test/?x=n"]],
    ["$removeparam=/^x=(rss|feed)$/", ["a.test/?x=rss", "a.test/?x=feed"], ["a.test/?x=rss2", "a.test/?xx=rss"]],
    ["$removeparam=/^x=a.*z/", ["a.test/?x=az", "a.test/?x=a1z1"], ["a.test/?x=a", "a.test/?x=za"]],
    ["$removeparam=x\n@@||a.test/Pay/$removeparam", ["a.test/p?x=1"], ["a.test/pay/?x=1", "a.test/PAY/?x=1"]],
    ["$removeparam=x\n@@||A.test/pay$removeparam=x", ["a.test/p?x=1"], ["a.test/PayNow?x=1"]],
    ["$removeparam=x\n@@||a.test/Pay$removeparam,match-case", ["a.test/pay?x=1"], ["a.test/Pay?x=1"]],
    [
      "$removeparam=x,important\n$removeparam=y\n@@||a.test^$removeparam",
      ["a.test/?x=1", "b.test/?y=1"],
      ["a.test/?y=1"],
    ],
    [
      "||w.a.test^$removeparam=x,important\n$removeparam=x\n@@||a.test^$removeparam=x",
      ["w.a.test/?x=1"],
      ["a.test/?x=1"],
    ],
    ["$removeparam=x,important\n@@||a.test^$removeparam=x,important", ["b.test/?x=1"], ["a.test/?x=1"]],
  ])("%j", (text, cleaned, untouched) => {
    const list = imported(text);
    const clean = cleanerOf(list);
    expect(list.notes).toEqual([]);
    expect(cleaned.map(clean)).toEqual(cleaned.map((address) => address.split("?")[0]));
    expect(untouched.map(clean)).toEqual(untouched);
  });
});

test.each([
  ["||a.test^$removeparam", "allParameters"],
  ["||a.test^$removeparam=~id", "allParameters"],
  ["$removeparam=/^x=\\d{6,}/", "namePattern"],
  ["$removeparam=/^(a+)+b$/", "namePattern"],
  ["||a.test^$xhr,removeparam=x", "notPages"],
  ["||a.test^$third-party,removeparam=x", "option"],
  ["||a.test^$removeparam=x,domain=b.test", "option"],
  ["$removeparam=x,domain=~/a+/", "option"],
  ["!#if env_mobile\n$removeparam=x\n!#endif", "conditional"],
  ["||a.test/?y$removeparam=x", "queryCondition"],
  ["?a=*&b=*&c=*&d=$removeparam=x", "queryCondition"],
  ["$removeparam=x|y", "namePattern"],
  ["||a.test^$removeparam=", "syntax"],
  ["||a.test^$removeparam=x,method=post", "option"],
  ["!#include more.txt", "include"],
  ["|http://a.test/$removeparam=x", "urlPattern"],
  ["||*.a.test^$removeparam=x", "exactHost"],
  ["||a.test:8080^$removeparam=x", "urlPattern"],
])("%j is left out: %s", (text, reason) => {
  const list = imported(text);
  expect(outcomes(list)).toEqual([`skipped ${reason}`]);
  expect(list.rules).toEqual([]);
});

test("a rule can depend on other parameters", () => {
  const list = imported("||a.test/?y=$removeparam=x\n||b.test/*?y=1&*z=$removeparam=x");
  expect(list.notes).toEqual([]);
  const untouched = ["a.test/?x=1", "a.test/p?y=1&x=1", "b.test/?y=1&x=1", "b.test/?y=12&z=1&x=1"];
  expect(untouched.map(cleanerOf(list))).toEqual(untouched);
  expect(["a.test/?y=1&x=1", "b.test/p?y=1&x=1&z=2"].map(cleanerOf(list))).toEqual(["a.test/?y=1", "b.test/p?y=1&z=2"]);
});

test("a leading bar makes a prefix", () => {
  const addresses = ["a.test/?x_1=1", "a.test/?ax_1=1", "a.test/?|x_=1"];
  expect(addresses.map(cleanerOf(imported("$removeparam=|x_")))).toEqual([
    "a.test/",
    "a.test/?ax_1=1",
    "a.test/?|x_=1",
  ]);
});

test("an included file is reported beside the rules", () => {
  const list = imported("!#include first.txt\n$removeparam=x\n! include nothing");
  expect(list).toMatchObject({
    exact: 1,
    notes: [{ rule: "!#include first.txt", outcome: "skipped", reason: "include" }],
  });
});

test.each([
  ["||a.test^$doc,removeparam=x\n||a.test^$queryprune=x,badfilter,document", [], ["a"]],
  ["$removeparam=x\n*$removeparam=x,badfilter", [], ["a"]],
  ["$removeparam=x,domain=a.test|b.test\n$removeparam=x,domain=b.test|a.test,badfilter", [], ["a", "b"]],
  ["$removeparam=x,domain=a.test|b.test\n$removeparam=x,domain=a.test,badfilter", ["b"], ["a"]],
  ["$removeparam=x\n$removeparam=x,domain=a.test,badfilter", ["a", "b"], []],
  ["$removeparam=x,domain=a.test\n$removeparam=x,badfilter", ["a"], ["b"]],
  ["$removeparam=x\n@@||a.test^$removeparam=x\n@@||a.test^$removeparam=x,badfilter", ["a"], []],
  ["$removeparam=x\n$removeparam=y,badfilter", ["a"], []],
])("badfilter: %j", (text, cleaned, untouched) => {
  const clean = cleanerOf(imported(text));
  expect([...cleaned, ...untouched].filter((site) => !clean(`${site}.test/?x=1`).includes("?"))).toEqual(cleaned);
});

test("a narrowed rule is reported", () => {
  const list = imported("||amazon.*^$removeparam=x\n||nobrand.*^$removeparam=x\n$removeparam=/yy/");
  expect(outcomes(list)).toEqual(["adapted countryDomains", "adapted countryDomains", "adapted namePattern"]);
  const addresses = ["amazon.de/?x=1", "amazon.test/?x=1", "nobrand.com/?x=1&yy=1"];
  expect(addresses.map(cleanerOf(list))).toEqual(["amazon.de/", "amazon.test/?x=1", "nobrand.com/"]);
});

test("an exception with a query condition is widened", () => {
  const list = imported("$removeparam=x\n@@||a.test/*&sig=ok$removeparam");
  expect(outcomes(list)).toEqual(["adapted widerException"]);
  expect(["a.test/?x=1&sig=no", "a.test/?x=1"].map(cleanerOf(list))).toEqual(["a.test/?x=1&sig=no", "a.test/"]);
});

test.each([
  [String.raw`@@/^https?:\/\/code(hub)?\.[^/]*\/.+[?&]ref=/$removeparam`, "a.test/p/q?ref=1", "adapted widerException"],
  [String.raw`@@/^https?:\/\/pay\d+\.[^/]*\//$removeparam=ref`, "a.test/p/q?ref=1", "adapted widerException"],
  ["@@/(?!a)b/$removeparam", "a.test/p/q", "skipped vagueException"],
  ["@@/(a)\\1/$removeparam", "a.test/p/q", "skipped vagueException"],
  ["@@?debug$removeparam", "a.test/p/q", "skipped vagueException"],
  ["@@$removeparam,third-party", "a.test/p/q", "skipped vagueException"],
])("%s cannot be said exactly, and costs no unrelated removal", (exception, result, outcome) => {
  const list = imported(`$removeparam=x\n$removeparam=ref\n${exception}`);
  expect(cleanerOf(list, CATALOGUE)("a.test/p/q?x=1&ref=1&utm_source=1")).toBe(result);
  expect(outcomes(list)).toEqual([outcome]);
});

test("an exception with a look-around still spares its site", () => {
  const clean = cleanerOf(
    imported(String.raw`$removeparam=x
    @@/^https:\/\/bank\.test\/(?!news)/$removeparam`),
  );
  expect(["bank.test/pay?x=1", "a.test/?x=1"].map(clean)).toEqual(["bank.test/pay?x=1", "a.test/"]);
});

test.each([
  ["!#if !ext_ubol\n$removeparam=x\n$removeparam=y\n@@||a.test^$removeparam=x\n!#endif", "conditional"],
  ["@@||a.test^$removeparam=x", "onlyExceptions"],
  ["$removeparam=x\n@@$removeparam", "exception"],
  ["$removeparam=x\n@@||a.test^$removeparam", null],
])("why %j would remove nothing: %s", (text, reason) => {
  expect(imported(text).refusal).toBe(reason);
});

test("an exception for a scanner's site does not stop its unwrapping", () => {
  const clean = cleanerOf(imported("$removeparam=x\n@@||urldefense.com^$removeparam"), CATALOGUE);
  expect(clean("urldefense.com/v3/__https://a.test/__;!!id$")).toBe("a.test/");
  expect(clean("urldefense.com/?x=1")).toBe("urldefense.com/?x=1");
});

test("badfilter cancels its twin, and other kinds of rule are counted", () => {
  const list = imported("$removeparam=x\n$removeparam=x,badfilter\n||ads.test^\na.test##.ad");
  expect(outcomes(list).sort()).toEqual([
    ...Array(2).fill("skipped cancelled"),
    ...Array(2).fill("skipped notRemoveparam"),
  ]);
});

test("rules of one scope are merged, whatever the line ends", () => {
  const lines = [
    "! Title: Mine",
    "||a.test^$removeparam=x",
    "||a.test^$removeparam=y",
    "||b.test^$removeparam=/^[xy]=/",
  ];
  const list = imported(lines.join("\n"));
  expect(list.rules).toEqual([{ name: "Mine", about: "", sites: ["a.test", "b.test"], params: ["x", "y"] }]);
  expect(imported(`\ufeff${lines.join(" \r\n\r\n")}`)).toEqual(list);
});
