import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BROWSERS, distOf } from "../../scripts/lib/build.mjs";
import { until } from "../../scripts/lib/extension-page.mjs";
import { zipOf } from "../../scripts/lib/zip.mjs";
import { startSession } from "../support/session.mjs";
import { benchChromiumRules } from "./chromium-rules.mjs";
import { benchContentScripts } from "./content-scripts.mjs";
import { interleave, median, ms, report } from "./measure.mjs";
import { benchAfterIdling, benchPageLoads } from "./page-loads.mjs";

const PAGE = "https://shop.example/item";

const manifestOf = (name) => JSON.parse(readFileSync(join(distOf(name), "manifest.json"), "utf8"));

function copyOfExtension(name) {
  const folder = mkdtempSync(join(tmpdir(), "plainlink-bench-"));
  cpSync(distOf(name), folder, { recursive: true });
  return folder;
}

/** From the call that opens the real popup to the first frame with the parts in it, or with nothing. */
async function benchPopup() {
  const folder = copyOfExtension("chromium");
  const popup = manifestOf("chromium").action.default_popup;
  const stopwatch = `const look = () => document.querySelector("dl, #empty")
    ? setTimeout(() => chrome.runtime.sendMessage({ shownAt: performance.timeOrigin + performance.now() }))
    : requestAnimationFrame(look); requestAnimationFrame(look);`;
  writeFileSync(join(folder, "stopwatch.js"), stopwatch);
  writeFileSync(join(folder, "empty.html"), `<!doctype html><p id="empty">.</p><script src="/stopwatch.js"></script>`);
  writeFileSync(join(folder, popup), `<script src="/stopwatch.js"></script>`, { flag: "a" });
  const session = await startSession("chromium", { folder, headed: true });
  await session.open(`${PAGE}?color=red&size=m&utm_source=news`);
  const open = (page) => async () => {
    const time = await session.control.evaluate(async (path) => {
      await chrome.action.setPopup({ popup: path });
      const shown = Promise.withResolvers();
      const listener = ({ shownAt }) => void (shownAt && shown.resolve(shownAt));
      chrome.runtime.onMessage.addListener(listener);
      const start = performance.timeOrigin + performance.now();
      await chrome.action.openPopup();
      const end = await shown.promise;
      chrome.runtime.onMessage.removeListener(listener);
      chrome.extension.getViews({ type: "popup" })[0].close();
      return end - start;
    }, page);
    await until(() => session.control.evaluate(() => chrome.extension.getViews({ type: "popup" }).length === 0));
    return time;
  };
  const samples = await interleave({ ours: open(popup), empty: open("empty.html") }, 25);
  const [ours, empty] = [median(samples.ours), median(samples.empty)];
  report(
    "Popup, from open to parts shown",
    `${ms(ours)} against ${ms(empty)}`,
    "under twice an empty popup",
    ours < 2 * empty,
  );
  await session.close();
  rmSync(folder, { recursive: true });
}

async function benchWorkerHeap() {
  const session = await startSession("chromium");
  const { client } = await session.browser
    .targets()
    .find((target) => target.type() === "service_worker")
    .worker();
  const page = await session.open();
  let count = 0;
  async function heapAfter(navigations) {
    for (let left = navigations; left > 0; left--) await page.goto(`${PAGE}/${count}?id=${count++}&gclid=1`);
    await session.ask("activity");
    for (let pass = 0; pass < 3; pass++) await client.send("HeapProfiler.collectGarbage");
    return (await client.send("Runtime.getHeapUsage")).usedSize / 1000;
  }
  // The first navigations compile the code and build the index.
  const [start, middle, end] = [await heapAfter(500), await heapAfter(1000), await heapAfter(1000)];
  const figures = [start, middle, end].map(Math.round).join(", ");
  report("Worker heap at 0, 1,000, 2,000 navigations", `${figures} kB`, "no growth (under 2%)", end < start * 1.02);
  await session.close();
}

export async function benchBrowsers() {
  for (const name of BROWSERS) {
    console.log(`\n${name}`);
    const zipped = zipOf(distOf(name)).length;
    report("Zipped extension", `${(zipped / 1000).toFixed(0)} kB`, "500 kB", zipped <= 500_000);
    const kilobytesOf = (script) => statSync(join(distOf(name), `src/content/${script}.js`)).size / 1000;
    report("Content scripts in each frame", `${(kilobytesOf("isolated") + kilobytesOf("main-world")).toFixed(1)} kB`);
    report("Content script added on request", `${kilobytesOf("on-request").toFixed(1)} kB`);
    await benchContentScripts(name);
    await benchPageLoads(name);
    if (name === "firefox") await benchAfterIdling();
    else {
      await benchChromiumRules();
      await benchPopup();
      await benchWorkerHeap();
    }
  }
}
