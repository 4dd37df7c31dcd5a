import type { Keep } from "../engine/index.ts";
import { groupBy } from "../grouping.ts";
import { narrowValue } from "./conditions.ts";
import { ANY_VALUE, literal, pack, spellName } from "./regex.ts";
import { PRIORITY, type RuleGroup, substitute } from "./rule.ts";
import { domainsOf, isWholeSite, spellScope } from "./scopes.ts";
import { byScope, isPlain, rulesOf, spellTracker, type Tracker } from "./trackers.ts";

// Regexes that cut byte for byte. Each cut costs one of a navigation's 19 redirects.

/** `?a=1&utm_x=2&utm_y=3&b=4` becomes `?a=1&b=4`. */
const runBeforeMore = (page: string, pair: string): string => `^(${page}\\?(?:[^#]*?&)??)(?:${pair}&)+`;
/** `?a=1&utm_x=2` becomes `?a=1`, and `?utm_x=2` loses its `?` too. */
const lastPair = (page: string, pair: string): string => `^(${page})(?:\\?|(\\?[^#]*)&)${pair}(#|$)`;

/** What follows the name or prefix in a pair that goes: one regex for each of the rule's values. */
function endsOf({ form, rule }: Tracker): string[] {
  if (rule.values) return rule.values.map((value) => `${form === "prefix" ? "[^=&#]*" : ""}=${narrowValue(value)}`);
  return [form === "prefix" ? ANY_VALUE : `(?:=${ANY_VALUE})?`];
}

export function cutRules(trackers: readonly Tracker[], priority: number): RuleGroup[] {
  return byScope(trackers)
    .flatMap((inScope) => groupBy(inScope, endsOf))
    .flatMap((alike) => {
      const [first] = alike;
      const domains = domainsOf(first.scope);
      const groupsOf = (page: string, end: string): RuleGroup[] =>
        pack(alike, spellTracker, (names) => lastPair(page, names + end)).map(
          ({ alternation, regexFilter, items }) => ({
            serves: rulesOf(items),
            rules: [
              // Runs come first, or ten trackers at the end of a query would cost ten redirects.
              {
                priority: priority + 1,
                action: substitute("\\1"),
                condition: { ...domains, regexFilter: runBeforeMore(page, alternation + end) },
              },
              { priority, action: substitute("\\1\\2\\3"), condition: { ...domains, regexFilter } },
            ],
          }),
        );
      return spellScope(first.scope).flatMap((page) => endsOf(first).flatMap((end) => groupsOf(page, end)));
    });
}

/** `/dp/1/ref=a?b=2` becomes `/dp/1?b=2`. */
export function lastSegmentRules({ rule, text, scope, keptBy }: Tracker): RuleGroup[] {
  return spellScope(scope).map((page) => {
    // The rule's path must match with and without the segment, which only one that ends in `*` does.
    const canBeWritten = page.endsWith("]*") && !/[^!-~]|[/?#]/.test(text) && !rule.when && keptBy.length === 0;
    const condition = { ...domainsOf(scope), regexFilter: `^(${page})/${literal(text)}[^/?#]*(/?(?:\\?|#|$))` };
    return {
      serves: [rule],
      rules: canBeWritten ? [{ priority: PRIORITY.cut, action: substitute("\\1\\2"), condition }] : [],
    };
  });
}

/** Cuts the last pair of `?sig=ab12&fbclid=1`. If `sig` turns out to be no signature, that pair would go all the same. */
export function behindSignatureRules(signature: Keep, trackers: readonly Tracker[]): RuleGroup[] {
  const clickIds = trackers.filter(
    (each) =>
      signature.exceptAtEnd?.includes(each.text) &&
      isPlain(each) &&
      isWholeSite(each.scope) &&
      !each.rule.when &&
      each.keptBy.length === 0,
  );
  const signatureNames = (signature.when ?? []).flatMap(([first]) => first?.name ?? []);
  return byScope(clickIds).flatMap((ids) => {
    const build = (names: string): string =>
      `^([^#]*[?&]${names}=[^#]*)&(?:${[...new Set(ids.map(spellTracker))].join("|")})=${ANY_VALUE}(#|$)`;
    return pack(signatureNames, spellName, build).map(({ regexFilter }) => ({
      serves: rulesOf(ids),
      rules: [
        {
          priority: PRIORITY.behindSignature,
          action: substitute("\\1\\2"),
          condition: { ...domainsOf(ids[0].scope), regexFilter },
        },
      ],
    }));
  });
}
