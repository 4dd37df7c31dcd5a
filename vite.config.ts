import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crx, type ManifestV3Export } from "@crxjs/vite-plugin";
import { build, defineConfig, mergeConfig, type Plugin, type Rolldown } from "vite";
import manifest from "./manifest.json" with { type: "json" };
import { manifestFor, type Target } from "./scripts/build/manifest.ts";
import { PAGES, PURE_CORE } from "./scripts/build/pages.ts";
import { POLICY_SCHEMA } from "./scripts/build/policy-schema.ts";

/** Pages that the manifest does not name as entry points. */
const EXTRA_PAGES: Record<Target, string[]> = {
  chromium: ["src/options/welcome.html", "src/offscreen/index.html", "src/unwrap/index.html"],
  firefox: ["src/options/welcome.html"],
};

const policySchema: Plugin = {
  name: "policy-schema",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: manifest.storage.managed_schema, source: JSON.stringify(POLICY_SCHEMA) });
  },
};

/** What only translators, the web page and the stores' listings read. */
const UNUSED_IN_EXTENSION = /^(?:description$|web[A-Z]|listing[A-Z])/;

/** The nine languages are a quarter of the zip. */
const bareMessages: Plugin = {
  name: "bare-messages",
  writeBundle({ dir = "" }) {
    for (const locale of readdirSync(join(dir, "_locales"))) {
      const file = join(dir, "_locales", locale, "messages.json");
      const messages = JSON.parse(readFileSync(file, "utf8"), (key, value) =>
        UNUSED_IN_EXTENSION.test(key) ? undefined : value,
      );
      writeFileSync(file, JSON.stringify(messages));
    }
  },
};

/** The background adds these to pages, so the manifest does not name them. Each must be one classic script. */
const contentScripts: Plugin = {
  name: "content-scripts",
  async generateBundle() {
    const { define, build: options } = this.environment.config;
    for (const name of ["isolated", "main-world", "on-request"]) {
      const [{ output }] = (await build({
        configFile: false,
        logLevel: "error",
        define,
        build: {
          write: false,
          target: options.target,
          rolldownOptions: { treeshake: PURE_CORE },
          lib: { entry: `src/content/${name}.ts`, formats: ["iife"], name: "plainlink" },
        },
      })) as [Rolldown.RolldownOutput];
      this.emitFile({ type: "asset", fileName: `src/content/${name}.js`, source: output[0].code });
    }
  },
};

/** `vite build --mode chromium` or `--mode firefox`. */
export default defineConfig(({ mode }) => {
  const target: Target = mode === "firefox" ? "firefox" : "chromium";
  return mergeConfig(PAGES, {
    define: { IS_FIREFOX: JSON.stringify(target === "firefox"), IS_WEB: "false" },
    build: {
      outDir: `dist/${target}`,
      target: [
        `chrome${manifest.minimum_chrome_version}`,
        `firefox${manifest.browser_specific_settings.gecko.strict_min_version}`,
      ],
      rolldownOptions: { input: EXTRA_PAGES[target] },
    },
    plugins: [
      crx({
        manifest: manifestFor(target) as ManifestV3Export,
        browser: target === "firefox" ? "firefox" : "chrome",
      }),
      target === "chromium" && policySchema,
      contentScripts,
      bareMessages,
    ],
  });
});
