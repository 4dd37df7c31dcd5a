import type { NormalRule } from "../engine/index.ts";
import { groupBy } from "../grouping.ts";
import { literal, pack } from "./regex.ts";
import type { DnrCondition } from "./rule.ts";

/** A rule's hosts and paths, in a form that one of Chromium's conditions can say. */
export interface UrlScope {
  /** Each with its subdomains, unless `dots` is set. Null for every site. */
  readonly sites: readonly string[] | null;
  readonly excluded: readonly string[];
  /** Set for exact hosts, which Chromium lacks: under `shop.example`, only that very host has one dot. */
  readonly dots: number | null;
  readonly paths: readonly string[] | null;
  /** The same for equal scopes. */
  readonly key: string;
}

/** The domain, and each domain above it. */
export function withParents(domain: string): string[] {
  return domain.split(".").map((_label, index, labels) => labels.slice(index).join("."));
}

export function isUnder(domain: string, sites: ReadonlySet<string>): boolean {
  return sites.size > 0 && withParents(domain).some((parent) => sites.has(parent));
}

/** Null for a global rule. Exact hosts count as sites here. */
export const sitesOf = ({ sites, hosts }: NormalRule): readonly string[] | null =>
  sites && [...sites, ...(hosts ?? [])];

export function sitesMayMeet(first: readonly string[] | null, second: readonly string[] | null): boolean {
  if (!first || !second) return true;
  const [firstSet, secondSet] = [new Set(first), new Set(second)];
  return first.some((site) => isUnder(site, secondSet)) || second.some((site) => isUnder(site, firstSet));
}

const dotsOf = (host: string): number => host.split(".").length - 1;

/** One scope for the rule's sites, and one for its exact hosts of each number of dots. `keptOn` are left out. */
export function scopesOf({ sites, hosts, exceptSites, paths }: NormalRule, keptOn: readonly string[] = []): UrlScope[] {
  const exclusions = new Set([...exceptSites, ...keptOn]);
  const byDots = groupBy(hosts ?? [], dotsOf).map((group) => [group, dotsOf(group[0])] as const);
  return [[sites, null] as const, ...byDots].flatMap(([listed, dots]) => {
    // Chromium would apply a rule for `m.shop.example` although it excludes `shop.example`.
    const included = listed && new Set(listed.filter((site) => !isUnder(site, exclusions)));
    if (included?.size === 0) return [];
    const excluded = [...exclusions].filter((site) => !included || isUnder(site, included)).sort();
    const scope = { sites: included && [...included], excluded, dots, paths };
    return { ...scope, key: `${scope.sites} ${excluded} ${dots} ${paths?.join(" ")}` };
  });
}

/** Whether the scope's domains alone say where it is. */
export const isWholeSite = ({ dots, paths }: UrlScope): boolean => dots === null && !paths;

function spellPath(pattern: string): string {
  const spelled = pattern.split("*").map(literal).join("[^?#]*");
  // `*shop*` must not match the host of `https://shop.example/`.
  if (pattern.startsWith("*/")) return `(?:/[^?#]*)?${spelled.slice("[^?#]*".length)}`;
  return pattern.startsWith("*") ? `/${spelled}` : spelled;
}

export const ANY_PAGE = "[^?#]*";

/** From the start of the URL to the end of its host, or nothing where that does not matter. */
export function spellHost(scope: UrlScope): string {
  if (isWholeSite(scope)) return "";
  return scope.dots === null ? "[^/]*//[^/]*" : `[^/]*//${"[^.]*\\.".repeat(scope.dots)}[^./]*`;
}

const spellPaths = (scope: UrlScope): string[] =>
  isWholeSite(scope) ? [ANY_PAGE] : (scope.paths ?? ["/*"]).map(spellPath);

/** From the start of the URL to the end of its path: one regex for each of the scope's paths. */
export const spellScope = (scope: UrlScope): string[] => spellPaths(scope).map((path) => spellHost(scope) + path);

/** As few regexes as cover the scope's paths with `rest` behind them. Each is to follow `spellHost`. */
export function packPaths(scope: UrlScope, rest: string): string[] {
  const build = (paths: string): string => `^${spellHost(scope)}${paths}${rest}`;
  return pack(spellPaths(scope), String, build).map(({ alternation }) => alternation + rest);
}

/** As few conditions as cover the scope and the alternatives, of which `query` makes what follows the path. */
export function packQueries(
  scope: UrlScope,
  alternatives: readonly string[],
  query: (alternation: string) => string,
): DnrCondition[] {
  return spellScope(scope)
    .flatMap((page) => pack(alternatives, String, (alternation) => `^${page}${query(alternation)}`))
    .map(({ regexFilter }) => ({ ...domainsOf(scope), regexFilter }));
}

export function domainsOf({ sites, excluded }: Pick<UrlScope, "sites" | "excluded">): DnrCondition {
  return {
    ...(sites && { requestDomains: sites }),
    ...(excluded.length > 0 && { excludedRequestDomains: excluded }),
  };
}
