import { append } from "../../grouping.ts";
import { codeAt, extend, hashOf } from "../../url/index.ts";
import { isFromList, isNotFromList, type NormalRule } from "./model.ts";
import { type Prefilter, prefilterOf } from "./prefilter.ts";
import { type RuleTable, tableOf } from "./rule-table.ts";

const DOT = 46;
const SLOT_MASK = 0xffff;

/** The switches that concern parameters which no rule lists. */
export interface UnlistedSwitches {
  readonly guesses: boolean;
  readonly affiliate: boolean;
}

/** The tables that apply to a host: its own first, then its parents', then the global one. */
type TablesFor = (host: string) => readonly RuleTable[];

export interface RuleIndex {
  readonly switches: UnlistedSwitches;
  readonly mayChange: Prefilter;
  readonly tablesFor: TablesFor;
  /** Lists stand apart, because they get only what all other rules have left. */
  readonly listTablesFor: TablesFor;
}

const NO_TABLES: readonly RuleTable[] = [];

function indexByHost(rules: readonly NormalRule[]): TablesFor {
  if (rules.length === 0) return () => NO_TABLES;
  const globalOnly = [tableOf(rules.filter((rule) => !rule.sites))];
  const rulesBySite = new Map<string, NormalRule[]>();
  const mayBeSite = new Uint8Array(SLOT_MASK + 1);
  for (const rule of rules)
    for (const site of [...(rule.sites ?? []), ...(rule.hosts ?? [])]) append(rulesBySite, site, rule);
  // Hashed from the end, so that one pass over a host tries all its parent domains.
  for (const site of rulesBySite.keys()) mayBeSite[hashOf([...site].reverse().join("")) & SLOT_MASK] = 1;
  // Most sites are never visited, so a site's table is built when it is first needed.
  const tablesBySite = new Map<string, readonly RuleTable[]>();

  function tablesOfSite(site: string, parents: readonly RuleTable[]): readonly RuleTable[] {
    const built = tablesBySite.get(site);
    const siteRules = built ? undefined : rulesBySite.get(site);
    if (!siteRules) return built ?? parents;
    const tables = [tableOf(siteRules), ...parents];
    tablesBySite.set(site, tables);
    return tables;
  }

  function tablesFor(host: string): readonly RuleTable[] {
    let tables: readonly RuleTable[] = globalOnly;
    let hash = 0;
    for (let index = host.length - 1; index >= -1; index--) {
      const code = index < 0 ? DOT : codeAt(host, index);
      if (code === DOT && mayBeSite[hash & SLOT_MASK]) tables = tablesOfSite(host.slice(index + 1), tables);
      hash = extend(hash, code);
    }
    return tables;
  }

  return tablesFor;
}

export function indexRules(rules: readonly NormalRule[], switches: UnlistedSwitches): RuleIndex {
  return {
    switches,
    mayChange: prefilterOf(rules),
    tablesFor: indexByHost(rules.filter(isNotFromList)),
    listTablesFor: indexByHost(rules.filter(isFromList)),
  };
}
