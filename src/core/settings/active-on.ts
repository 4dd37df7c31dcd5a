import { isOnAnySite } from "../engine/index.ts";
import type { Settings } from "./schema.ts";

export type Pauses = Pick<Settings, "pausedEverywhere" | "pausedSites" | "onlyListedSites" | "listedSites">;

/** False where the user has paused automatic cleaning. */
export function isActiveOn(settings: Pauses, host: string): boolean {
  const site = host.replace(/\.$/, "");
  if (settings.pausedEverywhere || isOnAnySite(site, settings.pausedSites)) return false;
  return !settings.onlyListedSites || isOnAnySite(site, settings.listedSites);
}
