import { until } from "../../scripts/lib/extension-page.mjs";
import { launch } from "../../scripts/lib/launch.mjs";
import { html } from "../support/server.mjs";
import { startSession } from "../support/session.mjs";
import { FINE_CLOCK, interleave, median, ms, quantile, report } from "./measure.mjs";

/** A clean page, loaded in turn by a browser with the extension and by one without. `rest` follows each load. */
async function sampleLoads(name, { prefs, rounds, rest }) {
  const session = await startSession(name, { prefs });
  const bare = await launch(name, { proxyPort: session.server.port, prefs });
  session.server.otherwise(html("<script>firstScript = performance.now()</script>"));
  let count = 0;
  const loadIn = (page) => async () => {
    await page.goto(`https://shop.example/item?id=${count++}`);
    const timing = await page.evaluate(() => {
      const { responseStart } = performance.getEntriesByType("navigation")[0];
      return { firstByte: responseStart, toScript: window.firstScript - responseStart };
    });
    // The background's work on this load must not land in the next sample.
    await session.ask("tabReport", 0);
    await rest?.(session);
    return timing;
  };
  const samples = await interleave({ ours: loadIn(await session.open()), bare: loadIn(await bare.newPage()) }, rounds);
  await bare.close();
  await session.close();
  return samples;
}

const timesOf = (samples, key) => [samples.ours, samples.bare].map((loads) => loads.map((load) => load[key]));

function reportGap(measure, [ours, bare], target, allowed) {
  report(measure, `${ms(median(ours))} against ${ms(median(bare))}`, target, median(ours) - median(bare) < allowed);
}

function reportFirstByte(measure, samples) {
  const [ours, bare] = timesOf(samples, "firstByte");
  const noise = quantile(bare, 0.75) - quantile(bare, 0.25);
  reportGap(measure, [ours, bare], `within 10%, or the noise (${ms(noise)})`, Math.max(noise, median(bare) / 10));
}

export async function benchPageLoads(name) {
  const samples = await sampleLoads(name, { prefs: FINE_CLOCK, rounds: 150 });
  reportFirstByte("First byte", samples);
  reportGap("First byte to first script", timesOf(samples, "toScript"), "under 2 ms more", 2);
}

/** Firefox stops the background after 30 idle seconds, so many real navigations find it stopped. */
export async function benchStoppedBackground() {
  const hasStopped = async () => (await chrome.runtime.getContexts({ contextTypes: ["BACKGROUND"] })).length === 0;
  const samples = await sampleLoads("firefox", {
    prefs: { ...FINE_CLOCK, "extensions.background.idle.timeout": 300 },
    rounds: 21,
    rest: (session) => until(() => session.control.evaluate(hasStopped)),
  });
  reportFirstByte("First byte, background stopped", samples);
}
