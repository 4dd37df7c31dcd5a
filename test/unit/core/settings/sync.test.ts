import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyEdit, DEFAULT_SETTINGS, readSettings, receive, send } from "../../../../src/core/settings/index.ts";
import { idOf, itemsOf } from "../../../../src/core/settings/items.ts";

const URL = "https://lists.example/a.txt";
const rule = (name) => ({ name, about: "", params: [name] });
const ownRule = (name, present = true) => ({ type: "ownRule", rule: rule(name), present });
const pause = (value, present = true) => ({ type: "member", of: "pausedSites", value, present });
const subscribe = {
  type: "addList",
  list: { name: "A", rules: [rule("secret")], subscription: { url: URL, etag: "1" } },
};

/** A machine and its browser's copy of the store, as `background/settings/sync.ts` drives them. */
function machine(clock = 1000) {
  const self = {
    settings: DEFAULT_SETTINGS,
    ledger: {},
    store: {},
    outbox: [],
    unsynced: [],
    clock,
    sync(hasJustStarted = false) {
      Object.assign(self, receive(self, self.store, self.clock, hasJustStarted));
      const { writes, unsynced } = send(self.ledger, self.store);
      Object.assign(self, { unsynced, store: { ...self.store, ...writes } });
      self.outbox.push(...Object.entries(writes));
      return self;
    },
    edit(...edits) {
      self.settings = edits.reduce(applyEdit, self.settings);
      return self.sync();
    },
    /** The browser replaces a key's whole value, whatever it held. */
    hear(...entries) {
      self.store = { ...self.store, ...JSON.parse(JSON.stringify(Object.fromEntries(entries))) };
      return self.sync();
    },
  };
  return self;
}

function settle(...machines) {
  for (let round = 0; machines.some(({ outbox }) => outbox.length > 0); round++) {
    expect(round, "the machines come to rest").toBeLessThan(10);
    for (const from of machines) {
      const sent = from.outbox.splice(0);
      for (const to of machines) if (to !== from) to.hear(...sent);
    }
  }
}

const names = ({ settings }) => settings.ownRules.map(({ name }) => name).sort();

test("an item's id stays what other machines have stored", () => {
  expect(idOf({ field: "pausedSites", value: "a.example" })).toBe("2dpssezovdmlt");
});

test("turning it on merges, and a new machine's defaults change nothing", () => {
  const a = machine().edit(ownRule("a"), { type: "switch", name: "pings", on: false });
  const b = machine(2000).edit(ownRule("b"), pause("b.example"));
  settle(a, b);
  for (const each of [a, b]) {
    expect(names(each)).toEqual(["a", "b"]);
    expect(each.settings).toMatchObject({ pausedSites: ["b.example"], switches: { pings: false } });
  }
});

test("what a machine lost while the sync was off comes back, and what the others deleted goes", () => {
  const [a, b] = [machine().edit(ownRule("x"), ownRule("y")), machine()];
  settle(a, b);
  b.settings = applyEdit(b.settings, ownRule("x", false));
  b.store = a.edit(ownRule("y", false)).store;
  settle(a, b.sync(true));
  expect([names(a), names(b)]).toEqual([["x"], ["x"]]);
});

test("a deletion wins over the old copy of a machine whose clock is a year ahead, and leaves no name behind", () => {
  const [a, b] = [machine(), machine(40_000_000).edit(pause("bank.example"))];
  const old = Object.entries(b.store);
  settle(a, b);
  a.edit(pause("bank.example", false)).hear(...old);
  settle(a, b);
  expect([a.settings.pausedSites, b.settings.pausedSites]).toEqual([[], []]);
  expect(JSON.stringify([a.store, b.store, a.ledger, b.ledger])).not.toContain("bank");
});

test("a list travels as its address and its turned-off rules, also if these come first", () => {
  const imported = { type: "addList", list: { name: "Local", rules: [rule("secret")] } };
  const a = machine().edit(subscribe, imported);
  const list = a.outbox.splice(0);
  a.edit({ type: "listRule", list: "A", id: "remove x on *", on: false }, { type: "switch", name: "sync", on: true });
  expect(JSON.stringify(a.store)).not.toMatch(/secret|Local|etag|sync/);
  const b = machine().hear(...a.outbox.splice(0));
  settle(a, b.sync().hear(...list));
  expect(b.settings.lists).toEqual([
    { name: "A", rules: [], subscription: { url: URL }, disabledRules: ["remove x on *"] },
  ]);
  expect(a.settings.lists[0]).toMatchObject({ rules: [rule("secret")], disabledRules: ["remove x on *"] });
});

