import { findTab } from "../platform/tabs.ts";
import { IS_POPUP, REQUESTED, takeHandedState } from "../ui/inspector/address.ts";
import { entryOf, sourceOf } from "../ui/inspector/entry.ts";
import { type State, start } from "../ui/inspector/store.ts";
import { mount } from "../ui/mount.ts";
import { App } from "./app.tsx";
import { loadInspector } from "./loading.tsx";
import "../ui/controls/controls.css";
import "../ui/inspector/styles/index.css";
import "./popup.css";

async function requestedState(): Promise<State> {
  const { url, tabId } = REQUESTED;
  const tab = url === null ? await findTab(tabId) : null;
  const source = url === null ? sourceOf(tab) : (await loadInspector()).readSource(url, "");
  return { tab, entries: [entryOf(source)], raw: false };
}

document.documentElement.className = IS_POPUP ? "in-popup" : "in-tab";
start((await takeHandedState()) ?? (await requestedState()));
mount(<App />);
