import { append, groupBy } from "../grouping.ts";
import { fits, WITHOUT_BARE_FLAG } from "./regex.ts";
import { type DnrRule, PRIORITY, type RuleGroup, removeParams } from "./rule.ts";
import {
  ANY_PAGE,
  domainsOf,
  isUnder,
  isWholeSite,
  packPaths,
  sitesMayMeet,
  spellHost,
  type UrlScope,
  withParents,
} from "./scopes.ts";
import { byScope, rulesOf, type Tracker, textsOf } from "./trackers.ts";

// `removeParams` takes any number of plain names in one redirect. But a rule that matches hides the lower ones, even if
// it removes nothing. So the rule for `m.shop.example` must carry the names of `shop.example` too.

/** Bounds the work and the ruleset where many sites each carry many names of their parents. */
const MAX_CARRIED_NAMES = 1_000_000;
/** Each path's scope is compared with all the others, which takes quadratic time. */
const MAX_PATH_SCOPES = 500;

/** Domains on which the same trackers are removed. */
interface DomainGroup {
  /** Null once `MAX_CARRIED_NAMES` are given out. */
  readonly trackers: readonly Tracker[] | null;
  /** Each with the subdomains on which some of the trackers stay. */
  readonly domains: readonly { readonly domain: string; readonly excluded: readonly string[] }[];
}

/** Gives a function that groups domains by all that is removed on them. The domain "" stands for any other. */
export function domainGrouper(
  trackers: readonly Tracker[],
): (domains: Iterable<string>, withGlobal: (domain: string) => boolean) => DomainGroup[] {
  // Hundreds of names share one scope, which is then checked once for each domain.
  const bySite = new Map<string, { id: number; inScope: Tracker[]; excluded: Set<string> }[]>();
  for (const [id, inScope] of byScope(trackers).entries()) {
    const { sites, excluded } = inScope[0].scope;
    const entry = { id, inScope, excluded: new Set(excluded) };
    for (const site of sites ?? [""]) append(bySite, site, entry);
  }
  let carried = 0;
  return (domains, withGlobal) => {
    const groups = new Map<string, DomainGroup & { domains: DomainGroup["domains"][number][] }>();
    for (const domain of domains) {
      if (carried > MAX_CARRIED_NAMES) {
        groups.set(`left out ${domain}`, { trackers: null, domains: [{ domain, excluded: [] }] });
        continue;
      }
      const scopes = [...(domain ? withParents(domain) : []), ...(withGlobal(domain) ? [""] : [])]
        .flatMap((site) => bySite.get(site) ?? [])
        .filter(({ excluded }) => !isUnder(domain, excluded));
      const key = scopes.map(({ id }) => id).join();
      const group = groups.get(key) ?? { trackers: scopes.flatMap(({ inScope }) => inScope), domains: [] };
      carried += groups.has(key) ? scopes.length : (group.trackers?.length ?? 0);
      groups.set(key, group);
      const isBelow = (site: string): boolean => !domain || site.endsWith(`.${domain}`);
      group.domains.push({
        domain,
        excluded: [...new Set(scopes.flatMap(({ excluded }) => [...excluded].filter(isBelow)))],
      });
    }
    return [...groups.values()];
  };
}

/** One rule for each domain that differs from its parent. On `withoutGlobalRule`, it carries the global names too. */
function siteRules(trackers: readonly Tracker[], withoutGlobalRule: ReadonlySet<string>): RuleGroup[] {
  const scopes = byScope(trackers);
  const named = scopes.flatMap(([{ scope }]) => [...(scope.sites ?? []), ...scope.excluded]);
  const groups = domainGrouper(trackers)(new Set([...withoutGlobalRule, ...named]), (domain) =>
    isUnder(domain, withoutGlobalRule),
  );
  const leftOut = new Set(groups.flatMap((group) => (group.trackers ? [] : group.domains.map(({ domain }) => domain))));
  const unserved = scopes.filter(([{ scope }]) =>
    (scope.sites ?? [...withoutGlobalRule]).some((site) => leftOut.has(site)),
  );
  const depthOf = ({ domain }: { domain: string }): number => domain.split(".").length;
  const served = groups.flatMap(({ trackers: removed, domains }) => {
    if (!removed?.length) return [];
    const action = removeParams(textsOf(removed));
    const rules = groupBy(domains, depthOf).map((alike) => ({
      priority: PRIORITY.site + depthOf(alike[0]),
      action,
      condition: domainsOf({
        sites: alike.map(({ domain }) => domain),
        excluded: alike.flatMap(({ excluded }) => excluded),
      }),
    }));
    return { serves: rulesOf(removed), rules };
  });
  return [...served, { serves: rulesOf(unserved.flat()), rules: [] }];
}

