import { readFileSync } from "node:fs";
import { crx, type ManifestV3Export } from "@crxjs/vite-plugin";
import { build, defineConfig, type Plugin, type Rolldown } from "vite";
import manifest from "./manifest.json" with { type: "json" };
import { manifestFor, type Target } from "./scripts/build/manifest.ts";
import { withoutExamples } from "./scripts/build/without-examples.ts";

/** Pages that the manifest does not name as entry points. */
const EXTRA_PAGES: Record<Target, string[]> = {
  chromium: ["src/options/welcome.html", "src/offscreen/index.html", "src/unwrap/index.html"],
  firefox: ["src/options/welcome.html"],
};

/** Lets a script import one name from a folder's entry file without bundling the rest of that folder. */
const PURE_CORE = { moduleSideEffects: [{ test: /src[\\/]core[\\/]/, sideEffects: false }] };

// The bundled packages' own licences say nothing of the data inside tldts.
const SUFFIX_LIST_NOTICE = `
The extension bundles the packages in THIRD-PARTY-LICENSES.md. One of them, tldts, holds the Public Suffix List
(https://publicsuffix.org/list/), which is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
`;

const ownLicence: Plugin = {
  name: "own-licence",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "LICENSE", source: readFileSync("LICENSE", "utf8") + SUFFIX_LIST_NOTICE });
  },
};

/** Vite would build a worker apart, with a second copy of the core, and leave its packages out of the licences. */
const bulkWorker: Plugin = {
  name: "bulk-worker",
  buildStart() {
    this.emitFile({ type: "chunk", id: "src/options/bulk/worker.ts", fileName: "bulk-worker.js" });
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
  return {
    logLevel: "error",
    // Half the size of the default build, which the popup would parse each time it opens.
    resolve: { alias: { tldts: "tldts/dist/index.esm.min.js" } },
    define: {
      IS_FIREFOX: JSON.stringify(target === "firefox"),
    },
    build: {
      outDir: `dist/${target}`,
      target: [
        `chrome${manifest.minimum_chrome_version}`,
        `firefox${manifest.browser_specific_settings.gecko.strict_min_version}`,
      ],
      modulePreload: { polyfill: false },
      license: { fileName: "THIRD-PARTY-LICENSES.md" },
      rolldownOptions: {
        input: EXTRA_PAGES[target],
        treeshake: PURE_CORE,
      },
    },
    plugins: [
      crx({
        manifest: manifestFor(target) as ManifestV3Export,
        browser: target === "firefox" ? "firefox" : "chrome",
      }),
      withoutExamples,
      ownLicence,
      bulkWorker,
      contentScripts,
    ],
  };
});
