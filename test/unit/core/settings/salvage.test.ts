import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMER_NAMES } from "../../../../src/core/catalogue/index.ts";
import {
  applyEdit,
  DEFAULT_SETTINGS,
  readSettings,
  salvageSettings,
  withUnreadParts,
} from "../../../../src/core/settings/index.ts";
import released from "../../../fixtures/settings-v1.json" with { type: "json" };

const RELEASED = { ...released.settings, lists: released.lists };
const good = { name: "good", about: "", params: ["good"] };
const future = { name: "future", about: "", params: ["x"], onlyOnTuesdays: true };
const MIXED = {
  version: 1,
  theme: "dark",
  switches: { pings: false, telepathy: true },
  pausedSites: ["a.test", 7, "B.Test"],
  ownRules: [future, good],
  lists: [
    { name: "First", rules: [] },
    { name: "Second", colour: "red", rules: [good, "junk"], subscription: { url: "https://a.test/l", every: 3 } },
  ],
};
const paths = ({ unread }) => unread.map(({ path }) => path.join("."));

test("the released format opens whole, and the new switches take their defaults", () => {
  expect(salvageSettings(RELEASED)).toEqual({
    settings: { ...RELEASED, switches: { ...DEFAULT_SETTINGS.switches, ...RELEASED.switches } },
    unread: [],
    newerVersion: null,
  });
});

test("a bad or unknown part costs only itself, and is reported", () => {
  const salvage = salvageSettings(MIXED);
  expect(salvage.settings).toEqual({
    ...DEFAULT_SETTINGS,
    switches: { ...DEFAULT_SETTINGS.switches, pings: false },
    pausedSites: ["a.test", "b.test"],
    ownRules: [good],
    lists: [MIXED.lists[0], { name: "Second", rules: [good], subscription: { url: "https://a.test/l" } }],
  });
  expect(paths(salvage)).toEqual([
    "theme",
    "switches.telepathy",
    "pausedSites.1",
    "ownRules.0",
    "lists.1.colour",
    "lists.1.rules.1",
    "lists.1.subscription.every",
  ]);
});

test("what a newer format shares with ours is read", () => {
  expect(salvageSettings({ version: 3, pausedSites: ["a.test"], ownRules: { by: "id" } })).toMatchObject({
    settings: { version: 1, pausedSites: ["a.test"], ownRules: [] },
    newerVersion: 3,
  });
});

test("an edit puts each unread part back, in a list that has moved too", () => {
  const { settings, unread } = salvageSettings(MIXED);
  const edited = applyEdit(settings, { type: "removeList", name: "First" });
  expect(withUnreadParts(edited, MIXED, unread)).toMatchObject({
    isWhole: true,
    data: {
      theme: "dark",
      switches: { telepathy: true },
      pausedSites: ["a.test", "b.test", 7],
      ownRules: [good, future],
      lists: [MIXED.lists[1]],
    },
  });
});

test.each([
  [
    { version: 1, ownRules: "precious" },
    { type: "switch", name: "badge", on: false },
  ],
  [MIXED, { type: "removeList", name: "Second" }],
])("an unread part that has no place left is pointed out (%#)", (data, edit) => {
  const { settings, unread } = salvageSettings(data);
  expect(withUnreadParts(applyEdit(settings, edit), data, unread).isWhole).toBe(false);
});

test("whatever replaces one part, the result is valid, and the strict reader agrees on what is whole", () => {
  const places = (value, path = []) =>
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => [[...path, key], ...places(value[key], [...path, key])])
      : [];
  fc.assert(
    fc.property(fc.constantFrom(...places(RELEASED)), fc.jsonValue({ maxDepth: 2 }), (path, junk) => {
      const data = structuredClone(RELEASED);
      path.slice(0, -1).reduce((parent, key) => parent[key], data)[path.at(-1)] = junk;
      const { settings, unread } = salvageSettings(data);
      expect(readSettings(settings)).toEqual({ ok: true, settings });
      if (path[0] !== "pausedSites") expect(settings.pausedSites).toEqual(RELEASED.pausedSites);
      if (unread.length > 0) expect(readSettings(data).ok).toBe(false);
      expect(salvageSettings(withUnreadParts(settings, data, unread).data).settings).toEqual(settings);
    }),
    { seed: 10, numRuns: 500 },
  );
});

test("both readers migrate former rule names and a list's entries, and a second time changes nothing", () => {
  const stored = {
    disabledRules: ["Bing search tags", "Meta click id", "Of a later version"],
    lists: [{ name: "List", rules: [], disabledRules: ["remove ?spm on *", "remove spm on *", "remove ? on *"] }],
  };
  const { settings } = salvageSettings(stored);
  expect(settings.disabledRules).toEqual([
    ...FORMER_NAMES.get("Bing search tags"),
    "Meta click id",
    "Of a later version",
  ]);
  expect(settings.lists[0].disabledRules).toEqual(["remove spm on *", "remove ? on *"]);
  expect([stored, settings].map((data) => readSettings(data).settings)).toEqual([settings, settings]);
});
