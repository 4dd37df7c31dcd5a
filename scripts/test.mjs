import { build } from "./lib/build.mjs";
import { ensurePackages } from "./lib/packages.mjs";
import { ensurePrograms } from "./lib/programs.mjs";
import { run, runTool } from "./lib/run.mjs";

ensurePackages();
ensurePrograms(["chromium", "firefox", "Xvfb", "xdotool", "xclip", "openssl", "git"]);
run("npm", ["run", "--silent", "lint"]);
run("npm", ["run", "--silent", "typecheck"]);
build();
runTool("vitest", "run", ...process.argv.slice(2));
