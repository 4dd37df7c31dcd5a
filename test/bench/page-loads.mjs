import { setTimeout as pause } from "node:timers/promises";
import { launch } from "../../scripts/lib/launch.mjs";
import { startSession } from "../support/session.mjs";
import { FINE_CLOCK, interleave, median, ms, quantile, report } from "./measure.mjs";

const WARM_UP = 3;

/** A clean page, loaded in turn by a browser with the extension and by one without. Both rest for `idleMs` before each round. */
async function sampleLoads(name, { rounds, idleMs }) {
  const session = await startSession(name, { prefs: FINE_CLOCK });
  const bare = await launch(name, { proxyPort: session.server.port, prefs: FINE_CLOCK });
  let count = 0;
  const loadIn = (page) => async () => {
    if (idleMs && count % 2 === 0 && count >= 2 * WARM_UP) await pause(idleMs);
    await page.goto(`https://shop.example/item?id=${count++}`);
    const firstByte = await page.evaluate(() => performance.getEntriesByType("navigation")[0].responseStart);
    // The background's work on this load must not land in the next sample.
    await session.ask("tabReport", 0);
    return firstByte;
  };
  const samples = await interleave(
    { ours: loadIn(await session.open()), bare: loadIn(await bare.newPage()) },
    rounds,
    WARM_UP,
  );
  await bare.close();
  await session.close();
  return samples;
}

function reportGap(measure, { ours, bare }, target, allowed) {
  report(measure, `${ms(median(ours))} against ${ms(median(bare))}`, target, median(ours) - median(bare) < allowed);
}

export async function benchPageLoads(name) {
  const samples = await sampleLoads(name, { rounds: 150 });
  const noise = quantile(samples.bare, 0.75) - quantile(samples.bare, 0.25);
  const allowed = Math.max(noise, median(samples.bare) / 10);
  reportGap("First byte", samples, `within 10%, or the noise (${ms(noise)})`, allowed);
}

/** Firefox stops an idle background after 30 seconds, which is how most of a reader's navigations would find it. */
export async function benchAfterIdling() {
  const samples = await sampleLoads("firefox", { rounds: 6, idleMs: 33_000 });
  reportGap("First byte after 33 idle seconds", samples, "within twice the baseline", median(samples.bare));
}
