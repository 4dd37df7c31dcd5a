import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { benchBrowsers } from "./browsers.mjs";
import { benchCore } from "./core.mjs";
import { benchGuesses } from "./guesses.mjs";
import { benchPackage } from "./package.mjs";
import { benchTexts } from "./texts.mjs";
import { loadSets } from "./urls.mjs";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: "string" } } });
if (![undefined, "core", "browsers", "package"].includes(values.only))
  throw new Error("--only takes core, browsers or package.");

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
const runs = (part) => (values.only ?? part) === part;
if (runs("core")) {
  const sets = loadSets(positionals);
  await benchCore(sets);
  await benchTexts();
  benchGuesses(sets);
}
if (runs("browsers")) await benchBrowsers();
if (runs("package")) await benchPackage();
