import type { Browser } from "./browser.ts";

/**
 * The API without the polyfill, which would cost every page 10 kB, and throws on the web page.
 * Firefox builds `chrome` when it is first read, so that waits too.
 */
export const nativeApi: Browser = new Proxy({} as Browser, {
  get: (_target, name: keyof Browser) => (globalThis as unknown as { chrome: Browser }).chrome[name],
});
