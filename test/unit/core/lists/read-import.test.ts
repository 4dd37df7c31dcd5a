import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readImport } from "../../../../src/core/lists/index.ts";
import { DEFAULT_SETTINGS, KNOWN_LISTS, writeSettingsFile } from "../../../../src/core/settings/index.ts";

const fixture = (name) => readFileSync(`test/fixtures/backups/${name}`, "utf8");
const read = (data) => readImport(typeof data === "string" ? data : JSON.stringify(data), "file");
const settings = { ...DEFAULT_SETTINGS, pausedSites: ["a.test"] };
const file = writeSettingsFile(settings);

test("ClearURLs' backup gives its switches, exempted sites, rules and their address", () => {
  expect(read(fixture("ClearURLs.conf")).backup).toMatchObject({
    from: "ClearURLs",
    switches: { affiliate: true, spareLocal: true, addressBar: true, pings: true, badge: true },
    exemptions: { sites: ["bank.example"] },
    list: { rules: [{ params: ["zq"] }, { params: ["zpartner"], kind: "affiliate" }] },
    subscriptions: [KNOWN_LISTS.clearUrls],
  });
});

test("allowed referral marketing keeps affiliate tags, and a switch that is not in the backup is left alone", () => {
  const { backup } = read({ ClearURLsData: "[]", referralMarketing: true });
  expect(backup.switches).toEqual({ affiliate: false });
  expect(backup.list).toBeNull();
});

test("uBlock Origin's backup gives its own filters, trusted sites and lists", () => {
  expect(read(fixture("my-ublock-backup.txt")).backup).toMatchObject({
    from: "uBlock Origin",
    exemptions: {
      sites: ["bank.example", "work.example"],
      pages: [{ sites: ["news.example"], paths: ["/live/*"], keep: "all" }],
      unusable: ["https://video.example/watch?v=1", "/^https://x\\d+\\.example/"],
    },
    list: { rules: [{ sites: ["shop.example"], params: ["zq"] }, { sites: ["files.example"] }, { paths: ["*any*"] }] },
    keeps: [{ name: "utm_source (files.example)", sites: ["files.example"], keep: { params: ["utm_source"] } }],
    subscriptions: [KNOWN_LISTS.adGuard, { url: "https://lists.example/removeparam.txt" }],
  });
});

test.each([
  { version: "1.10.0", userFilters: "", netWhitelist: "about-scheme\r\na.test\nbehind-the-scene" },
  { version: "2025.1", filteringModes: { none: ["a.test"], optimal: ["all-urls"] } },
])("an old backup and uBlock Origin Lite's are read too (%#)", (data) => {
  expect(read(data).backup.exemptions).toEqual({ sites: ["a.test"], pages: [], unusable: [] });
});

test.each([
  file,
  `\ufeff\r\n${file.replaceAll("\n", "\r\n\r\n")}`,
  { pausedSites: ["A.test"] },
  '```json\n// Mine\n{ "pausedSites": ["a.test",], /* more later */ }\n```',
])("settings are read back, however they were saved (%#)", (text) => {
  expect(read(text)).toEqual({ kind: "settings", salvage: { settings, unread: [], newerVersion: null } });
});

test.each(["$removeparam=x", { providers: { a: { urlPattern: ".*", rules: ["x"] } } }])(
  "a list is a list (%#)",
  (text) => {
    expect(read(text)).toMatchObject({ kind: "list", list: { rules: [{ params: ["x"] }] } });
  },
);

test.each([
  [{ cause: "empty" }, ""],
  [{ cause: "brokenJson" }, file.slice(0, 80)],
  [{ cause: "brokenJson" }, fixture("ClearURLs.conf").slice(0, 200)],
  [{ cause: "notAList" }, "hello"],
  [{ cause: "notAList" }, {}],
  [{ cause: "notAList" }, { name: "a package", version: 3 }],
  [{ cause: "notAList" }, { lists: [] }],
  [{ cause: "notAList" }, { name: "A board", lists: [{ name: "To do" }] }],
  [{ cause: "notAList" }, { version: 1, lists: [{ name: "Groceries", items: ["milk"] }] }],
  [{ cause: "notAList" }, { disabledRules: ["no-tabs"], extends: "base" }],
  [{ cause: "badBackupField", field: "userFilters" }, { userFilters: 7 }],
])("names the cause: %j", (fault, text) => {
  expect(read(text)).toMatchObject({ kind: "fault", fault });
});
