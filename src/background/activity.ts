import { CATALOGUE } from "../core/catalogue/index.ts";
import type { CleanResult } from "../core/engine/index.ts";
import { hideSecrets } from "../core/inspect/index.ts";
import { browser } from "../platform/browser.ts";
import type { Activity, RecentCleaning } from "../platform/protocol/settings.ts";
import { createSerial } from "../platform/serial.ts";

const MAX_RECENT = 100;
const MAX_SHOWN_LENGTH = 2000;

const serial = createSerial();
/** URLs stay in memory. Only counts reach the disk. */
const areaOf = (part: keyof Activity) => (part === "totals" ? browser.storage.local : browser.storage.session);

async function read(): Promise<Activity> {
  const { totals = {} } = await areaOf("totals").get("totals");
  const { recent = [] } = await areaOf("recent").get("recent");
  return { totals, recent } as Activity;
}

export const readActivity = (): Promise<Activity> => serial(read);

export function clearActivity(part: keyof Activity): Promise<void> {
  return serial(() => areaOf(part).remove(part));
}

/** Tokens are masked before the cut, which could leave one unrecognisable. */
function forDisplay(whole: string): string {
  const url = hideSecrets(whole);
  return url.length > MAX_SHOWN_LENGTH ? `${url.slice(0, MAX_SHOWN_LENGTH)}…` : url;
}

export function recordActivity(
  tabId: number,
  source: RecentCleaning["source"],
  original: string,
  result: CleanResult,
): Promise<void> {
  return serial(async () => {
    // A tab that has closed may have been a private one.
    const tab = await browser.tabs.get(tabId).catch(() => null);
    if (!tab || tab.incognito || result.changes.length === 0) return;
    const activity = await read();
    const totals = new Map(Object.entries(activity.totals));
    const builtIn = new Set(CATALOGUE.map((rule) => rule.name));
    for (const change of result.changes) {
      const key = "guess" in change || builtIn.has(change.rule) ? change.rule : "";
      totals.set(key, (totals.get(key) ?? 0) + 1);
    }
    const rules = [...new Set(result.changes.map((change) => change.rule))];
    const entry = { time: Date.now(), source, original: forDisplay(original), cleaned: forDisplay(result.url), rules };
    await areaOf("totals").set({ totals: Object.fromEntries(totals) });
    // With session storage full, the cleaning goes on without its entry.
    await areaOf("recent")
      .set({ recent: [entry, ...activity.recent].slice(0, MAX_RECENT) })
      .catch(() => {});
  });
}
