export type { Browser, Menus, Runtime, Tabs, WebNavigation, WebRequest } from "webextension-polyfill";
export { default as browser } from "webextension-polyfill";
