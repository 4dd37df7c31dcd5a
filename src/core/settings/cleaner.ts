import { CATALOGUE } from "../catalogue/index.ts";
import {
  buildCleaner,
  type CatalogueRule,
  exemption,
  isOnAnySite,
  type Keep,
  type NormalRule,
  normalizeRule,
  type UrlCleaner,
} from "../engine/index.ts";
import { enabledRules } from "./imported-list.ts";
import { DEFAULT_SETTINGS, type Settings } from "./schema.ts";

/** The rules for a cleaning that the user asks for, which no pause stops. */
export function cleaningRules(settings: Settings, catalogue: readonly CatalogueRule[] = CATALOGUE): NormalRule[] {
  const { switches } = settings;
  const disabledNames = new Set(settings.disabledRules);
  return [
    ...(switches.spareLocal ? [{ ...exemption("Local addresses", {}), onlyLocal: true }] : []),
    ...settings.ownRules.flatMap((rule) => normalizeRule(rule, { source: "own", switches })),
    ...catalogue.flatMap((rule) =>
      normalizeRule(rule, { source: "builtIn", disabled: disabledNames.has(rule.name), switches }),
    ),
    ...settings.lists
      .map(enabledRules)
      .flatMap((rules, list) => rules.flatMap((rule) => normalizeRule(rule, { source: "list", list, switches }))),
  ];
}

/** The pauses as keep rules. They hold only for a cleaning that happens by itself. */
export function pauseRules({ pausedEverywhere, pausedSites, onlyListedSites, listedSites }: Settings): Keep[] {
  if (pausedEverywhere) return [exemption("Pause", {})];
  return [
    ...(pausedSites.length > 0 ? [exemption("Pause", { sites: pausedSites })] : []),
    ...(onlyListedSites ? [exemption("Pause", { exceptSites: listedSites })] : []),
  ];
}

export type Pauses = Pick<Settings, "pausedEverywhere" | "pausedSites" | "onlyListedSites" | "listedSites">;

/** False where the user has paused automatic cleaning. */
export function isActiveOn(settings: Pauses, host: string): boolean {
  const site = host.replace(/\.$/, "");
  if (settings.pausedEverywhere || isOnAnySite(site, settings.pausedSites)) return false;
  return !settings.onlyListedSites || isOnAnySite(site, settings.listedSites);
}

export interface Cleaner extends UrlCleaner {
  readonly settings: Settings;
}

/** The only place where the catalogue, the settings and the engine meet. */
export function cleanerFor(
  settings: Settings = DEFAULT_SETTINGS,
  catalogue: readonly CatalogueRule[] = CATALOGUE,
): Cleaner {
  return {
    settings,
    ...buildCleaner(() => cleaningRules(settings, catalogue), pauseRules(settings), settings.switches),
  };
}
