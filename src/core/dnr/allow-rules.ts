import { coversName, expandSites } from "../rules/scope.ts";
import type { KeepRule, Scope } from "../rules/types.ts";
import type { Bundle } from "./exact-rules.ts";
import { regularOnPath, removalsByDomain } from "./name-rules.ts";
import { packAlternatives, spellPath } from "./regex.ts";
import type { NameKeep, Removal } from "./removals.ts";
import { type Domains, type Draft, domainsOf, PRIORITY, removeParams } from "./types.ts";

/** Null if the scope names only sites that we do not know. */
export function domainsOfScope({ sites, exceptSites }: Scope): Domains | null {
  const included = sites && expandSites(sites);
  return included?.length === 0 ? null : domainsOf(included, exceptSites && expandSites(exceptSites));
}

/** A filter for a name, with `*` wherever it could be written in two ways. */
const anySpelling = (name: string): string => name.replace(/[^\w.~-]+/g, "*");

function allowRules(scope: Scope, priority: number, pairs: readonly string[] | undefined): Draft[] {
  const domains = domainsOfScope(scope);
  if (!domains) return [];
  // A urlFilter cannot anchor a path behind any host and port. Matching too much only leaves a tracker in.
  const filters = (scope.paths ?? [""]).flatMap((path) => {
    if (pairs) return pairs.flatMap((pair) => [`${path}?${pair}`, path ? `${path}?*&${pair}` : `&${pair}`]);
    return path === "" || path.endsWith("*") ? path : `${path}?`;
  });
  return filters.map((urlFilter) => ({
    priority,
    action: { type: "allow" },
    condition: { ...domains, ...(urlFilter && { urlFilter }) },
  }));
}

export function keepAllRules(rule: KeepRule, priority: number): Draft[] {
  const pairs = rule.when?.flatMap((names) => {
    const all = names.split("&").map((name) => `${anySpelling(name)}=`);
    // Any two of them, in either order, are enough.
    return all.length === 1 ? all : [`${all[0]}*&${all[1]}`, `${all[1]}*&${all[0]}`];
  });
  return allowRules(rule, priority, pairs);
}

/** No condition says "not on this path", so a URL that holds a name kept on its path is let through whole… */
export function keptNameRules(keeps: readonly NameKeep[]): Draft[] {
  return keeps.flatMap((rule) =>
    allowRules(rule, PRIORITY.keptName, [...(rule.keep.params ?? []), ...(rule.keep.prefixes ?? [])].map(anySpelling)),
  );
}

/** …but first loses the plain names that no such rule keeps. */
export function besideKeptNameRules(keeps: readonly NameKeep[], removals: readonly Removal[]): Bundle[] {
  const on = removalsByDomain(
    removals.filter(({ rule, text }) => !rule.paths && !keeps.some(({ keep }) => coversName(keep, text))),
  );
  return keeps.flatMap((rule) =>
    expandSites(rule.sites ?? []).flatMap((site) => {
      const { held, except } = on(site);
      if (held.length === 0) return [];
      const action = removeParams(held.map((removal) => removal.text));
      const drafts = packAlternatives(rule.paths ?? [], spellPath, regularOnPath, () => {}).map(({ alternation }) => ({
        priority: PRIORITY.besideKeptName,
        action,
        condition: { ...domainsOf([site], except), regexFilter: regularOnPath(alternation) },
      }));
      return { drafts, serves: [] };
    }),
  );
}
