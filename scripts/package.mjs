import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "./lib/build.mjs";
import { ensurePackages } from "./lib/packages.mjs";
import { ROOT } from "./lib/run.mjs";

ensurePackages();
build();

const { releaseZips } = await import("./lib/zip.mjs");
const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
rmSync(join(ROOT, "release"), { recursive: true, force: true });
mkdirSync(join(ROOT, "release"));
for (const [name, zip] of Object.entries(releaseZips())) {
  const file = `release/plainlink-${version}-${name}.zip`;
  writeFileSync(join(ROOT, file), zip);
  console.log(`${file}  ${Math.round(zip.length / 1000)} kB`);
}
