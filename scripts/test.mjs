import { build } from "./lib/build.mjs";
import { ensurePackages } from "./lib/packages.mjs";
import { ensurePrograms } from "./lib/programs.mjs";
import { run } from "./lib/run.mjs";

ensurePackages();
ensurePrograms(["chromium", "firefox", "Xvfb", "xdotool", "xclip", "openssl", "git", "fonts", "systemFonts"]);
run("npm", ["run", "--silent", "lint"]);
run("npm", ["run", "--silent", "typecheck"]);
build();
run(process.execPath, ["node_modules/vitest/vitest.mjs", "run", ...process.argv.slice(2)]);
