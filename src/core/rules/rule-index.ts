import { append, type RuleTable, tableOf } from "./rule-table.ts";
import { expandSites } from "./scope.ts";
import type { Rule } from "./types.ts";

export interface RuleIndex {
  /** The tables that apply to a host: its own first, then its parents', then the global one. */
  tablesFor(host: string): readonly RuleTable[];
}

export function indexRules(rules: readonly Rule[]): RuleIndex {
  const globalOnly = [tableOf(rules.filter((rule) => !rule.sites))];
  const rulesBySite = new Map<string, Rule[]>();
  let longestSite = 0;
  for (const rule of rules) {
    for (const site of expandSites(rule.sites ?? [])) {
      append(rulesBySite, site, rule);
      longestSite = Math.max(longestSite, site.length);
    }
  }
  // Most sites are never visited, so a site's table is built when it is first needed.
  const tablesBySite = new Map<string, readonly RuleTable[]>();

  function tablesFrom(host: string, firstLabel: number): readonly RuleTable[] {
    for (let start = firstLabel; ; ) {
      const site = host.slice(start);
      const siteRules = site.length <= longestSite ? rulesBySite.get(site) : undefined;
      start = host.indexOf(".", start) + 1;
      if (siteRules) {
        let tables = tablesBySite.get(site);
        if (!tables) {
          tables = [tableOf(siteRules), ...(start ? tablesFrom(host, start) : globalOnly)];
          tablesBySite.set(site, tables);
        }
        return tables;
      }
      if (!start) return globalOnly;
    }
  }

  return { tablesFor: (host) => tablesFrom(host, 0) };
}