function pathsMayOverlap(first: string, second: string): boolean {
  const [a, b] = [first.split("*"), second.split("*")];
  if (a.length === 1 && b.length === 1) return first === second;
  const [startA = "", startB = ""] = [a[0], b[0]];
  return (b.length > 1 && startA.startsWith(startB)) || (a.length > 1 && startB.startsWith(startA));
}

function mayOverlap(a: UrlScope, b: UrlScope): boolean {
  const [pathsA, pathsB] = [a.paths ?? ["*"], b.paths ?? ["*"]];
  return (
    pathsA.some((first) => pathsB.some((second) => pathsMayOverlap(first, second))) && sitesMayMeet(a.sites, b.sites)
  );
}

function pathRules(scope: UrlScope, names: readonly string[]): DnrRule[] {
  const action = removeParams(names);
  return packPaths(scope, WITHOUT_BARE_FLAG).map((paths) => ({
    priority: PRIORITY.path,
    action,
    condition: { ...domainsOf(scope), regexFilter: `^${spellHost(scope)}${paths}` },
  }));
}

/** For plain names without a condition. `toCut` are those that need `cutRules` instead. */
export function nameRules(trackers: readonly Tracker[]): { groups: RuleGroup[]; toCut: Tracker[] } {
  const onPaths: RuleGroup[] = [];
  const pathScopes: UrlScope[] = [];
  const toCut: Tracker[][] = [];
  // Of two rules for `/shop/*` and `/shop/cart`, one would hide the other. The built-in or the larger one gets the rule.
  const worthOf = (inScope: readonly Tracker[]): number =>
    inScope.length + (inScope[0]?.rule.source === "builtIn" ? MAX_CARRIED_NAMES : 0);
  for (const inScope of byScope(trackers.filter(({ scope }) => !isWholeSite(scope))).sort(
    (a, b) => worthOf(b) - worthOf(a),
  )) {
    const [{ scope }] = inScope;
    const isFree =
      scope.sites && pathScopes.length < MAX_PATH_SCOPES && !pathScopes.some((other) => mayOverlap(scope, other));
    const rules = isFree ? pathRules(scope, textsOf(inScope)) : null;
    if (rules?.every(fits)) {
      pathScopes.push(scope);
      onPaths.push({ serves: rulesOf(inScope), rules });
    } else toCut.push(inScope);
  }

  const onSites = trackers.filter(({ scope }) => isWholeSite(scope));
  const global = onSites.filter(({ scope }) => !scope.sites);
  // A site does without the global rule if it keeps one of its names, or has a path rule that would hide it.
  const withoutGlobalRule = new Set([
    ...byScope(global).flatMap(([{ scope }]) => scope.excluded),
    ...(global.length > 0 ? pathScopes.flatMap(({ sites }) => sites ?? []) : []),
  ]);
  const globalRule = (names: readonly string[], domains: Pick<UrlScope, "sites" | "excluded">): DnrRule => ({
    priority: PRIORITY.global,
    action: removeParams(names),
    condition: { ...domainsOf(domains), regexFilter: `^${ANY_PAGE}${WITHOUT_BARE_FLAG}` },
  });
  const sites = [...withoutGlobalRule];
  const rules = [globalRule(textsOf(global), { sites: null, excluded: sites })];
  // There it removes nothing, but must still hide the rules for bare flags.
  if (sites.length > 0) rules.push(globalRule([], { sites, excluded: [] }));
  return {
    groups: [{ serves: rulesOf(global), rules }, ...siteRules(onSites, withoutGlobalRule), ...onPaths],
    toCut: toCut.flat(),
  };
}
