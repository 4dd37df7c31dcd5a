import type { NormalRule } from "../engine/index.ts";
import { groupBy } from "../grouping.ts";
import { literal, pack } from "./regex.ts";

/** A rule's hosts and paths, in a form that one of Chromium's conditions can say. */
export interface Place {
  /** Each with its subdomains, unless `dots` is set. Null for every site. */
  readonly sites: readonly string[] | null;
  readonly excluded: readonly string[];
  /** A host on one of the sites that has as many dots as they all have is that very host. */
  readonly dots: number | null;
  readonly paths: readonly string[] | null;
  /** The same for equal places. */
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

/** The rule's sites, and its exact hosts by their number of dots. */
export function placesOf({ sites, hosts, exceptSites, paths }: NormalRule, keptOn: readonly string[] = []): Place[] {
  const exclusions = new Set([...exceptSites, ...keptOn]);
  const byDots = groupBy(hosts ?? [], dotsOf).map((group) => [group, dotsOf(group[0])] as const);
  return [[sites, null] as const, ...byDots].flatMap(([listed, dots]) => {
    // In Chromium a listed subdomain would win over its excluded parent.
    const included = listed && new Set(listed.filter((site) => !isUnder(site, exclusions)));
    if (included?.size === 0) return [];
    const excluded = [...exclusions].filter((site) => !included || isUnder(site, included)).sort();
    const place = { sites: included && [...included], excluded, dots, paths };
    return { ...place, key: `${place.sites} ${excluded} ${dots} ${paths?.join(" ")}` };
  });
}

/** Whether the place's domains alone say where it is. */
export const isWholeSite = ({ dots, paths }: Place): boolean => dots === null && !paths;

function spellPath(pattern: string): string {
  const spelled = pattern.split("*").map(literal).join("[^?#]*");
  // A leading star must not reach back into the host.
  if (pattern.startsWith("*/")) return `(?:/[^?#]*)?${spelled.slice("[^?#]*".length)}`;
  return pattern.startsWith("*") ? `/${spelled}` : spelled;
}

export const ANY_PLACE = "[^?#]*";

/** From the start of the URL to the end of its host, or nothing where that does not matter. */
export function spellHost(place: Place): string {
  if (isWholeSite(place)) return "";
  return place.dots === null ? "[^/]*//[^/]*" : `[^/]*//${"[^.]*\\.".repeat(place.dots)}[^./]*`;
}

const spellPaths = (place: Place): string[] =>
  isWholeSite(place) ? [ANY_PLACE] : (place.paths ?? ["/*"]).map(spellPath);

/** From the start of the URL to the end of its path: one regex for each of the place's paths. */
export const spellPlace = (place: Place): string[] => spellPaths(place).map((path) => spellHost(place) + path);

/** As few regexes as cover the place's paths with `rest` behind them. Each is to follow `spellHost`. */
export function packPaths(place: Place, rest: string, onTooLong: () => void): string[] {
  const build = (paths: string): string => `^${spellHost(place)}${paths}${rest}`;
  return pack(spellPaths(place), String, build, onTooLong).map(({ regex }) => regex + rest);
}

/** As few regexes as cover the place and the alternatives, of which `query` makes what follows the path. */
export function packQueries(
  place: Place,
  alternatives: readonly string[],
  query: (alternation: string) => string,
  onTooLong: () => void,
): string[] {
  return spellPlace(place).flatMap((lead) => {
    const build = (alternation: string): string => `^${lead}${query(alternation)}`;
    return pack(alternatives, String, build, onTooLong).map(({ regex }) => build(regex));
  });
}
