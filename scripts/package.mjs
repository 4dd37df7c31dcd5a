import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BROWSERS, build, distOf } from "./lib/build.mjs";
import { ensurePackages } from "./lib/packages.mjs";
import { ROOT } from "./lib/run.mjs";

const SOURCES = `.ci .gitignore LICENSE README.md biome.json docs manifest.json package-lock.json package.json
  public scripts src test tsconfig.json vite.config.ts vitest.config.ts`.split(/\s+/);

ensurePackages();
build();

const { zipOf } = await import("./lib/zip.mjs");
const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
rmSync(join(ROOT, "release"), { recursive: true, force: true });
mkdirSync(join(ROOT, "release"));
for (const [name, zip] of [...BROWSERS.map((name) => [name, zipOf(distOf(name))]), ["source", zipOf(ROOT, SOURCES)]]) {
  const file = `release/plainlink-${version}-${name}.zip`;
  writeFileSync(join(ROOT, file), zip);
  console.log(`${file}  ${Math.round(zip.length / 1000)} kB`);
}
