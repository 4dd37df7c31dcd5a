import { coversName } from "../engine/index.ts";
import { groupBy } from "../grouping.ts";
import { amongWholePairs, isApproximate, MAX_CONDITIONS, narrowPair, PAIR, withoutBareFlag } from "./conditions.ts";
import { domainGrouper } from "./name-rules.ts";
import { ANY_VALUE, fits, spellName } from "./regex.ts";
import { PRIORITY, type RuleGroup, removeParams } from "./rule.ts";
import { isWholeSite, packQueries, scopesOf } from "./scopes.ts";
import { indexBySite, isPlain, keepsManyNames, type NameKeep, type Tracker, textsOf } from "./trackers.ts";

/**
 * For a rule with `when`. Its names go all at once, because the first to go could end the condition. Each regex also
 * asks for one of the names, so that it hides no other rule. `unsettled` are those that this does not cover in full.
 */
export function conditionalRules(trackers: readonly Tracker[]): { groups: RuleGroup[]; unsettled: Tracker[] } {
  const canRemove = (tracker: Tracker): boolean => isPlain(tracker) && tracker.keptBy.length === 0;
  const unsettled = trackers.filter((tracker) => !canRemove(tracker));
  const groups = groupBy(trackers.filter(canRemove), ({ rule, scope }) => [rule.name, rule.when, scope.key]).map(
    (alike) => {
      const [{ rule, scope }] = alike;
      const names = textsOf(alike);
      const anyName = `(?:${names.map(spellName).join("|")})=${ANY_VALUE}`;
      const wanted = (rule.when ?? []).map((all) => [
        ...all.map(narrowPair),
        ...(all.some(({ name }) => names.includes(name)) ? [] : [anyName]),
      ]);
      const few = wanted.filter((pairs) => pairs.length <= MAX_CONDITIONS);
      const rules = packQueries(scope, few.flatMap(amongWholePairs), withoutBareFlag).map((condition) => ({
        priority: PRIORITY.conditional,
        action: removeParams(names),
        condition,
      }));
      const hasApproximateValue = rule.when?.flat().some(({ value }) => value !== null && isApproximate(value));
      if (hasApproximateValue || few.length < wanted.length || !rules.every(fits)) unsettled.push(...alike);
      return { serves: [rule], rules: rules.filter(fits) };
    },
  );
  return { groups: groups.filter(({ rules }) => rules.length > 0), unsettled };
}

/** What a query must hold for the keep rule to spare a name in it. */
function keptPairsOf(rule: NameKeep): string[] {
  if (rule.when)
    return rule.when
      .filter((all) => all.length <= MAX_CONDITIONS)
      .flatMap((all) => amongWholePairs(all.map(narrowPair)));
  if (keepsManyNames(rule)) return [PAIR];
  return [
    ...rule.keep.params.map((name) => `${spellName(name)}=${ANY_VALUE}`),
    ...rule.keep.prefixes.map((prefix) => `${spellName(prefix)}[^=&#]*=${ANY_VALUE}`),
  ];
}

/**
 * Google Maps needs `utm_campaign`, so `/maps?utm_campaign=a&gclid=1` is allowed whole. Before that, these rules take
 * `gclid` and every other plain name that nothing keeps on that site.
 */
export function besideKeptName(keeps: readonly NameKeep[], trackers: readonly Tracker[]): RuleGroup[] {
  const groupDomains = domainGrouper(
    trackers.filter((each) => isPlain(each) && !each.rule.when && isWholeSite(each.scope)),
  );
  const keepsOn = indexBySite(keeps);
  return keeps
    .flatMap((keep) =>
      scopesOf(keep).flatMap((scope) =>
        groupDomains(scope.sites ?? [""], () => true).flatMap(({ trackers: removed, domains }) => {
          if (!removed?.length) return [];
          const sites = scope.sites && domains.map(({ domain }) => domain);
          const excluded = [...scope.excluded, ...domains.flatMap((each) => each.excluded)];
          const nearby = keepsOn(sites);
          const action = removeParams(
            textsOf(removed).filter((name) => !nearby.some((each) => coversName(each.keep, name))),
          );
          const conditions = packQueries({ ...scope, sites, excluded }, keptPairsOf(keep), withoutBareFlag);
          return {
            serves: [keep],
            rules: conditions.map((condition) => ({ priority: PRIORITY.conditional, action, condition })).filter(fits),
          };
        }),
      ),
    )
    .filter(({ rules }) => rules.length > 0);
}
