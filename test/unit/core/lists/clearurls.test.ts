import { expect, test } from "vitest";
import { CATALOGUE } from "../../../../src/core/catalogue/index.ts";
import type { ListImport } from "../../../../src/core/lists/index.ts";
import { cleanerOf, imported, outcomes } from "./support.ts";

const SITE = String.raw`^https?:\/\/(?:[a-z0-9-]+\.)*?a\.test`;

function listOf(...providers: object[]): ListImport {
  const entries = providers.map((provider, index) => [index, { urlPattern: SITE, ...provider }]);
  return imported(JSON.stringify({ providers: Object.fromEntries(entries) }));
}

test("finite name patterns are spelled out, and stay on their site", () => {
  const list = listOf({ rules: ["x_(?:a|b)s?", "p_.*"] });
  expect(list).toMatchObject({ exact: 2, notes: [] });
  const addresses = ["w.a.test/?x_as=1&x_c=1&p_1=1", "b.test/?x_a=1"];
  expect(addresses.map(cleanerOf(list))).toEqual(["w.a.test/?x_c=1", "b.test/?x_a=1"]);
});

test.each([
  [{ rules: ["x_[a-z]+"] }, "namePattern"],
  [{ rules: ["(x+x+)+y"] }, "namePattern"],
  [{ completeProvider: true }, "blocksRequests"],
  [{ rawRules: ["#top.*"] }, "rawRule"],
  [{ redirections: [`${SITE}/.*/(https?.*?)/`] }, "redirection"],
  [{ redirections: [`${SITE}/(go|out)\\?u=([^&]+)`] }, "redirection"],
  [{ rules: ["x"], urlPattern: "^https?://[a-z]+\\.a\\.test" }, "exactHost"],
  [{ rules: ["x"], urlPattern: `${SITE}/\\d+/` }, "urlPattern"],
  [{ rules: ["x"], urlPattern: `${SITE}/\\?y=\\w+z` }, "queryCondition"],
])("%j is left out: %s", (provider, reason) => {
  const list = listOf(provider);
  expect(outcomes(list)).toEqual([`skipped ${reason}`]);
  expect(list.rules).toEqual([]);
});

test("a provider can name one host, or ask for a parameter", () => {
  const list = listOf(
    { rules: ["x"], urlPattern: "^https?://a\\.test" },
    { rules: ["z"], urlPattern: `${SITE}/\\?y=1` },
  );
  expect(list.notes).toEqual([]);
  const addresses = ["a.test/?x=1", "w.a.test/?x=1", "a.test/?y=1&z=1", "a.test/?y=2&z=1"];
  expect(addresses.map(cleanerOf(list))).toEqual(["a.test/", "w.a.test/?x=1", "a.test/?y=1", "a.test/?y=2&z=1"]);
});

test("an exception holds in any letter case", () => {
  const clean = cleanerOf(listOf({ rules: ["x"], exceptions: [`${SITE}/Pay/`] }));
  const untouched = ["a.test/pay/?x=1", "a.test/PAY/?x=1"];
  expect(untouched.map(clean)).toEqual(untouched);
});

test("referral marketing waits for the affiliate switch", () => {
  expect(listOf({ referralMarketing: ["tag"] }).rules).toMatchObject([{ params: ["tag"], kind: "affiliate" }]);
});

test("a redirection becomes a wrapper on its own path", () => {
  const clean = cleanerOf(listOf({ redirections: [`${SITE}/go\\?.*?(?:u|to)=([^&]+)`] }));
  expect(clean("a.test/go?n=1&to=https%3A%2F%2Fb.test%2F")).toBe("b.test/");
  expect(clean("a.test/share?u=https%3A%2F%2Fb.test%2F")).toBe("a.test/share?u=https%3A%2F%2Fb.test%2F");
});

test.each([
  [SITE, `${SITE}/pay/`],
  [SITE, "^https?://[a-z]+\\.a\\.test/pay"],
  [SITE, "/pay/\\d+"],
  [SITE, "(?<=pay)"],
  [".*", "[?&]y="],
  [".*", `${SITE}/pay/`],
  [".*", "^https?://pay\\.[^/]*/.*\\?.*x="],
])("on %s, the exception %s holds for its provider alone", (urlPattern, exception) => {
  const list = listOf({ urlPattern, rules: ["x", "utm_source"], exceptions: [exception] }, { rules: ["y"] });
  expect(cleanerOf(list, CATALOGUE)("pay.a.test/pay/1?x=1&y=1&utm_source=1")).toBe("pay.a.test/pay/1?x=1");
});

test("an exception for a path leaves the rest of the site cleaned", () => {
  expect(cleanerOf(listOf({ rules: ["x"], exceptions: [`${SITE}/pay/`] }))("a.test/p?x=1")).toBe("a.test/p");
});

test("a provider for the excepted path still works there", () => {
  const search = `${SITE}/s\\?`;
  const list = listOf({ rules: ["x", "q"], exceptions: [search] }, { urlPattern: search, rules: ["x"] });
  expect(cleanerOf(list)("a.test/s?x=1&q=1")).toBe("a.test/s?q=1");
});

test("a redirection that an exception may cover is withdrawn", () => {
  const list = listOf({ redirections: [`${SITE}/.*?u=([^&]+)`], exceptions: [`${SITE}/login`] });
  expect(outcomes(list)).toContain("skipped exception");
  expect(list.rules).toEqual([]);
});

test("an exception that cannot be read withdraws the rules for one site, and none for every site", () => {
  const exceptions = ["(a)\\1"];
  const list = listOf({ rules: ["x"], exceptions }, { urlPattern: ".*", rules: ["y"], exceptions });
  expect(cleanerOf(list)("a.test/?x=1&y=1")).toBe("a.test/?x=1");
  expect(outcomes(list)).toContain("skipped vagueException");
});
