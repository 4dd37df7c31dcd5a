import { CATALOGUE } from "../../dist/core/catalogue/index.js";
import { cleanWith } from "../../dist/core/clean/clean-with.js";
import { clean, cleanText } from "../../dist/core/index.js";
import { indexRules } from "../../dist/core/rules/rule-index.js";
import { expandSites } from "../../dist/core/rules/scope.js";
import { DEFAULT_SETTINGS } from "../../dist/core/settings/defaults.js";
import { cleaningRules } from "../../dist/core/settings/to-rules.js";
import { interleave, median, report, timed } from "./measure.mjs";
import { loadPeers } from "./peers.mjs";

const RULES = cleaningRules(DEFAULT_SETTINGS, CATALOGUE);
const URLS_A_SAMPLE = 20_000;

/** Median nanoseconds a URL for each contender. */
async function race(contenders, urls, rounds) {
  const repeats = Math.ceil(URLS_A_SAMPLE / urls.length);
  const pass = (run) =>
    timed(() => {
      for (let repeat = 0; repeat < repeats; repeat++)
        for (const url of urls) if (!run(url)) throw new Error(`No result for ${url}`);
    });
  const samples = await interleave(
    Object.fromEntries(Object.entries(contenders).map(([name, run]) => [name, pass(run)])),
    rounds,
  );
  return Object.fromEntries(
    Object.entries(samples).map(([name, times]) => [name, (median(times) * 1e6) / (repeats * urls.length)]),
  );
}

/** Nine more copies of each rule, under other names, prefixes, sites and paths. */
function tenfold(rules) {
  const copies = [..."bdfjkqvxz"].flatMap((mark) => {
    const marked = (texts) => texts?.map((text) => mark + text);
    return rules.map((rule) => ({
      ...rule,
      sites: rule.sites && marked(expandSites(rule.sites)),
      paths: rule.paths?.map((path) => path.replace(/^./, `$&${mark}`)),
      params: marked(rule.params),
      prefixes: marked(rule.prefixes),
      when: marked(rule.when),
      ...(rule.unwrap?.names && { unwrap: { ...rule.unwrap, names: marked(rule.unwrap.names) } }),
    }));
  });
  return [...rules, ...copies];
}

function heapKeptBy(work) {
  gc();
  const before = process.memoryUsage().heapUsed;
  // Several results, so that a small one stands out from the heap's own noise.
  const kept = Array.from({ length: 5 }, work);
  gc();
  return (process.memoryUsage().heapUsed - before) / kept.length;
}

async function reportGrowth(what, inputOf, run) {
  const [small, large] = [inputOf(1), inputOf(10)];
  const samples = await interleave({ small: timed(() => run(small)), large: timed(() => run(large)) }, 11);
  const time = median(samples.large) / median(samples.small);
  const heapOf = (input) => median([1, 2, 3].map(() => heapKeptBy(() => run(input))));
  const memory = heapOf(large) / heapOf(small);
  report(
    `Ten times ${what}`,
    `${time.toFixed(1)}x time, ${memory.toFixed(1)}x memory`,
    "about 10x (under 15x)",
    memory > 0 && Math.max(time, memory) < 15,
  );
  return median(samples.large);
}

/** Each contender runs against the baseline alone, so that a slow peer's garbage lands on no one else. */
async function reportSpeed(contender, run, urls, isOurs) {
  const changed = urls.filter((url) => run(url) !== url).length;
  const target = changed > urls.length / 2 ? 3.5 : 0.65;
  const { time, baseline } = await race({ time: run, baseline: (url) => new URL(url) }, urls, isOurs ? 61 : 5);
  const figures = `${time.toFixed(0)} ns, ${(time / baseline).toFixed(2)}x, changes ${changed}`;
  report(contender, figures, isOurs && `${target}x new URL() (${baseline.toFixed(0)} ns)`, time / baseline <= target);
}

async function forEachSet(heading, sets, measure) {
  console.log(`\n${heading}`);
  for (const [name, urls] of Object.entries(sets)) await measure(name, urls);
}

export async function benchCore(sets) {
  await forEachSet("clean", sets, (name, urls) =>
    reportSpeed(`${name} (${urls.length} URLs)`, (url) => clean(url).url, urls, true),
  );
  for (const [peer, run] of Object.entries(await loadPeers(RULES)))
    await forEachSet(peer, sets, (name, urls) => reportSpeed(name, run, urls, false));

  const [few, many] = [indexRules(RULES), indexRules(tenfold(RULES))];
  await forEachSet("Ten times the rules", sets, async (name, urls) => {
    const times = await race(
      { few: (url) => cleanWith(few, url, "copy"), many: (url) => cleanWith(many, url, "copy") },
      urls,
      15,
    );
    report(name, `${(times.many / times.few).toFixed(2)}x`, "under 1.5x", times.many / times.few < 1.5);
  });

  console.log("\nGrowth");
  const pairs = (count, scale) =>
    Array.from({ length: (count * scale) / 2 }, (_, index) => `k${index}=v&utm_${index}=v`).join("&");
  for (const count of [1000, 10_000]) {
    await reportGrowth(`the parameters (${count})`, (scale) => `https://shop.example/?${pairs(count, scale)}`, clean);
  }
  const prose = (scale) =>
    Array.from({ length: 10_000 * scale }, (_, index) => `See https://shop.example/${index}?id=1&utm_source=x.`).join(
      "\n",
    );
  const bulk = await reportGrowth("the text (10000 links)", prose, cleanText);
  report("cleanText on 100,000 links", `${bulk.toFixed(0)} ms`, "under 2 s", bulk < 2000);
}
