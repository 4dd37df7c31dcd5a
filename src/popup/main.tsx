import { findTab } from "../platform/tabs.ts";
import { mount } from "../ui/mount.ts";
import { App } from "./app.tsx";
import { IS_POPUP, REQUESTED } from "./request.ts";
import "./styles/index.css";

document.documentElement.className = IS_POPUP ? "in-popup" : "in-tab";
const tab = REQUESTED.url === null ? await findTab(REQUESTED.tabId) : null;
mount(<App firstTab={tab} firstText={REQUESTED.url} />);
