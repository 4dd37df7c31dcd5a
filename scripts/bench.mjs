import { join } from "node:path";
import { build } from "./lib/build.mjs";
import { ensurePackages } from "./lib/packages.mjs";
import { ensurePrograms } from "./lib/programs.mjs";
import { ROOT, run } from "./lib/run.mjs";

const args = process.argv.slice(2);

ensurePackages();
if (!args.some((arg) => /^(--only=)?core$/.test(arg))) ensurePrograms(["chromium", "firefox", "Xvfb", "openssl"]);
build();
run(process.execPath, ["--expose-gc", join(ROOT, "test/bench/main.mjs"), ...args], { cwd: process.env.INIT_CWD });
