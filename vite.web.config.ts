import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { build, mergeConfig, type Plugin } from "vite";
import { PAGES } from "./scripts/build/pages.ts";

const digest = (content: Buffer | string): string => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** Built last, because it holds the digest of every other file. */
const serviceWorker: Plugin = {
  name: "service-worker",
  async writeBundle({ dir = "" }) {
    const files = readdirSync(dir, { recursive: true, encoding: "utf8" })
      .filter((file) => statSync(join(dir, file)).isFile() && !file.includes("LICENSE"))
      .sort()
      .map((file) => [file.replaceAll("\\", "/"), digest(readFileSync(join(dir, file)))]);
    const FILES = JSON.stringify(Object.fromEntries(files));
    await build({
      configFile: false,
      logLevel: "error",
      publicDir: false,
      define: { FILES, VERSION: JSON.stringify(digest(FILES)) },
      build: {
        outDir: dir,
        emptyOutDir: false,
        lib: {
          entry: "src/web/offline/service-worker.ts",
          formats: ["iife"],
          name: "_",
          fileName: () => "service-worker.js",
        },
      },
    });
  },
};

export default mergeConfig(PAGES, {
  root: "src/web",
  base: "./",
  define: { IS_FIREFOX: "false", IS_WEB: "true" },
  build: {
    outDir: resolve("dist/web"),
    emptyOutDir: true,
    // The core's regular expressions look behind, which Safari can since 16.4.
    target: ["chrome112", "firefox115", "safari16.4"],
  },
  plugins: [serviceWorker],
});
