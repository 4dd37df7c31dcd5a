import { until } from "../../scripts/lib/extension-page.mjs";
import { html } from "./server.mjs";

export const redirect = (location, headers = {}) => ({ status: 302, headers: { location, ...headers } });

/** A document that is on its way out throws, which only means "not yet". */
export const addressOf = (page) => page.evaluate(() => location.href).catch(() => null);

export function untilAt(page, url) {
  return until(
    () => page.evaluate((wanted) => location.href === wanted && document.readyState === "complete", url),
    `the tab to show ${url}`,
  );
}

/** Opens a page with this body, and waits until its content scripts have their settings. */
export async function openPage(session, url, body, headers = {}) {
  session.server.route(url.split(/[?#]/)[0], { body: html(body), headers });
  const page = await session.open(url);
  await page.bringToFront();
  await settle(session, page);
  session.server.clear();
  return page;
}

/** A round trip to the page, which comes behind all that was sent to it before. A paused page has nobody to take it. */
export async function settle(session, page) {
  if (!session.control) return;
  await session.control.evaluate(
    async (id) => {
      await chrome.storage.local.get("settings");
      await chrome.tabs.sendMessage(id, { name: "none", args: [] }, { frameId: 0 }).catch(() => {});
    },
    await session.tabIdOf(page),
  );
}

/** Waits until the page has the answers to what it has asked the background so far. */
export async function untilAnswered(session, page) {
  // A page asks some questions in the task after an event.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await settle(session, page);
  await session.ask("features");
  await settle(session, page);
}

/** The tab's report in short: `stage:removed` for each change, then why it was let through. */
export async function reportOf(session, page) {
  const { cleanings, bypassed } = await fullReportOf(session, page);
  const removed = cleanings.flatMap(({ stage, changes }) =>
    changes.map((change) => `${stage}:${change.name ?? change.kind}`),
  );
  return bypassed ? [...removed, bypassed] : removed;
}

export async function badgeOf(session, page) {
  return session.control.evaluate((tabId) => chrome.action.getBadgeText({ tabId }), await session.tabIdOf(page));
}

export const pauseSite = (value) => ({ type: "member", of: "pausedSites", value, present: true });
export const switched = (name, on) => ({ type: "switch", name, on });
export const addRule = (rule) => ({ type: "ownRule", rule: { name: "Test rule", about: "", ...rule }, present: true });

export async function stopWorker(session) {
  const client = await session.control.createCDPSession();
  let status = "";
  client.on("ServiceWorker.workerVersionUpdated", ({ versions }) => {
    status = versions.find((version) => version.scriptURL.startsWith(session.base))?.runningStatus ?? status;
  });
  await client.send("ServiceWorker.enable");
  // An attached debugger would keep the worker alive.
  for (const target of session.browser.targets())
    if (target.type() === "service_worker" && target.url().startsWith(session.base))
      await (await target.worker())?.client.detach();
  await until(async () => {
    if (status === "running") await client.send("ServiceWorker.stopAllWorkers");
    return status === "stopped";
  }, "the worker to stop");
  await client.detach();
}

/** Waits until no tab may load anything uncleaned, by the background's state and by Chromium's rules. */
export function untilNoBypass(session) {
  const hasNone = async () => {
    const rules = (await chrome.declarativeNetRequest?.getSessionRules()) ?? [];
    const states = Object.values(await chrome.storage.session.get());
    return !rules.some(({ condition }) => condition.tabIds) && !states.some((state) => state.bypass);
  };
  return until(() => session.control.evaluate(hasNone), "every bypass to end");
}

export async function saveDownloadsIn({ name, browser }, folder) {
  if (name === "firefox") {
    const downloadBehavior = { type: "allowed", destinationFolder: folder };
    return browser.connection.send("browser.setDownloadBehavior", { downloadBehavior });
  }
  const client = await browser.target().createCDPSession();
  return client.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: folder });
}

/** Through JSON, because Firefox's driver drops an object that it meets twice. */
export async function fullReportOf(session, page) {
  const ask = async (tabId) => JSON.stringify(await chrome.runtime.sendMessage({ name: "tabReport", args: [tabId] }));
  return JSON.parse(await session.control.evaluate(ask, await session.tabIdOf(page))).value;
}
