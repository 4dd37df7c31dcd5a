import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { distOf } from "../../scripts/lib/build.mjs";
import { BROWSERS } from "../support/index.ts";

const WEB = ["http://*/*", "https://*/*"];
const COMMON = ["activeTab", "clipboardWrite", "contextMenus", "scripting", "storage", "webNavigation", "webRequest"];

// A new permission can switch an installed extension off until its user agrees. Give its reason in docs/privacy.md.
const GRANTED = {
  chromium: [...COMMON, "declarativeNetRequestWithHostAccess", "offscreen"],
  firefox: [...COMMON, "webRequestBlocking"],
};

describe.each(BROWSERS)("the build for %s", (name) => {
  const read = (file) => readFileSync(join(distOf(name), file), "utf8");
  const manifest = JSON.parse(read("manifest.json"));

  test("asks for no more than these permissions", () => {
    expect(manifest.permissions.toSorted()).toEqual(GRANTED[name].toSorted());
    expect(manifest.host_permissions).toEqual(WEB);
    expect(Object.keys(manifest).filter((key) => /^(?:optional|externally)_/.test(key))).toEqual([]);
  });

  test("opens no file to web pages but Chromium's unwrap page", () => {
    const open = manifest.web_accessible_resources?.flatMap(({ resources }) => resources) ?? [];
    expect(open).toEqual(name === "chromium" ? ["src/unwrap/index.html"] : []);
  });

  test("states its minimum browser version", () => {
    const { minimum_chrome_version, browser_specific_settings } = manifest;
    expect(name === "chromium" ? minimum_chrome_version : browser_specific_settings.gecko.strict_min_version).toMatch(
      /^\d{3}/,
    );
  });

  test.runIf(name === "firefox")(
    "is declared for Android, and for the one kind of data that a user may let it send",
    () => {
      const { gecko, gecko_android } = manifest.browser_specific_settings;
      expect(gecko_android).toEqual({ strict_min_version: "142.0" });
      expect(gecko.data_collection_permissions).toEqual({ required: ["none"], optional: ["browsingActivity"] });
    },
  );

  test("has none of the catalogue in its content scripts", () => {
    for (const script of ["isolated", "main-world", "on-request"])
      expect(read(`src/content/${script}.js`)).not.toContain("fbclid");
  });
});
