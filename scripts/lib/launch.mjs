import puppeteer from "puppeteer-core";
import manifest from "../../manifest.json" with { type: "json" };
import { findProgram } from "./programs.mjs";

/** Firefox gives an extension a random address unless it is fixed here. */
const FIREFOX_UUID = "5b0c2f1e-8a47-4c63-9d15-7e3a6f90b2d4";
export const FIREFOX_BASE = `moz-extension://${FIREFOX_UUID}/`;
export const FIREFOX_ID = manifest.browser_specific_settings.gecko.id;

function chromiumOptions({ proxyPort, args }) {
  return {
    browser: "chrome",
    pipe: true,
    enableExtensions: true,
    args: [
      "--disable-quic",
      "--disable-component-update",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ...(proxyPort
        ? [
            `--proxy-server=127.0.0.1:${proxyPort}`,
            "--proxy-bypass-list=<-loopback>",
            "--ignore-certificate-errors",
            "--disable-features=HttpsUpgrades",
          ]
        : []),
      ...args,
    ],
  };
}

function firefoxOptions({ proxyPort, args, prefs }) {
  const proxyPrefs = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxyPort,
    "network.proxy.allow_hijacking_localhost": true,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.trr.mode": 5,
    "network.stricttransportsecurity.preloadlist": false,
    "security.cert_pinning.enforcement_level": 0,
    "dom.security.https_first": false,
    "dom.security.https_first_pbm": false,
  };
  return {
    browser: "firefox",
    acceptInsecureCerts: Boolean(proxyPort),
    args: ["--remote-allow-system-access", ...args],
    extraPrefsFirefox: {
      "extensions.webextensions.uuids": JSON.stringify({ [FIREFOX_ID]: FIREFOX_UUID }),
      "devtools.jsonview.enabled": false,
      ...(proxyPort ? proxyPrefs : {}),
      ...prefs,
    },
  };
}

/** Starts a browser in a throwaway profile. With `proxyPort`, all its traffic goes to that loopback port. */
export function launch(name, { proxyPort, args = [], prefs = {}, ...options } = {}) {
  return puppeteer.launch({
    executablePath: findProgram(name),
    defaultViewport: null,
    timeout: 80_000,
    ...(name === "firefox" ? firefoxOptions : chromiumOptions)({ proxyPort, args, prefs }),
    ...options,
  });
}

/** Gives the address under which the extension's pages open. */
export async function install(name, browser, folder) {
  if (name === "chromium") return `chrome-extension://${await browser.installExtension(folder)}/`;
  const extensionData = { type: "path", path: folder };
  await browser.connection.send("webExtension.install", { extensionData, "moz:allowPrivateBrowsing": true });
  return FIREFOX_BASE;
}
