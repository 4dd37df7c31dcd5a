import { join } from "node:path";
import { ensurePackages } from "./lib/packages.mjs";
import { fail, ROOT } from "./lib/run.mjs";

// Prints the rules that Chromium fires for a URL under the default settings, as if another site had linked to it.

const [address = ""] = process.argv.slice(2);
if (!/^https?:/i.test(address) || !URL.canParse(address))
  fail('Give one http or https URL, in quotes: npm run trace -- "https://shop.example/?id=1&gclid=2"');

ensurePackages();
const { runnerImport } = await import("vite");
const load = async (path) => (await runnerImport(join(ROOT, path))).module;
const { PRIORITY } = await load("src/core/chromium/rule.ts");
const { DEFAULT_SETTINGS } = await load("src/core/settings/schema.ts");
const { chromiumUnder } = await load("test/unit/core/chromium/evaluator.ts");

/** 2002 is `site + 2`. */
function nameOf(priority) {
  const [name, base] = Object.entries(PRIORITY).find(([, each]) => each <= priority);
  return priority === base ? name : `${name} + ${priority - base}`;
}

function toolOf({ type, redirect }) {
  if (type === "allow") return "allow";
  if (redirect.transform) return "removeParams";
  return redirect.regexSubstitution.startsWith("chrome-extension:") ? "unwrap page" : "regex";
}

const { fired, sent } = chromiumUnder(DEFAULT_SETTINGS)(address);
for (const [index, { priority, action }] of fired.entries())
  console.log(nameOf(priority).padEnd(20) + toolOf(action).padEnd(14) + (fired[index + 1]?.got ?? sent));
if (fired.length === 0) console.log("No rule fires.");
