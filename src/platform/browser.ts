// biome-ignore-all lint/style/noRestrictedImports: this is the one module that loads the polyfill.
export type { Browser, Menus, Runtime, Tabs, WebRequest } from "webextension-polyfill";
export { default as browser } from "webextension-polyfill";
