import { append, groupBy } from "../grouping.ts";
import { isOnAnySite, isOnSite } from "../rules/scope.ts";
import { fits, packAlternatives, REGULAR_QUERY, spellPath, upToQuery } from "./regex.ts";
import { type Removal, scopeKey } from "./removals.ts";
import { type Draft, domainsOf, PRIORITY, removeParams } from "./types.ts";

const textsOf = (removals: readonly Removal[]): string[] => removals.map((removal) => removal.text);

export const regularOnPath = (spelledPath?: string): string => `^${upToQuery(spelledPath)}${REGULAR_QUERY}`;

/** Gives the removals that hold on a domain, and the subdomains on which some of them do not. */
export function removalsByDomain(
  removals: readonly Removal[],
): (domain: string) => { held: Removal[]; except: string[] } {
  // Hundreds of names share one list of exclusions, which is then checked once for each domain.
  const bySite = new Map<string, [Removal, ...Removal[]][]>();
  for (const group of groupBy(removals, scopeKey))
    for (const site of group[0].sites ?? [""]) append(bySite, site, group);
  return (domain) => {
    const labels = domain ? domain.split(".") : [];
    const groups = [...labels.map((_label, index) => labels.slice(index).join(".")), ""]
      .flatMap((site) => bySite.get(site) ?? [])
      .filter(([{ excluded }]) => !isOnAnySite(domain, excluded));
    const except = groups.flatMap(([{ excluded }]) => excluded.filter((site) => !domain || isOnSite(site, domain)));
    return { held: groups.flat(), except: [...new Set(except)] };
  };
}

/** One rule for each domain that differs from its parent. It hides the parent's rule, so it carries its names. */
function siteRules(removals: readonly Removal[]): Draft[] {
  const on = removalsByDomain(removals);
  const domains = new Set(["", ...removals.flatMap(({ sites = [], excluded }) => [...sites, ...excluded])]);
  const entries = [...domains].map((domain) => {
    const { held, except } = on(domain);
    return { domain, except, names: textsOf(held), depth: domain ? domain.split(".").length : 0 };
  });
  return groupBy(
    entries.filter(({ names }) => names.length > 0),
    ({ depth, names }) => `${depth} ${names}`,
  ).map((group) => ({
    priority: PRIORITY.site + group[0].depth,
    action: removeParams(group[0].names),
    condition: domainsOf(
      group[0].domain ? group.map(({ domain }) => domain) : undefined,
      group.flatMap(({ except }) => except),
    ),
  }));
}

function pathsMayOverlap(first: string, second: string): boolean {
  const [a, b] = [first.split("*"), second.split("*")];
  if (a.length === 1 && b.length === 1) return first === second;
  const [startA = "", startB = ""] = [a[0], b[0]];
  return (b.length > 1 && startA.startsWith(startB)) || (a.length > 1 && startB.startsWith(startA));
}

function scopesMayOverlap(a: Removal, b: Removal): boolean {
  if (!a.rule.paths?.some((first) => b.rule.paths?.some((second) => pathsMayOverlap(first, second)))) return false;
  const { sites: sitesA } = a;
  const { sites: sitesB } = b;
  return (
    !sitesA || !sitesB || sitesA.some((site) => sitesB.some((other) => isOnSite(site, other) || isOnSite(other, site)))
  );
}

/**
 * `removeParams` rules, which take any number of plain names from a regular query in one redirect.
 * `leftOver` are the removals that need exact rules instead.
 */
export function nameRules(removals: readonly Removal[]): { drafts: Draft[]; leftOver: Removal[] } {
  const isEverywhere = ({ sites, excluded, rule }: Removal): boolean => !sites && !rule.paths && excluded.length === 0;
  const everywhere = textsOf(removals.filter(isEverywhere));
  const drafts = siteRules(removals.filter((removal) => !removal.rule.paths && !isEverywhere(removal)));
  if (everywhere.length > 0) {
    drafts.push({
      priority: PRIORITY.global,
      action: removeParams(everywhere),
      condition: { regexFilter: regularOnPath() },
    });
  }

  const leftOver: Removal[] = [];
  const placed: Removal[] = [];
  const byPath = groupBy(
    removals.filter(({ rule }) => rule.paths),
    scopeKey,
  ).sort((a, b) => b.length - a.length);
  for (const group of byPath) {
    const [scope] = group;
    const paths = scope.rule.paths ?? [];
    // Of two path rules that match one URL, the first would hide the second.
    if (
      placed.some((other) => scopesMayOverlap(scope, other)) ||
      !paths.every((path) => fits(regularOnPath(spellPath(path))))
    ) {
      leftOver.push(...group);
      continue;
    }
    placed.push(scope);
    for (const { alternation } of packAlternatives(paths, spellPath, regularOnPath, () => {})) {
      drafts.push({
        priority: PRIORITY.path,
        // It hides the global rule, so it carries its names.
        action: removeParams([...textsOf(group), ...everywhere]),
        condition: { ...domainsOf(scope.sites, scope.excluded), regexFilter: regularOnPath(alternation) },
      });
    }
  }
  return { drafts, leftOver };
}
