import type { Browser } from "./browser.ts";

/** The API without the polyfill, for code that content scripts share: the polyfill would cost every page 10 kB. */
export const nativeApi: Browser = (globalThis as unknown as { chrome: Browser }).chrome;
