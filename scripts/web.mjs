import { buildWeb, VITE, WEB_CONFIG } from "./lib/build.mjs";
import { ensurePackages } from "./lib/packages.mjs";
import { run } from "./lib/run.mjs";

ensurePackages();
buildWeb();
run(process.execPath, [VITE, "preview", ...WEB_CONFIG, "--logLevel", "info", ...process.argv.slice(2)]);
