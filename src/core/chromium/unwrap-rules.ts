import type { Wrapper } from "../engine/index.ts";
import { groupBy } from "../grouping.ts";
import { amongAnyPairs, inQuery, widePair, wideValue } from "./conditions.ts";
import { pack, spellName } from "./regex.ts";
import { type Action, type DnrCondition, PRIORITY, type RuleGroup } from "./rule.ts";
import { ANY_PAGE, domainsOf, packPaths, packQueries, scopesOf, spellHost, type UrlScope } from "./scopes.ts";
import { byScope, rulesOf, spellTracker, type Tracker } from "./trackers.ts";

// The one fallback. `action` hands the whole URL to the unwrap page, where the engine cleans it. So a rule here that
// matches too much removes nothing. It costs the request its Referer, though.

/** With more regexes than this, wrappers share them. One site's `/url?q=` then also matches on the others' sites. */
const MAX_SEPARATE_WRAPPERS = 250;

/**
 * A site may need the Referer of its own requests, which is too much to lose on a chance. So if a script on
 * `shop.example` opens `shop.example/?flag&ref=1`, the tracker stays, and is tidied from the address afterwards.
 */
const FROM_ANOTHER_SITE = { domainType: "thirdParty" } as const;

/** For scopes that have the same exclusions, and are all global or all not. */
function domainsOfAll(items: readonly { readonly scope: UrlScope }[]): DnrCondition {
  const scopes = [...new Set(items.map(({ scope }) => scope))];
  const sites = scopes.flatMap((scope) => scope.sites ?? []);
  return domainsOf({ sites: sites.length > 0 ? [...new Set(sites)] : null, excluded: scopes[0]?.excluded ?? [] });
}

/** What may follow the wrapper's path: one regex for each order of its conditions. */
function behindPath({ unwrap, when }: Wrapper): string[] {
  const conditions = when?.map((all) => all.map(widePair));
  if (unwrap.in !== "param") return conditions?.flatMap(amongAnyPairs).map(inQuery) ?? ["(?:\\?|#|$)"];
  // `?url=/cart` is no wrapper unless its rule says so, and is not worth the Referer.
  const start = unwrap.decode || unwrap.scheme || unwrap.skip || unwrap.relative ? "" : "http";
  const pair = `(?:${unwrap.names.map(spellName).join("|")})=${start}`;
  return (conditions ?? [[]]).flatMap((all) => amongAnyPairs([pair, ...all])).map(inQuery);
}

/** Chromium's rules cannot decode a wrapper's target. */
export function wrapperRules(wrappers: readonly Wrapper[], priority: number, action: Action): RuleGroup[] {
  const all = wrappers.flatMap((rule) =>
    scopesOf(rule).flatMap((scope) =>
      behindPath(rule)
        .flatMap((rest) => packPaths(scope, rest))
        .map((regex) => ({ rule, scope, regex })),
    ),
  );
  const areShared = new Set(all.map(({ regex }) => regex)).size > MAX_SEPARATE_WRAPPERS;
  return groupBy(all, ({ scope, regex }) => [
    areShared || regex,
    spellHost(scope),
    !scope.sites,
    scope.excluded,
  ]).flatMap((alike) => {
    const build = (alternation: string): string => `^${spellHost(alike[0].scope)}${alternation}`;
    return pack(alike, ({ regex }) => regex, build).map(({ regexFilter, items }) => ({
      serves: rulesOf(items),
      rules: [{ priority, action, condition: { ...domainsOfAll(items), regexFilter } }],
    }));
  });
}

/**
 * Each group of neighbouring trackers costs one redirect, so `?utm_a&x&utm_b&y&utm_c` costs three, and Chromium shows
 * an error page at 20. A query with fewer pairs than this cannot get there.
 */
const MANY_PAIRS = `(?s:${".*&".repeat(22)})`;

export function tooManyParametersRules(trackers: readonly Tracker[], action: Action): RuleGroup[] {
  const build = (prefixes: string): string => `^${ANY_PAGE}${inQuery(prefixes)}${MANY_PAIRS}`;
  const global = trackers.filter(
    ({ form, scope, rule }) => form === "prefix" && !scope.sites && !scope.paths && !rule.values,
  );
  return byScope(global).flatMap((inScope) =>
    pack(inScope, spellTracker, build).map(({ regexFilter, items }) => ({
      serves: rulesOf(items),
      rules: [{ priority: PRIORITY.conditional, action, condition: { ...domainsOf(inScope[0].scope), regexFilter } }],
    })),
  );
}

/** For values and conditions that only the engine can judge. */
export function judgedByEngine(trackers: readonly Tracker[], priority: number, action: Action): RuleGroup[] {
  return groupBy(trackers, ({ rule, scope }) => [rule.name, rule.when, rule.values, scope.key]).flatMap((alike) => {
    const [{ rule, scope }] = alike;
    const ownPairs = alike.flatMap((tracker) => {
      const name = spellTracker(tracker) + (tracker.form === "prefix" ? "[^=&#]*" : "");
      return (rule.values?.map(wideValue) ?? [""]).map((value) => `${name}=${value}`);
    });
    // A condition on one of the rule's own names already says that there is something to remove.
    const alternatives = (rule.when ?? [[]]).flatMap((all) =>
      all.some(({ name }) => rule.params.includes(name))
        ? amongAnyPairs(all.map(widePair))
        : ownPairs.flatMap((pair) => amongAnyPairs([pair, ...all.map(widePair)])),
    );
    return packQueries(scope, alternatives, inQuery).map((condition) => ({
      serves: [rule],
      rules: [{ priority, action, condition: { ...condition, ...FROM_ANOTHER_SITE } }],
    }));
  });
}

/** For trackers beside a bare flag. Sites share regexes, and paths are left to the engine. */
export function bareFlagRules(trackers: readonly Tracker[], action: Action): RuleGroup[] {
  const priority = PRIORITY.besideBareFlag;
  // In case there is no room for all, global names come first, and a rule of a thousand names last.
  const rankOf = ({ rule, scope }: Tracker): number => (scope.sites ? rule.params.length : 0);
  const always = trackers.filter(({ rule }) => !rule.when).sort((a, b) => rankOf(a) - rankOf(b));
  const byName = groupBy(always, ({ rule, form, scope }) => [rule.source, form, !scope.sites, scope.excluded]).flatMap(
    (alike) => {
      const [{ rule, form, scope }] = alike;
      const build = (names: string): string => `^${ANY_PAGE}${inQuery(names)}${form === "prefix" ? "" : "(?:[=&#]|$)"}`;
      // A global name like `msclkid` is a tracker wherever the regex finds it. A site's `ref` may be on another path.
      const isCertain = !scope.sites && rule.source !== "list";
      return pack(alike, spellTracker, build).map(({ regexFilter, items }) => ({
        serves: rulesOf(items),
        rules: [
          {
            priority,
            action,
            condition: { ...domainsOfAll(items), ...(!isCertain && FROM_ANOTHER_SITE), regexFilter },
          },
        ],
      }));
    },
  );
  return [
    ...judgedByEngine(
      trackers.filter(({ rule }) => rule.when),
      priority,
      action,
    ),
    ...byName,
  ];
}
