import { coversName } from "../engine/index.ts";
import { append, groupBy } from "../grouping.ts";
import { amongRegularPairs, inRegularQuery, isApproximate, MAX_CONDITIONS, narrowPair, PAIR } from "./conditions.ts";
import { partsByDomain, textsOf } from "./name-rules.ts";
import { indexBySite, isPlain, keepsManyNames, type NameKeep, type Part } from "./parts.ts";
import { isWholeSite, packQueries, placesOf } from "./places.ts";
import { ANY_VALUE, spellName } from "./regex.ts";
import { type Bundle, domainsOf, PRIORITY, removeParams } from "./types.ts";

/**
 * Removes plain names where a condition holds, all at once, because the first cut could end the condition. Each regex
 * asks for one of the names, so that it hides nothing. `leftOver` are the parts that this cannot cover in full.
 */
export function conditionalRules(parts: readonly Part[]): { bundles: Bundle[]; leftOver: Part[] } {
  const leftOver = parts.filter((part) => !isPlain(part));
  const bundles = groupBy(parts.filter(isPlain), ({ rule, place }) => [rule.name, rule.when, place.key]).map(
    (group) => {
      const [{ rule, place }] = group;
      const names = textsOf(group);
      let isWhole = true;
      const onMiss = (): void => {
        isWhole = false;
      };
      const alternatives = (rule.when ?? []).flatMap((all) => {
        if (all.some(({ value }) => value !== null && isApproximate(value))) onMiss();
        const pairs = all.map(narrowPair);
        if (!all.some(({ name }) => names.includes(name)))
          pairs.push(`(?:${names.map(spellName).join("|")})=${ANY_VALUE}`);
        if (pairs.length <= MAX_CONDITIONS) return amongRegularPairs(pairs);
        onMiss();
        return [];
      });
      const drafts = packQueries(place, alternatives, inRegularQuery, onMiss).map((regexFilter) => ({
        priority: PRIORITY.conditional,
        action: removeParams(names),
        condition: { ...domainsOf(place.sites, place.excluded), regexFilter },
      }));
      if (!isWhole) leftOver.push(...group);
      return { serves: [rule.name], drafts };
    },
  );
  return { bundles, leftOver };
}

/** Before a URL is let through for a name that one of `keeps` spares, it loses the plain names that no rule keeps there. */
export function* besideKeptNameRules(
  keeps: readonly NameKeep[],
  plan: { readonly parts: readonly Part[]; readonly keeps: readonly NameKeep[] },
): Generator<Bundle> {
  const on = partsByDomain(plan.parts.filter((part) => isPlain(part) && !part.rule.when && isWholeSite(part.place)));
  const keepsOn = indexBySite(plan.keeps);
  for (const keep of keeps) {
    const keptPairs = [
      ...keep.keep.params.map((name) => `${spellName(name)}=${ANY_VALUE}`),
      ...keep.keep.prefixes.map((prefix) => `${spellName(prefix)}[^=&#]*=${ANY_VALUE}`),
    ];
    const conditions = keep.when?.filter((all) => all.length <= MAX_CONDITIONS);
    const alternatives =
      conditions?.flatMap((all) => amongRegularPairs(all.map(narrowPair))) ??
      (keepsManyNames(keep) ? [PAIR] : keptPairs);
    for (const place of placesOf(keep)) {
      const byHeld = new Map<readonly Part[], { site: string; except: readonly string[] }[]>();
      for (const site of place.sites ?? [""]) {
        const { held, except } = on(site, true);
        if (held?.length) append(byHeld, held, { site, except });
      }
      for (const [held, group] of byHeld) {
        const except = [...place.excluded, ...group.flatMap((each) => each.except)];
        const sites = place.sites && group.map(({ site }) => site);
        const domains = domainsOf(sites, except);
        const nearby = keepsOn(sites);
        const action = removeParams(
          textsOf(held).filter((name) => !nearby.some((each) => coversName(each.keep, name))),
        );
        const drafts = packQueries(place, alternatives, inRegularQuery, () => {}).map((regexFilter) => ({
          priority: PRIORITY.besideKeptName,
          action,
          condition: { ...domains, regexFilter },
        }));
        yield { serves: [], drafts };
      }
    }
  }
}
