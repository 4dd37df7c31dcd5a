import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { crx, type ManifestV3Export } from "@crxjs/vite-plugin";
import { defineConfig } from "vite";
import manifest from "./manifest.json" with { type: "json" };
import { manifestFor, type Target } from "./scripts/build/manifest.ts";
import { CATALOGUE } from "./src/core/catalogue/index.ts";
import { packRules } from "./src/core/rules/pack.ts";

const EXTRA_PAGES: Record<Target, string[]> = {
  chromium: ["src/options/welcome.html", "src/offscreen/index.html", "src/unwrap/index.html"],
  firefox: ["src/options/welcome.html"],
};

/** `vite build --mode chromium` or `--mode firefox`. */
export default defineConfig(({ mode }) => {
  const target: Target = mode === "firefox" ? "firefox" : "chromium";
  const built = manifestFor(target) as { action: { default_popup?: string }; options_ui?: object };
  if (!existsSync("src/popup/index.html")) delete built.action.default_popup;
  if (!existsSync("src/options/index.html")) delete built.options_ui;
  return {
    logLevel: "warn",
    define: {
      IS_FIREFOX: JSON.stringify(target === "firefox"),
      PACKED_CATALOGUE: JSON.stringify(packRules(CATALOGUE)),
    },
    build: {
      outDir: `dist/${target}`,
      target: ["chrome130", "firefox140"],
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: [
          ...EXTRA_PAGES[target],
          ...(target === "firefox" && !existsSync("src/options/welcome.html") ? ["src/offscreen/index.html"] : []),
        ].filter((page) => existsSync(page)),
      },
    },
    plugins: [
      crx({
        manifest: built as ManifestV3Export,
        browser: target === "firefox" ? "firefox" : "chrome",
        contentScripts: { standaloneFiles: manifest.content_scripts.flatMap((script) => script.js) },
      }),
      {
        name: "merge-locales",
        closeBundle() {
          for (const locale of readdirSync(`dist/${target}/_locales`)) {
            const folder = `dist/${target}/_locales/${locale}`;
            const parts = readdirSync(folder).map((file) => JSON.parse(readFileSync(`${folder}/${file}`, "utf8")));
            for (const file of readdirSync(folder)) rmSync(`${folder}/${file}`);
            writeFileSync(`${folder}/messages.json`, JSON.stringify(Object.assign({}, ...parts)));
          }
        },
      },
    ],
  };
});
