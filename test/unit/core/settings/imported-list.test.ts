import { expect, test } from "vitest";
import { readList } from "../../../../src/core/lists/index.ts";
import {
  applyEdit,
  cleanerFor,
  DEFAULT_SETTINGS,
  entriesOf,
  findSameList,
  namedList,
  readSettings,
} from "../../../../src/core/settings/index.ts";

const adding = (text) => ({ type: "addList", list: namedList("L", readList(text, "L").rules) });
const off = (id) => ({ type: "listRule", list: "L", id, on: false });
const opening = (...edits) => {
  const cleaner = cleanerFor(edits.reduce(applyEdit, DEFAULT_SETTINGS));
  return (url) => cleaner.clean(url, "navigate").url;
};
const LIST =
  "$removeparam=za,domain=a.test|b.test\n$removeparam=zb,domain=a.test|b.test\n$removeparam=/^zp_/\n$removeparam=zg\n$removeparam=zh";

test("a list comes apart into one entry for each name and site", () => {
  const ids = adding(LIST).list.rules.flatMap((rule) => [...entriesOf(rule)].map(({ id }) => id));
  expect(ids.sort()).toEqual([
    "remove za on a.test",
    "remove za on b.test",
    "remove zb on a.test",
    "remove zb on b.test",
    "remove zg on *",
    "remove zh on *",
    "remove zp_* on *",
  ]);
});

test("an entry that is turned off costs no other name and no other site", () => {
  const open = opening(adding(LIST), off("remove za on a.test"), off("remove zg on *"));
  expect(open("https://a.test/?za=1&zb=1&zg=1&zh=1&zp_1=1")).toBe("https://a.test/?za=1&zg=1");
  expect(open("https://b.test/?za=1&zb=1")).toBe("https://b.test/");
});

test("it stays off when an update merges the rules in another way", () => {
  const update = adding("||a.test^$removeparam=za\n||a.test^$removeparam=zn\n||c.test^$removeparam=za");
  const open = opening(adding(LIST), off("remove za on a.test"), update);
  expect(open("https://a.test/?za=1&zn=1")).toBe("https://a.test/?za=1");
  expect(open("https://c.test/?za=1")).toBe("https://c.test/");
});

test("a list's exception can be turned off too", () => {
  const list = adding("$removeparam=zg\n$removeparam=zh\n@@||a.test^$removeparam=zg\n@@||a.test^$removeparam=zh");
  expect(opening(list)("https://a.test/?zg=1&zh=1")).toBe("https://a.test/?zg=1&zh=1");
  expect(opening(list, off("keep zg on a.test"))("https://a.test/?zg=1&zh=1")).toBe("https://a.test/?zh=1");
});

const SIGN_IN =
  "https://login.test/authorize?client_id=1&response_type=code&redirect_uri=https%3A%2F%2Fapp.test%2Fcb&state=s";
const SIGNED = `https://files.test/a?X-Amz-Signature=${"ab12".repeat(16)}&X-Amz-Expires=60&to=https%3A%2F%2Fb.test%2F`;

test.each([SIGN_IN, SIGNED])("a list cannot weaken the built-in keep rule for %s", (url) => {
  const provider = (host, name) => ({
    urlPattern: `^https?:\\/\\/(?:[a-z0-9-]+\\.)*?${host}\\.test`,
    redirections: [`^https?:\\/\\/(?:[a-z0-9-]+\\.)*?${host}\\.test\\/.*?${name}=([^&]*)`],
  });
  const redirections = adding(
    JSON.stringify({ providers: { a: provider("login", "redirect_uri"), b: provider("files", "to") } }),
  );
  expect(redirections.list.rules.filter((rule) => rule.unwrap)).toHaveLength(2);
  expect(opening(redirections)(url)).toBe(url);
  expect(opening(adding("$removeparam=state,important\n$removeparam=X-Amz-Expires,important"))(url)).toBe(url);
});

test("a name and its twin behind a question mark share one switch, under either stored id", () => {
  const list = adding(JSON.stringify({ providers: { all: { urlPattern: ".*", rules: ["(?:%3F)?zs"] } } }));
  expect(list.list.rules.flatMap((rule) => [...entriesOf(rule)].map(({ id }) => id))).toEqual(["remove zs on *"]);
  const url = "https://a.test/?%3Fzs=1&zs=1";
  expect(opening(list)(url)).toBe("https://a.test/");
  expect(opening(list, off("remove zs on *"))(url)).toBe(url);
  const [migrated] = readSettings({ lists: [{ ...list.list, disabledRules: ["remove ?zs on *"] }] }).settings.lists;
  const stored = { ...list, list: migrated };
  expect(opening(stored)(url)).toBe(url);
  expect(opening(stored, { ...off("remove zs on *"), on: true })(url)).toBe("https://a.test/");
});

test("an import over a subscribed list keeps the subscription, and forgets its last download", () => {
  const subscription = { url: "https://lists.example/a.txt", etag: "1", length: 9000 };
  const subscribed = { type: "addList", list: { ...adding(LIST).list, subscription } };
  const { lists } = [subscribed, adding("$removeparam=zn")].reduce(applyEdit, DEFAULT_SETTINGS);
  expect(lists).toEqual([{ ...adding("$removeparam=zn").list, subscription: { url: subscription.url } }]);
});

test("a list is known again by its name or by nearly the same entries", () => {
  const rulesOf = (from, to) =>
    adding(Array.from({ length: to - from }, (_, index) => `$removeparam=z${from + index}`).join("\n")).list.rules;
  const lists = [{ name: "Renamed", rules: rulesOf(0, 40) }];
  expect(findSameList(lists, "Title", rulesOf(1, 42))).toBe(lists[0]);
  expect(findSameList(lists, "Renamed", rulesOf(50, 51))).toBe(lists[0]);
  expect(findSameList(lists, "Title", rulesOf(20, 60))).toBeUndefined();
});
