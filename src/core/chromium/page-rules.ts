import type { Wrapper } from "../engine/index.ts";
import { groupBy } from "../grouping.ts";
import { amongAnyPairs, inQuery, widePair, wideValue } from "./conditions.ts";
import { byPlace, type Part, servedBy, spellPart } from "./parts.ts";
import { ANY_PLACE, type Place, packPaths, packQueries, placesOf, spellHost } from "./places.ts";
import { pack, spellName } from "./regex.ts";
import { type Action, type Bundle, type Domains, domainsOf, PRIORITY, type ReportGap } from "./types.ts";

// These rules hand the whole URL to the unwrap page, where the core decides. So one that matches too much removes nothing.

/** For places that have the same exclusions, and are all global or all not. */
function domainsOfAll(items: readonly { readonly place: Place }[]): Domains {
  const places = [...new Set(items.map(({ place }) => place))];
  const sites = places.flatMap((place) => place.sites ?? []);
  return domainsOf(sites.length > 0 ? [...new Set(sites)] : null, places[0]?.excluded ?? []);
}

/** What may follow the wrapper's path: one regex for each order of its conditions. */
function behindPath({ unwrap: target, when }: Wrapper): string[] {
  const conditions = when?.map((all) => all.map(widePair));
  if (target.in !== "param") return conditions?.flatMap(amongAnyPairs).map(inQuery) ?? ["(?:\\?|#|$)"];
  // A relative target is no wrapper's unless its rule says so, and a needless detour would cost the Referer.
  const start = target.decode || target.scheme || target.skip || target.relative ? "" : "http";
  const pair = `(?:${target.names.map(spellName).join("|")})=${start}`;
  return (conditions ?? [[]]).flatMap((all) => amongAnyPairs([pair, ...all])).map(inQuery);
}

/**
 * A rule cannot decode a wrapper's target. If there is too little `room` for a regex for each, a few share one, and
 * each one's path and name then also match on the others' sites.
 */
export function wrapperRules(
  rules: readonly Wrapper[],
  room: number,
  priority: number,
  action: Action,
  report: ReportGap,
): Bundle[] {
  const all = rules.flatMap((rule) =>
    placesOf(rule).flatMap((place) =>
      behindPath(rule)
        .flatMap((rest) => packPaths(place, rest, () => report(rule.name, "tooComplex")))
        .map((regex) => ({ rule, place, regex })),
    ),
  );
  const bundlesBy = (isShared: boolean): Bundle[] =>
    groupBy(all, ({ place, regex }) => [isShared || regex, spellHost(place), !place.sites, place.excluded]).flatMap(
      (group) => {
        const [{ place }] = group;
        const build = (regex: string): string => `^${spellHost(place)}${regex}`;
        return pack(group, ({ regex }) => regex, build).map(({ regex, items }) => ({
          serves: items.map(({ rule }) => rule.name),
          drafts: [{ priority, action, condition: { ...domainsOfAll(items), regexFilter: build(regex) } }],
        }));
      },
    );
  const separate = bundlesBy(false);
  return separate.length <= room ? separate : bundlesBy(true);
}

/** Fewer pairs than this cannot hold enough separate runs to use up the redirects. */
const CROWD_OF_PAIRS = `(?s:${".*&".repeat(22)})`;

/** A global prefix is cut run by run, so a crowd of pairs behind one is cleaned at once instead. */
export function crowdedRules(parts: readonly Part[], action: Action): Bundle[] {
  const build = (names: string): string => `^${ANY_PLACE}${inQuery(names)}${CROWD_OF_PAIRS}`;
  const global = parts.filter(
    ({ form, place, rule }) => form === "prefix" && !place.sites && !place.paths && !rule.values,
  );
  return byPlace(global).flatMap((group) =>
    pack(group, spellPart, build).map(({ regex }) => ({
      serves: [],
      drafts: [
        {
          priority: PRIORITY.crowded,
          action,
          condition: { ...domainsOf(null, group[0].place.excluded), regexFilter: build(regex) },
        },
      ],
    })),
  );
}

/** A request that comes back from the page has lost its Referer, which a site may need of its own requests. */
const FROM_ELSEWHERE = { domainType: "thirdParty" } as const;

/** For names that no rule can cut. Sites share regexes, and paths are left to the core. */
export function namesByPageRules(parts: readonly Part[], action: Action, onTooLong: (part: Part) => void): Bundle[] {
  const build = (form: Part["form"], names: string): string =>
    `^[^#]*[?&]${names}${form === "prefix" ? "" : "(?:[=&#]|$)"}`;
  return groupBy(parts, ({ form, place }) => [form, !place.sites, place.excluded]).flatMap((group) => {
    const [{ form }] = group;
    return pack(group, spellPart, (names) => build(form, names), onTooLong).map(({ regex, items }) => {
      const condition = { ...domainsOfAll(items), ...FROM_ELSEWHERE, regexFilter: build(form, regex) };
      return { serves: servedBy(items), drafts: [{ priority: PRIORITY.irregularByPage, action, condition }] };
    });
  });
}

/** For values and conditions that no rule can judge. */
export function conditionsByPageRules(
  parts: readonly Part[],
  priority: number,
  action: Action,
  onTooLong: (rule: string) => void,
): Bundle[] {
  return groupBy(parts, ({ rule, place }) => [rule.name, rule.when, rule.values, place.key]).map((group) => {
    const [{ rule, place }] = group;
    const ownPairs = group.flatMap((part) => {
      const name = spellPart(part) + (part.form === "prefix" ? "[^=&#]*" : "");
      return (rule.values?.map(wideValue) ?? [""]).map((value) => `${name}=${value}`);
    });
    // A condition on one of the rule's own names already says that there is something to remove.
    const alternatives = (rule.when ?? [[]]).flatMap((all) =>
      all.some(({ name }) => rule.params.includes(name))
        ? amongAnyPairs(all.map(widePair))
        : ownPairs.flatMap((pair) => amongAnyPairs([pair, ...all.map(widePair)])),
    );
    const drafts = packQueries(place, alternatives, inQuery, () => onTooLong(rule.name)).map((regexFilter) => ({
      priority,
      action,
      condition: { ...domainsOf(place.sites, place.excluded), ...FROM_ELSEWHERE, regexFilter },
    }));
    return { serves: [rule.name], drafts };
  });
}
