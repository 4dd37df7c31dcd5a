import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CATALOGUE } from "../../dist/modules/catalogue/index.js";
import { compileRules } from "../../dist/modules/chromium/index.js";
import { readList } from "../../dist/modules/lists/index.js";
import { cleaningRules, DEFAULT_SETTINGS } from "../../dist/modules/settings/index.js";
import { ROOT } from "../../scripts/lib/run.mjs";
import { startSession } from "../support/session.mjs";
import { multiplied } from "../unit/core/chromium/multiplied.mjs";
import { interleave, median, ms, report } from "./measure.mjs";

const LISTS = ["clearurls.json", "adguard-url-tracking.txt"].map((file) => join(ROOT, "../shared/lists", file));

const incompleteUnder = (settings, catalogue) =>
  compileRules(cleaningRules({ ...DEFAULT_SETTINGS, ...settings }, catalogue), "unwrap?").incomplete;

export async function benchChromiumRules() {
  let times = 0;
  while (times < 8 && incompleteUnder({}, multiplied(CATALOGUE, times + 1)).length === 0) times++;
  report("Catalogue that fits Chromium", `${times} times`, "5 times", times >= 5);
  if (!LISTS.every(existsSync)) return console.log("  Skipped the rows that need ../shared/lists.");

  const lists = LISTS.map((file) => readList(readFileSync(file, "utf8"), "List")).map(({ title, rules }) => ({
    name: title,
    rules,
  }));
  const lost = incompleteUnder({ lists }).filter(({ source }) => source === "builtIn");
  report("Built-in rules that lose force to two lists", String(lost.length), "none", lost.length === 0);

  const session = await startSession("chromium");
  await session.edit(...lists.map((list) => ({ type: "addList", list })));
  const pause = (present) => async () => {
    // The last edit's storage event must have been handled.
    await session.edit();
    const start = performance.now();
    await session.edit({ type: "member", of: "pausedSites", value: "shop.example", present });
    return performance.now() - start;
  };
  const pauseThenResume = async () => {
    const time = await pause(true)();
    await pause(false)();
    return time;
  };
  const time = median((await interleave({ pauseThenResume }, 9, 1)).pauseThenResume);
  report("A pause, with two lists", ms(time), "300 ms", time <= 300);
  await session.close();
}
