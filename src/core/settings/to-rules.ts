import { keepWrapperWhole } from "../rules/keep-wrapper.ts";
import { isOnAnySite } from "../rules/scope.ts";
import { isKeepRule, isWrapperRule, type KeepRule, type Rule } from "../rules/types.ts";
import type { Settings } from "./types.ts";

/** The rules for a cleaning that the user asks for, which no pause stops. */
export function cleaningRules(settings: Settings, catalogue: readonly Rule[]): Rule[] {
  const { wrappers, affiliate } = settings.switches;
  const disabled = new Set(settings.disabledRules);
  const rules = [
    ...settings.ownRules,
    ...catalogue.filter((rule) => !disabled.has(rule.name)),
    ...settings.lists.flatMap((list) => list.rules),
  ];
  return rules.flatMap((rule): Rule | [] => {
    if (isKeepRule(rule)) return rule;
    const wanted = affiliate || rule.kind !== "affiliate";
    if (isWrapperRule(rule)) return wanted && wrappers ? rule : keepWrapperWhole(rule);
    return wanted ? rule : [];
  });
}

/** The rules for a cleaning that happens by itself. */
export function automaticRules(settings: Settings, catalogue: readonly Rule[]): Rule[] {
  const { pausedEverywhere, pausedSites, onlyListedSites, listedSites } = settings;
  if (pausedEverywhere || (onlyListedSites && listedSites.length === 0)) return [];
  const pause: KeepRule = { name: "Pause", about: "", keep: "all" };
  return [
    ...(pausedSites.length ? [{ ...pause, sites: pausedSites }] : []),
    ...(onlyListedSites ? [{ ...pause, exceptSites: listedSites }] : []),
    ...cleaningRules(settings, catalogue),
  ];
}

export function isActiveOn(settings: Settings, host: string): boolean {
  const site = host.replace(/\.$/, "");
  if (settings.pausedEverywhere || isOnAnySite(site, settings.pausedSites)) return false;
  return !settings.onlyListedSites || isOnAnySite(site, settings.listedSites);
}
