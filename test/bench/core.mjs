import { CATALOGUE } from "../../dist/modules/catalogue/index.js";
import { expandSites } from "../../dist/modules/engine/index.js";
import { cleanerFor, cleaningRules, DEFAULT_SETTINGS } from "../../dist/modules/settings/index.js";
import { interleave, median, report, reportGrowth, timed } from "./measure.mjs";
import { loadPeers } from "./peers.mjs";

/** What a user's settings hold after a while. */
const SETTINGS = {
  ...DEFAULT_SETTINGS,
  pausedSites: ["bank.example"],
  ownRules: [
    { name: "ref (shop.example)", about: "", sites: ["shop.example"], params: ["ref"] },
    { name: "utm_source (news.example)", about: "", sites: ["news.example"], keep: { params: ["utm_source"] } },
  ],
};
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
      hosts: rule.hosts && marked(expandSites(rule.hosts)),
      paths: rule.paths?.map((path) => path.replace(/[/*]/, `$&${mark}`)),
      params: marked(rule.params),
      prefixes: marked(rule.prefixes),
      when: marked(rule.when),
      ...(rule.unwrap?.names && { unwrap: { ...rule.unwrap, names: marked(rule.unwrap.names) } }),
    }));
  });
  return [...rules, ...copies];
}

/** Each contender runs against the baseline alone, so that a slow peer's garbage lands on no one else. */
async function reportSpeed(name, run, urls, { rounds, hasTarget = false }) {
  const changed = urls.filter((url) => run(url) !== url).length;
  const target = changed > urls.length / 2 ? 4 : 0.7;
  const { time, baseline } = await race({ time: run, baseline: (url) => new URL(url) }, urls, rounds);
  const figures = `${time.toFixed(0)} ns, ${(time / baseline).toFixed(2)}x, changes ${changed}`;
  report(name, figures, hasTarget && `${target}x new URL() (${baseline.toFixed(0)} ns)`, time / baseline <= target);
}

async function forEachSet(heading, sets, measure) {
  console.log(`\n${heading}`);
  for (const [name, urls] of Object.entries(sets)) await measure(name, urls);
}

export async function benchCore(sets) {
  // The call that the background makes for each navigation and each copy.
  const cleaner = cleanerFor(SETTINGS);
  for (const context of ["navigate", "copy"]) {
    const run = (url) => cleaner.cleanAutomatically(url, context).url;
    await forEachSet(`The extension's cleaner, ${context}`, sets, (name, urls) =>
      reportSpeed(`${name} (${urls.length} URLs)`, run, urls, { rounds: 61, hasTarget: context === "navigate" }),
    );
  }
  for (const [peer, run] of Object.entries(await loadPeers(cleaningRules(SETTINGS))))
    await forEachSet(peer, sets, (name, urls) => reportSpeed(name, run, urls, { rounds: 5 }));

  const many = cleanerFor(SETTINGS, tenfold(CATALOGUE));
  await forEachSet("Ten times the rules", sets, async (name, urls) => {
    const navigate = (each) => (url) => each.cleanAutomatically(url, "navigate");
    const times = await race({ few: navigate(cleaner), many: navigate(many) }, urls, 15);
    report(name, `${(times.many / times.few).toFixed(2)}x`, "under 1.5x", times.many / times.few < 1.5);
  });

  console.log("\nGrowth");
  const pairs = (count, scale) =>
    Array.from({ length: (count * scale) / 2 }, (_, index) => `k${index}=v&utm_${index}=v`).join("&");
  for (const count of [1000, 10_000]) {
    const urlOf = (scale) => `https://shop.example/?${pairs(count, scale)}`;
    await reportGrowth(`the parameters (${count})`, urlOf, (url) => cleaner.clean(url));
  }
}
