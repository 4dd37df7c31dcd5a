import { findTab } from "../platform/tabs.ts";
import { mount } from "../ui/mount.ts";
import { IS_POPUP, REQUESTED, takeHandedState } from "./address.ts";
import { App } from "./app.tsx";
import { entryOf, sourceOf } from "./entry.ts";
import { loadInspector } from "./loading.tsx";
import { type State, start } from "./store.ts";
import "../ui/controls/controls.css";
import "./styles/index.css";

async function requestedState(): Promise<State> {
  const { url, tabId } = REQUESTED;
  const tab = url === null ? await findTab(tabId) : null;
  const source = url === null ? sourceOf(tab) : (await loadInspector()).readSource(url, "");
  return { tab, entries: [entryOf(source)], raw: false };
}

document.documentElement.className = IS_POPUP ? "in-popup" : "in-tab";
start((await takeHandedState()) ?? (await requestedState()));
mount(<App />);
