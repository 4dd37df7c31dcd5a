import { append, groupBy } from "../grouping.ts";
import { byPlace, type Part, servedBy } from "./parts.ts";
import {
  ANY_PLACE,
  isUnder,
  isWholeSite,
  type Place,
  packPaths,
  sitesMayMeet,
  spellHost,
  withParents,
} from "./places.ts";
import { REGULAR_QUERY } from "./regex.ts";
import { type Bundle, domainsOf, PRIORITY, type ReportGap, removeParams } from "./types.ts";

// `removeParams` takes any number of plain names from a regular query in one redirect.

/** Bounds the work and the ruleset where many sites each carry many names of their parents. */
const MAX_CARRIED_NAMES = 1_000_000;
/** Each is compared with all the others. */
const MAX_PATH_PLACES = 500;

export const ANY_REGULAR_QUERY = `^${ANY_PLACE}${REGULAR_QUERY}`;

export const textsOf = (parts: readonly Part[]): string[] => parts.map(({ text }) => text);

/** What is removed on a domain. */
interface OnDomain {
  /** The same array for domains on which the same parts hold. Null once `MAX_CARRIED_NAMES` are given out. */
  readonly held: readonly Part[] | null;
  /** The subdomains on which some of them do not. */
  readonly except: readonly string[];
}

/** The domain "" stands for any that has no parts of its own. */
export function partsByDomain(parts: readonly Part[]): (domain: string, withGlobal: boolean) => OnDomain {
  // Hundreds of names share one place, which is then checked once for each domain.
  const bySite = new Map<string, { id: number; parts: Part[]; excluded: Set<string> }[]>();
  for (const [id, group] of byPlace(parts).entries()) {
    const { sites, excluded } = group[0].place;
    const entry = { id, parts: group, excluded: new Set(excluded) };
    for (const site of sites ?? [""]) append(bySite, site, entry);
  }
  const known = new Map<string, Part[]>();
  let carried = 0;
  return (domain, withGlobal) => {
    if (carried > MAX_CARRIED_NAMES) return { held: null, except: [] };
    const groups = [...(domain ? withParents(domain) : []), ...(withGlobal ? [""] : [])]
      .flatMap((site) => bySite.get(site) ?? [])
      .filter(({ excluded }) => !isUnder(domain, excluded));
    const key = groups.map(({ id }) => id).join();
    const held = known.get(key) ?? groups.flatMap((group) => group.parts);
    carried += known.has(key) ? groups.length : held.length;
    known.set(key, held);
    const isBelow = (site: string): boolean => !domain || site.endsWith(`.${domain}`);
    return { held, except: [...new Set(groups.flatMap(({ excluded }) => [...excluded].filter(isBelow)))] };
  };
}

/**
 * One rule for each domain that differs from its parent. It hides the parent's rule, so it carries its names.
 * On the domains in `withoutGlobalRule` it carries the global names too.
 */
function siteRules(parts: readonly Part[], withoutGlobalRule: ReadonlySet<string>, report: ReportGap): Bundle[] {
  const on = partsByDomain(parts);
  const named = byPlace(parts).flatMap(([{ place }]) => [...(place.sites ?? []), ...place.excluded]);
  const byHeld = new Map<OnDomain["held"], { domain: string; except: readonly string[] }[]>();
  for (const domain of new Set([...withoutGlobalRule, ...named])) {
    const { held, except } = on(domain, isUnder(domain, withoutGlobalRule));
    append(byHeld, held, { domain, except });
  }
  const unserved = new Set(byHeld.get(null)?.map(({ domain }) => domain));
  for (const group of unserved.size > 0 ? byPlace(parts) : []) {
    const isHit = (group[0].place.sites ?? [...withoutGlobalRule]).some((site) => unserved.has(site));
    if (isHit) for (const rule of servedBy(group)) report(rule, "noRoom");
  }
  const depthOf = ({ domain }: { domain: string }): number => domain.split(".").length;
  return [...byHeld].flatMap(([held, entries]) => {
    if (!held?.length) return [];
    const action = removeParams(textsOf(held));
    const drafts = groupBy(entries, depthOf).map((group) => ({
      priority: PRIORITY.site + depthOf(group[0]),
      action,
      condition: domainsOf(
        group.map(({ domain }) => domain),
        group.flatMap(({ except }) => except),
      ),
    }));
    return { serves: servedBy(held), drafts };
  });
}

function pathsMayOverlap(first: string, second: string): boolean {
  const [a, b] = [first.split("*"), second.split("*")];
  if (a.length === 1 && b.length === 1) return first === second;
  const [startA = "", startB = ""] = [a[0], b[0]];
  return (b.length > 1 && startA.startsWith(startB)) || (a.length > 1 && startB.startsWith(startA));
}

function mayOverlap(a: Place, b: Place): boolean {
  const [pathsA, pathsB] = [a.paths ?? ["*"], b.paths ?? ["*"]];
  return (
    pathsA.some((first) => pathsB.some((second) => pathsMayOverlap(first, second))) && sitesMayMeet(a.sites, b.sites)
  );
}

/** For parts on a path or an exact host. Of two such rules that match one URL, the first would hide the second. */
function pathRules(parts: readonly Part[]): { bundles: Bundle[]; placed: Place[]; leftOver: Part[] } {
  const bundles: Bundle[] = [];
  const placed: Place[] = [];
  const leftOver: Part[] = [];
  for (const group of byPlace(parts).sort((a, b) => b.length - a.length)) {
    const [{ place }] = group;
    let isUsable = place.sites && placed.length < MAX_PATH_PLACES && !placed.some((other) => mayOverlap(place, other));
    const regexes = packPaths(place, REGULAR_QUERY, () => {
      isUsable = false;
    }).map((paths) => `^${spellHost(place)}${paths}`);
    if (!isUsable) {
      for (const part of group) leftOver.push(part);
      continue;
    }
    placed.push(place);
    const [action, domains] = [removeParams(textsOf(group)), domainsOf(place.sites, place.excluded)];
    bundles.push({
      serves: servedBy(group),
      drafts: regexes.map((regexFilter) => ({
        priority: PRIORITY.path,
        action,
        condition: { ...domains, regexFilter },
      })),
    });
  }
  return { bundles, placed, leftOver };
}

/** For plain names without a condition. `leftOver` are the parts that need exact rules instead. */
export function nameRules(parts: readonly Part[], report: ReportGap): { bundles: Bundle[]; leftOver: Part[] } {
  const onSites = parts.filter(({ place }) => isWholeSite(place));
  const global = onSites.filter(({ place }) => !place.sites);
  const { bundles, placed, leftOver } = pathRules(parts.filter(({ place }) => !isWholeSite(place)));
  if (global.length === 0) return { bundles: [...siteRules(onSites, new Set(), report), ...bundles], leftOver };
  // A path rule would hide the global rule, so its sites do without that too.
  const withoutGlobalRule = new Set([
    ...byPlace(global).flatMap(([{ place }]) => place.excluded),
    ...placed.flatMap(({ sites }) => sites ?? []),
  ]);
  const condition = { ...domainsOf(null, [...withoutGlobalRule]), regexFilter: ANY_REGULAR_QUERY };
  const globalRule = {
    serves: servedBy(global),
    drafts: [{ priority: PRIORITY.global, action: removeParams(textsOf(global)), condition }],
  };
  return { bundles: [globalRule, ...siteRules(onSites, withoutGlobalRule, report), ...bundles], leftOver };
}