test("a newer version's entries, and anything else in the store, survive this version's edits", () => {
  const newer = [
    { field: "switches.later", value: true },
    { field: "themes", value: "dark" },
    { field: "ownRules", value: { ...rule("n"), onlyOnSundays: true } },
    { field: "lists", value: { name: "N", subscription: { url: URL, hours: 6 } } },
  ].map((item) => [idOf(item), [5, item]]);
  const junk = { a: null, b: [1, null], c: [1, { field: "lists" }], d: [1, { field: "pausedSites", value: 3 }] };
  const foreign = { ...Object.fromEntries(newer), ...junk };
  const a = machine().hear(...Array.from({ length: 400 }, (_, index) => [`b${index}`, index < 40 ? foreign : {}]), [
    "x",
    7,
  ]);
  a.edit(...Array.from({ length: 50 }, (_, index) => ownRule(`r${index}`)));
  a.edit({ type: "replaceAll", settings: DEFAULT_SETTINGS });
  expect(a.settings).toEqual(DEFAULT_SETTINGS);
  for (let index = 0; index < 40; index++) expect(a.store[`b${index}`]).toMatchObject(foreign);
  expect(a.store.x).toBe(7);
});

describe("over the quota", () => {
  const bytes = (store) => Object.entries(store).map(([key, value]) => Buffer.byteLength(key + JSON.stringify(value)));

  test("what fits is synced, the rest is named and stays, and it follows when there is room", () => {
    const rules = Array.from({ length: 1500 }, (_, index) => rule(`规则${index}`));
    const a = machine();
    a.edit({ type: "replaceAll", settings: { ...DEFAULT_SETTINGS, ownRules: rules, pausedSites: ["a.example"] } });
    const b = machine();
    settle(a, b);
    expect(bytes(a.store).reduce((sum, each) => sum + each)).toBeLessThan(102_400);
    expect(bytes(a.store).length).toBeLessThanOrEqual(512);
    expect(b.settings.pausedSites).toEqual(["a.example"]);
    expect(a.settings.ownRules).toEqual(rules);
    expect([...names(b), ...a.unsynced.map(({ value }) => value.name)].sort()).toEqual(names(a));

    const late = a.unsynced.slice(0, 10).map(({ value }) => value);
    settle(a.edit({ type: "replaceAll", settings: { ...DEFAULT_SETTINGS, ownRules: late } }), b);
    expect([a.unsynced, names(b)]).toEqual([[], names(a)]);
  });

  test("one rule that is too long costs only itself", () => {
    const long = { name: "long", about: "", params: Array.from({ length: 2 }, () => "<".repeat(900)) };
    const a = machine().edit({ type: "ownRule", rule: long, present: true }, ownRule("short"));
    expect(a.unsynced).toEqual([{ field: "ownRules", value: long }]);
    expect(names(machine().hear(...a.outbox))).toEqual(["short"]);
  });
});

test("two stores that hear of each other late, twice and out of order end alike, and lose nothing", () => {
  // These rules all fall into one bucket, so each write replaces the other machine's.
  const bucketOf = (name) => Object.keys(machine().edit(ownRule(name)).store)[0];
  const crowded = Array.from({ length: 3000 }, (_, index) => `r${index}`)
    .filter((name) => bucketOf(name) === bucketOf("r0"))
    .slice(0, 4);
  expect(crowded).toHaveLength(4);
  const step = fc.record({
    side: fc.nat(1),
    act: fc.constantFrom("add", "add", "delete", "switch", "list", "listRule", "hear", "hear", "hearAgain"),
    pick: fc.nat(1000),
  });
  const run = (steps, skew) => {
    const machines = [machine(), machine(1000 + skew)];
    const [pool, heard] = [
      [...crowded, "a", "b", "c"],
      [[], []],
    ];
    const expected = new Set();
    for (const { side, act, pick } of steps) {
      const [self, other] = [machines[side], machines[1 - side]];
      for (const each of machines) each.clock += pick % 2;
      const known = names(self)[pick % names(self).length];
      if (act === "add" && pool.length > 0) {
        expected.add(pool[0]);
        self.edit(ownRule(pool.shift()));
      } else if (act === "delete" && known) {
        expected.delete(known);
        self.edit(ownRule(known, false));
      } else if (act === "switch") self.edit({ type: "switch", name: "pings", on: !self.settings.switches.pings });
      else if (act === "list") self.edit(self.settings.lists[0] ? { type: "removeList", name: "A" } : subscribe);
      else if (act === "listRule")
        self.edit({ type: "listRule", list: "A", id: `remove ${pick % 2} on *`, on: pick < 300 });
      else if (act === "hear" && other.outbox.length > 0) {
        heard[side].push(...other.outbox.splice(pick % other.outbox.length, 1));
        self.hear(heard[side].at(-1));
      } else if (heard[side].length > 0) self.hear(heard[side][pick % heard[side].length]);
    }
    settle(...machines);
    const [first, second] = machines.map(({ settings }) => [...itemsOf(settings).keys()].sort());
    expect(first).toEqual(second);
    expect(names(machines[0])).toEqual([...expected].sort());
    expect(readSettings(machines[0].settings).ok).toBe(true);
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 40, size: "max" }), fc.constantFrom(0, -500, 90_000), run), {
    seed: 23,
    numRuns: 300,
  });
});
