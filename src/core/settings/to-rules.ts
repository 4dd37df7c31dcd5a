import { type CatalogueRule, exemption, expandSites, type NormalRule, normalize } from "../engine/index.ts";
import { rulesInForce } from "./imported-list.ts";
import type { Settings } from "./types.ts";

/** The names by which settings may have turned a built-in rule off. */
export function namesOfRule({ name, formerNames = [] }: CatalogueRule): string[] {
  return [name, ...formerNames];
}

/** The rules for a cleaning that the user asks for, which no pause stops. */
export function cleaningRules(settings: Settings, catalogue: readonly CatalogueRule[]): NormalRule[] {
  const { switches } = settings;
  const disabledNames = new Set(settings.disabledRules);
  return [
    ...(switches.spareLocal ? [exemption("Local addresses", { onlyLocal: true })] : []),
    ...settings.ownRules.flatMap((rule) => normalize(rule, { source: "own", switches })),
    ...catalogue.flatMap((rule) => {
      const disabled = namesOfRule(rule).some((name) => disabledNames.has(name));
      return normalize(rule, { source: "builtIn", disabled, switches });
    }),
    ...settings.lists
      .map(rulesInForce)
      .flatMap((rules, list) => rules.flatMap((rule) => normalize(rule, { source: "list", list, switches }))),
  ];
}

/** What a cleaning that happens by itself adds to those rules. */
export function pauseRules({ pausedEverywhere, pausedSites, onlyListedSites, listedSites }: Settings): NormalRule[] {
  if (pausedEverywhere) return [exemption("Pause", {})];
  return [
    ...(pausedSites.length > 0 ? [exemption("Pause", { sites: expandSites(pausedSites) })] : []),
    ...(onlyListedSites ? [exemption("Pause", { exceptSites: expandSites(listedSites) })] : []),
  ];
}
