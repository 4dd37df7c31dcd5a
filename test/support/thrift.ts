// The browsers spend much of the tests' time on work that no test looks at. The benchmark leaves that work on.

const CHROMIUM_STARTS_AHEAD = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
];

const FIREFOX_PREFS = {
  "dom.ipc.processPrelaunch.enabled": false,
  "dom.ipc.keepProcessesAlive.web": 2,
  "dom.ipc.processCount": 1,
  "browser.newtab.preload": false,
  // The panel opens a moment after a download, and takes the next test's keys.
  "browser.download.alwaysOpenPanel": false,
  "ui.prefersReducedMotion": 1,
  "places.history.enabled": false,
  "browser.cache.disk.enable": false,
  "browser.sessionstore.max_tabs_undo": 0,
  "toolkit.storage.synchronous": 0,
};

/** Session options without spare processes, preloaded pages, disk records and the driver's network events. */
export function thrifty(name, { args = [], prefs, ...options }) {
  return {
    networkEnabled: false,
    issuesEnabled: false,
    args: name === "chromium" ? [`--disable-features=${CHROMIUM_STARTS_AHEAD}`, ...args] : args,
    prefs: { ...FIREFOX_PREFS, ...prefs },
    ...options,
  };
}

/** For a test of requests alone, which would otherwise start a process for each of hundreds of sites. */
export const SHARED_PROCESSES = {
  chromium: { args: ["--disable-site-isolation-trials", "--disable-features=BackForwardCache,RenderDocument"] },
  firefox: { prefs: { "fission.autostart": false } },
};
