import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { BROWSERS, distOf } from "../../scripts/lib/build.mjs";
import { FIREFOX_ID } from "../../scripts/lib/launch.mjs";
import { findProgram } from "../../scripts/lib/programs.mjs";
import { CATALOGUE } from "../../src/core/catalogue/index.ts";
import { DEFAULT_SETTINGS } from "../../src/core/settings/index.ts";
import released from "../fixtures/settings-v1.json";
import { newProfile, startForTest, until } from "../support/index.ts";
import { addRule, pauseSite, switched } from "../support/pages.ts";
import { drive, openOptions } from "./options-support.ts";

// Each browser reads a real policy file from a folder of the test's own. The machine's policies are not touched.

const LIST = "https://lists.example/list.txt";
const DOCS = readFileSync("docs/policy.md", "utf8");
/** The manual's example for each browser, with another policy in it. */
const [FOR_CHROMIUM, FOR_FIREFOX] = [...DOCS.matchAll(/```json\n(.*?)```/gs)].slice(1).map(([, json]) => json);

function write(path, content, mode?) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content), { mode });
}

/** Chromium makes an unpacked extension's id from its path. */
const CHROMIUM_ID = [
  ...createHash("sha256")
    .update(realpathSync(distOf("chromium")))
    .digest("hex")
    .slice(0, 32),
]
  .map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 16)))
  .join("");

const UNSHARE = ["--mount", ...(process.getuid() === 0 ? [] : ["--map-root-user"])];
const canMount = spawnSync("unshare", [...UNSHARE, "mount", "--bind", ".", "/etc/chromium"]).status === 0;

const ADMINISTRATOR = {
  chromium: {
    /** Chromium's folder is fixed, so it runs in a mount namespace in which that folder is ours. */
    options(folder) {
      const inside = `mount --bind ${folder} /etc/chromium && exec ${findProgram("chromium")} "$@"`;
      write(join(folder, "start"), `#!/bin/sh\nexec unshare ${UNSHARE.join(" ")} sh -c '${inside}' - "$@"\n`, 0o755);
      return { executablePath: join(folder, "start"), args: ["--no-sandbox"] };
    },
    set(folder, policy) {
      const file = JSON.parse(FOR_CHROMIUM.replaceAll("EXTENSION_ID", CHROMIUM_ID));
      Object.assign(file["3rdparty"].extensions[CHROMIUM_ID], policy);
      write(join(folder, "policies/managed/plainlink.json"), file);
    },
    /** It watches the folder. */
    reload: (session) => session,
  },
  firefox: {
    options: (folder) => ({ profile: join(folder, "profile"), env: { HOME: folder } }),
    set(folder, policy) {
      const data = { ...JSON.parse(FOR_FIREFOX).policies["3rdparty"].Extensions[FIREFOX_ID], ...policy };
      write(join(folder, `.mozilla/managed-storage/${FIREFOX_ID}.json`), {
        name: FIREFOX_ID,
        description: "",
        type: "storage",
        data,
      });
    },
    async reload(session, start) {
      await session.close();
      return start();
    },
  },
};

const addressesOf = ({ control }) =>
  control.evaluate(async () => (await chrome.runtime.getContexts({})).map(({ documentUrl }) => documentUrl).join());

