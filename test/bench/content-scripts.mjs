import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { install, launch } from "../../scripts/lib/launch.mjs";
import { html } from "../support/server.mjs";
import { startSession } from "../support/session.mjs";
import { FINE_CLOCK, interleave, median, report } from "./measure.mjs";

const TARGET = 1.1;
const REST_MS = 150;
const FRAMES = Array.from({ length: 50 }, (_, index) => `<iframe src="/frame/${index}"></iframe>`).join("");

/** Each page notes when it has got as far as the measure says. */
const PAGES = [
  { measure: "First byte to first script", rounds: 150, body: "<script>reachedAt = performance.now()</script>" },
  {
    measure: "First byte to load, with 50 frames",
    rounds: 25,
    body: `<script>onload = () => { reachedAt = performance.now() }</script>${FRAMES}`,
  },
];

/** The floor: what a browser spends on any script in each of the two worlds. */
function writeEmptyExtension() {
  const folder = mkdtempSync(join(tmpdir(), "plainlink-floor-"));
  const content_scripts = ["ISOLATED", "MAIN"].map((world) => {
    writeFileSync(join(folder, `${world}.js`), ";");
    const where = { matches: ["http://*/*", "https://*/*"], all_frames: true, match_origin_as_fallback: true };
    return { js: [`${world}.js`], world, run_at: "document_start", ...where };
  });
  const manifest = { manifest_version: 3, name: "Floor", version: "1", content_scripts };
  writeFileSync(join(folder, "manifest.json"), JSON.stringify(manifest));
  return folder;
}

export async function benchContentScripts(name) {
  const session = await startSession(name, { prefs: FINE_CLOCK });
  const folder = writeEmptyExtension();
  const floorBrowser = await launch(name, { proxyPort: session.server.port, prefs: FINE_CLOCK });
  await install(name, floorBrowser, folder);
  const [ourPage, floorPage] = [await session.open(), await floorBrowser.newPage()];
  let count = 0;
  const loadIn = (page) => async () => {
    await page.goto(`https://shop.example/item?id=${count++}`);
    const time = await page.evaluate(() => reachedAt - performance.getEntriesByType("navigation")[0].responseStart);
    // What either browser still does for this load must not land in the next sample.
    await pause(REST_MS);
    return time;
  };
  for (const { measure, rounds, body } of PAGES) {
    session.server.route("https://shop.example/item", html(body));
    const samples = await interleave({ ours: loadIn(ourPage), floor: loadIn(floorPage) }, rounds);
    const [ours, floor] = [median(samples.ours), median(samples.floor)];
    const figures = `${ours.toFixed(1)} against ${floor.toFixed(1)} ms, ${(ours / floor).toFixed(2)}x`;
    report(measure, figures, `${TARGET}x two empty scripts`, ours <= TARGET * floor);
  }
  await floorBrowser.close();
  await session.close();
  rmSync(folder, { recursive: true });
}
