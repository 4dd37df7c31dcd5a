import { describe, expect, test } from "vitest";
import {
  applyEdit,
  DEFAULT_SETTINGS,
  intoLayers,
  readPolicy,
  salvageSettings,
  settingsInForce,
} from "../../../../src/core/settings/index.ts";
import stored from "../../../fixtures/settings-v1.json";

const URL = "https://lists.example/a.txt";
const settingsFrom = (data) => salvageSettings(data).settings;
const rule = (name) => ({ name, about: "", params: [name] });
const pause = (value, present = true) => ({ type: "member", of: "pausedSites", value, present });

/** A browser's layers, as `background/settings/store.ts` drives them. */
function browser(managed, own = {}) {
  let layers = { own: settingsFrom(own), policy: readPolicy(managed), policyState: { declined: [], lists: [] } };
  const self = {
    own: () => layers.own,
    settings: () => settingsInForce(layers),
    edit(...edits) {
      layers = intoLayers(edits.reduce(applyEdit, self.settings()), layers);
      return self;
    },
    gets(next) {
      layers = { ...layers, policy: readPolicy(next) };
      return self;
    },
  };
  return self;
}

test("a changed policy reaches all that the user has left alone", () => {
  const user = browser({
    settings: { pausedSites: ["a.example", "b.example"], switches: { pings: false, pastes: true } },
  });
  user.edit(pause("own.example"), pause("a.example", false), { type: "switch", name: "pings", on: true });
  expect(user.own()).toEqual(settingsFrom({ pausedSites: ["own.example"] }));
  user.gets({ settings: { pausedSites: ["a.example", "c.example"], switches: { pings: false, affiliate: true } } });
  expect(user.settings()).toEqual(
    settingsFrom({ pausedSites: ["c.example", "own.example"], switches: { affiliate: true } }),
  );
});

test("a policy's defaults reach a user whose stored settings spell out every switch", () => {
  const user = browser({ settings: { switches: { pastes: true } } }, DEFAULT_SETTINGS);
  expect(user.settings().switches.pastes).toBe(true);
});

test.each(["replaceAll", "merge"])("a lock holds against %s, and its end brings the user's own values back", (type) => {
  const managed = { settings: { pausedSites: ["a.example"] }, locked: ["pausedSites", "switches"] };
  const user = browser(managed, { pausedSites: ["own.example"], switches: { pings: false } });
  const file = { pausedSites: ["file.example"], switches: { badge: false }, ownRules: [rule("x")] };
  user.edit({ type, settings: settingsFrom(file) });
  expect(user.settings()).toEqual(settingsFrom({ pausedSites: ["a.example"], ownRules: [rule("x")] }));
  expect(user.gets({}).settings()).toMatchObject({
    pausedSites: ["own.example"],
    switches: { pings: false, badge: true },
  });
});

test.each([[[]], [["lists"]]])(
  "a policy's subscription keeps its download, and goes with the policy (locked: %j)",
  (locked) => {
    const user = browser({ settings: { lists: [{ name: "A", subscription: { url: URL } }] }, locked });
    const list = { name: "A", rules: [rule("x")], subscription: { url: URL, etag: "1" } };
    user.edit({ type: "addList", list }).edit(pause("a.example"));
    expect([user.settings().lists, user.own().lists]).toEqual([[list], []]);
    expect(user.gets({ skipWelcome: true }).settings().lists).toEqual([]);
  },
);

test("a list that is written out in the policy follows it", () => {
  const user = browser({ settings: { lists: [{ name: "A", rules: [rule("x")] }] } });
  user.edit({ type: "listRule", list: "A", id: "remove x on *", on: false });
  user.gets({ settings: { lists: [{ name: "A", rules: [rule("x"), rule("y")] }] } });
  expect(user.settings().lists).toMatchObject([{ rules: [rule("x"), rule("y")] }]);
});

test("a bad part costs only itself, and is named", () => {
  const { unread, ...policy } = readPolicy({
    settings: {
      pausedSites: ["a.example", "no site"],
      switches: { pings: "no", badge: false },
      ownRules: [{ site: "x" }],
    },
    locked: ["pausedSites", "pausedSite", 4, "switches.badge"],
    skipWelcome: "yes",
    lockd: [],
  });
  expect(policy).toEqual({
    settings: settingsFrom({ pausedSites: ["a.example"], switches: { badge: false } }),
    locked: ["pausedSites", "switches.badge"],
    skipWelcome: false,
  });
  expect(unread.map(({ path }) => path.join("."))).toEqual(
    "settings.pausedSites.1 settings.switches.pings settings.ownRules.0 locked locked skipWelcome lockd".split(" "),
  );
});

test("the settings can come as a file's text", () => {
  expect(readPolicy({ settingsText: '\ufeff{ "pausedSites": ["a.example"], } // ours' }).settings.pausedSites).toEqual([
    "a.example",
  ]);
  expect(readPolicy({ settingsText: "{ cut", locked: "lists" })).toMatchObject({
    locked: ["lists"],
    unread: [{ value: "{ cut" }],
  });
});

describe("a merge", () => {
  const merge = (own, other) => applyEdit(settingsFrom(own), { type: "merge", settings: settingsFrom(other) });
  const released = { ...stored.settings, lists: stored.lists };

  test("with the defaults or with itself gives the same settings", () => {
    const settings = settingsFrom(released);
    for (const pair of [
      [{}, released],
      [released, {}],
      [released, released],
    ])
      expect(merge(...pair)).toEqual(settings);
  });

  test("keeps two lists of one name, and a second merge adds nothing", () => {
    const [own, file] = ["x", "y"].map((name) => ({
      lists: [{ name: "A", rules: [rule(name)], disabledRules: [name] }],
    }));
    const merged = merge(own, file);
    expect(merged.lists).toMatchObject([
      { name: "A", rules: [{ params: ["x"] }], disabledRules: ["x"] },
      { name: "A (2)", rules: [{ params: ["y"] }], disabledRules: ["y"] },
    ]);
    expect(merge(merged, file)).toEqual(merged);
  });
});