describe.each(BROWSERS)("an administrator's policy in %s", (name) => {
  const { options, set, reload } = ADMINISTRATOR[name];

  test("gives the defaults, locks some of them, and can change", async ({ skip }) => {
    skip(name === "chromium" && !canMount, "This needs Debian's Chromium, and the right to make a mount namespace.");
    const folder = newProfile();
    const ownRules = [
      { name: "Ours", params: ["ours"] },
      { name: "Intranet", sites: ["intranet.example"], keep: { params: ["utm_source"] } },
      { name: "Misspelt", site: ["a.example"], params: ["id"] },
    ];
    const lists = [{ name: "Company", subscription: { url: LIST } }];
    const switches = { mailWrappers: true, pastes: true };
    set(folder, {
      settings: { pausedSites: ["bank.example", "not a site"], switches, ownRules, lists },
      locked: ["pausedSites", "switches.mailWrappers", "lists", "nonsense"],
    });
    const start = () => startForTest(name, options(folder));
    let session = await start();
    // Chromium hands a new extension its policy only once it has nothing else to do.
    await until(() => session.control.evaluate(async () => (await chrome.storage.managed.get()).locked));
    let page = await session.open();
    const sent = (url) => expect.poll(() => session.visit(page, url));
    await sent("https://a.example/?id=1&ours=1").toEqual(["https://a.example/?id=1"]);
    for (const url of ["https://bank.example/?gclid=1", "https://intranet.example/?utm_source=1"])
      await sent(url).toEqual([url]);
    session.server.route(LIST, "$removeparam=listed");
    expect(await session.ask("subscribe", LIST)).toBeNull();
    await sent("https://b.example/?listed=1").toEqual(["https://b.example/"]);
    await expect.poll(() => addressesOf(session)).not.toContain("welcome");

    const settings = await openOptions(session, "settings");
    await settings.shows("settings.pausedSites.1");
    await settings.shows("Misspelt");
    await settings.shows("nonsense");
    await settings.shows("stay as they are. Set by your administrator bank.example Pause everywhere");
    const isDisabled = (field) => settings.page.$eval(`[name=${field}]`, ({ disabled }) => disabled);
    expect([await isDisabled("mailWrappers"), await isDisabled("pastes")]).toEqual([true, false]);
    const popup = drive(await session.extensionPage(`src/popup/index.html?tab=${await session.tabIdOf(page)}`), "main");
    await popup.shows("Cleaning is on Set by your administrator");

    for (const edit of [
      pauseSite("a.example"),
      switched("mailWrappers", false),
      { type: "removeList", name: "Company" },
    ])
      expect(await session.ask("editSettings", [edit])).toEqual({ ok: false, cause: "locked" });
    expect(await session.ask("subscribe", "https://lists.example/other.txt")).toEqual({ cause: "locked" });
    const transfer = await openOptions(session, "transfer");
    await transfer.choose(
      "settingsFile",
      "a.json",
      JSON.stringify({ pausedSites: ["a.example"], ownRules: [{ params: ["mine"] }] }),
    );
    await transfer.shows("locked stay as they are");
    await transfer.press("Merge with my settings");
    await transfer.shows("The settings are imported");
    await sent("https://a.example/?mine=1").toEqual(["https://a.example/"]);
    await session.edit({ ...addRule(ownRules[0]), present: false });

    // As a text, a file can say what Chromium's schema cannot, and a value of the wrong type costs only itself.
    const whole = { name: "Whole", sites: ["c.example"], keep: "all" };
    set(folder, {
      settingsText: JSON.stringify({ ownRules: [ownRules[0], whole], switches: { pings: "no" } }),
      locked: [],
    });
    session = await reload(session, start);
    page = await session.open();
    await until(
      async () => (await session.visit(page, "https://bank.example/?gclid=1"))[0] === "https://bank.example/",
    );
    await sent("https://c.example/?gclid=1").toEqual(["https://c.example/?gclid=1"]);
    await sent("https://a.example/?mine=1&ours=1&listed=1").toEqual(["https://a.example/?ours=1&listed=1"]);
    await session.edit(pauseSite("a.example"));
  });
});

test("Chromium's schema names every field of the settings", () => {
  const { properties } = JSON.parse(readFileSync(join(distOf("chromium"), "policy-schema.json"), "utf8"));
  /** What Chromium would drop or refuse, by `Schema::Normalize` in its components/policy/core/common/schema.cc. */
  function faults(value, schema, path) {
    if ((Array.isArray(value) ? "array" : typeof value) !== schema?.type) return [path];
    if (typeof value !== "object") return [];
    return Object.entries(value).flatMap(([key, each]) =>
      faults(each, schema.items ?? schema.properties[key], schema.items ? path : `${path}.${key}`),
    );
  }
  const ownRules = CATALOGUE.map(({ example, ...rule }) => rule);
  const settings = { ...DEFAULT_SETTINGS, ...released.settings, ownRules, lists: released.lists };
  expect([...new Set(faults(settings, properties.settings, "settings"))]).toEqual([
    "settings.ownRules.keep",
    "settings.lists.rules.keep",
  ]);
});
