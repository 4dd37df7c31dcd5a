import { join } from "node:path";
import { build } from "./lib/build.mjs";
import { ensurePackages } from "./lib/packages.mjs";
import { ensurePrograms } from "./lib/programs.mjs";
import { ROOT, run } from "./lib/run.mjs";

const args = process.argv.slice(2);

ensurePackages();
if (!args.some((arg) => /^(--only=)?(core|package)$/.test(arg)))
  ensurePrograms(["chromium", "firefox", "Xvfb", "openssl"]);
build();
// The library exports little, and the benchmark also times what the extension calls.
run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "src/core", "--outDir", "dist/modules"]);
run(process.execPath, ["--expose-gc", join(ROOT, "test/bench/main.mjs"), ...args], { cwd: process.env.INIT_CWD });
