import { BROWSERS, build, distOf } from "./lib/build.mjs";
import { SAMPLE, startDemoServer } from "./lib/demo-server.mjs";
import { openExtensionPage, until, untilCleaning } from "./lib/extension-page.mjs";
import { ensurePackages } from "./lib/packages.mjs";
import { ensurePrograms, findProgram } from "./lib/programs.mjs";
import { fail } from "./lib/run.mjs";

const named = process.env.FIREFOX_BIN && !process.env.CHROMIUM_BIN ? "firefox" : undefined;
const name = process.argv[2] ?? named ?? BROWSERS.find(findProgram) ?? "chromium";
if (!BROWSERS.includes(name)) fail(`Unknown browser "${name}". Use: npm start -- ${BROWSERS.join(" | ")}`);
const headless = process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

ensurePackages();
ensurePrograms([name]);
build();

const { install, launch } = await import("./lib/launch.mjs");
const server = await startDemoServer();
// With nobody at the keyboard, the browser has no business beyond the local server.
const browser = await launch(name, { headless, proxyPort: headless ? server.port : undefined });
browser.on("disconnected", server.close);
const control = await openExtensionPage(browser, `${await install(name, browser, distOf(name))}manifest.json`);
await untilCleaning(control);
const url = server.origin + (headless ? SAMPLE : "/");
await control.evaluate((to) => chrome.tabs.create({ url: to }), url);

if (headless) {
  const received = await until(() => server.received[0], "the browser's request");
  console.log(
    `There is no display, so ${name} ran headless.\n  Opened:          ${url}\n  Server received: ${received}`,
  );
  await browser.close();
} else {
  await control.close();
  console.log(`Plainlink is running in ${name}, in a throwaway profile, at ${url}\nClose the browser to stop.`);
}
