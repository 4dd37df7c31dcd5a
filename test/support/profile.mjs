import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FIREFOX_BASE, FIREFOX_ID } from "../../scripts/lib/launch.mjs";
import { zipOf } from "../../scripts/lib/zip.mjs";

const UNPACKED = 4;

/** For each browser: how the extension gets into a profile for good, as launch options, and where it then is. */
export const LASTING_INSTALL = {
  chromium: {
    prepare(folder, profile) {
      const file = join(profile, "Default", "Preferences");
      if (!existsSync(file)) return { args: [`--load-extension=${folder}`] };
      // That flag installs afresh at each start, and can abort the first navigation. A user's extension does neither.
      const preferences = JSON.parse(readFileSync(file, "utf8"));
      Object.values(preferences.extensions.settings).find(({ path }) => path === realpathSync(folder)).location =
        UNPACKED;
      preferences.extensions.ui = { developer_mode: true };
      writeFileSync(file, JSON.stringify(preferences));
      return {};
    },
    async base(browser) {
      const worker = await browser.waitForTarget((target) => target.type() === "service_worker");
      return `chrome-extension://${new URL(worker.url()).host}/`;
    },
  },
  firefox: {
    prepare(folder, profile) {
      if (mkdirSync(join(profile, "extensions"), { recursive: true })) {
        writeFileSync(join(profile, "extensions", `${FIREFOX_ID}.xpi`), zipOf(folder));
      }
      // Only Firefox ESR, Developer Edition and Nightly honour this.
      return { prefs: { "xpinstall.signatures.required": false } };
    },
    base: () => FIREFOX_BASE,
  },
};
