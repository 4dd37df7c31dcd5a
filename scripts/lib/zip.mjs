import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { BROWSERS, distOf } from "./build.mjs";
import { ROOT } from "./run.mjs";

export const SOURCES = `
  .ci .github .gitattributes .gitignore .npmrc .pre-commit-hooks.yaml CHANGELOG.md CONTRIBUTING.md LICENSE README.md
  biome.json docs manifest.json package-lock.json package.json public scripts src test tsconfig.json vite.config.ts
  vite.library.config.ts vite.web.config.ts vitest.config.ts`
  .trim()
  .split(/\s+/);

// A zip stores local time, so a local date gives the same bytes in every time zone.
const FIXED_TIME = new Date(2026, 0, 1, 12);

function filesUnder(root, entry) {
  if (!statSync(join(root, entry)).isDirectory()) return [entry];
  return readdirSync(join(root, entry)).flatMap((name) => filesUnder(root, `${entry}/${name}`));
}

/** The same files always give the same bytes. */
export function zipOf(root, entries = readdirSync(root)) {
  const files = entries.flatMap((entry) => filesUnder(root, entry)).sort();
  return zipSync(Object.fromEntries(files.map((file) => [file, readFileSync(join(root, file))])), {
    level: 9,
    mtime: FIXED_TIME,
  });
}

/** By name: each browser's zip of the current build, and the source. */
export function releaseZips() {
  return { ...Object.fromEntries(BROWSERS.map((name) => [name, zipOf(distOf(name))])), source: zipOf(ROOT, SOURCES) };
}
