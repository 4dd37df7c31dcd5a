import { mount } from "../ui/mount.ts";
import { App } from "./app.tsx";
import { restoreSettings } from "./settings-card.tsx";

/**
 * A new version waits while a page of the old one is open. If this page is the only one, it changes over now, before the
 * user has done anything.
 */
async function workOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  const { waiting } = (await serviceWorker.getRegistration()) ?? {};
  if (waiting) {
    serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("takeOver");
  }
  await serviceWorker.register("service-worker.js");
}

restoreSettings();
mount(<App />);
// Private windows and plain http have no service worker, and the page works without one.
workOffline().catch(() => {});
