import type { Keep } from "../engine/index.ts";
import { groupBy } from "../grouping.ts";
import { narrowValue } from "./conditions.ts";
import { byPlace, isPlain, type Part, servedBy, spellPart } from "./parts.ts";
import { isWholeSite, spellPlace } from "./places.ts";
import { ANY_VALUE, fits, literal, pack, spellName } from "./regex.ts";
import { type Bundle, domainsOf, PRIORITY, type ReportGap, substitute } from "./types.ts";

const runBeforeMore = (lead: string, pair: string): string => `^(${lead}\\?(?:[^#]*?&)??)(?:${pair}&)+`;
const lastPair = (lead: string, pair: string): string => `^(${lead})(?:\\?|(\\?[^#]*)&)${pair}(#|$)`;

/** What follows the part's name or prefix in a pair that goes: one regex for each of its values. */
function endsOf({ form, rule }: Part): string[] {
  if (rule.values) return rule.values.map((value) => `${form === "prefix" ? "[^=&#]*" : ""}=${narrowValue(value)}`);
  return [form === "prefix" ? ANY_VALUE : `(?:=${ANY_VALUE})?`];
}

/** Regexes that cut pairs byte for byte. Each cut costs one of the navigation's 19 redirects. */
export function exactRules(parts: readonly Part[], priority: number, onTooLong: (part: Part) => void): Bundle[] {
  return byPlace(parts)
    .flatMap((inPlace) => groupBy(inPlace, endsOf))
    .flatMap((group) => {
      const [first] = group;
      const domains = domainsOf(first.place.sites, first.place.excluded);
      const bundlesOf = (lead: string, end: string): Bundle[] =>
        pack(group, spellPart, (names) => lastPair(lead, names + end), onTooLong).map(({ regex, items }) => ({
          serves: servedBy(items),
          drafts: [
            {
              priority: priority + 1,
              action: substitute("\\1"),
              condition: { ...domains, regexFilter: runBeforeMore(lead, regex + end) },
            },
            {
              priority,
              action: substitute("\\1\\2\\3"),
              condition: { ...domains, regexFilter: lastPair(lead, regex + end) },
            },
          ],
        }));
      return spellPlace(first.place).flatMap((lead) => endsOf(first).flatMap((end) => bundlesOf(lead, end)));
    });
}

export function lastSegmentRules(parts: readonly Part[], report: ReportGap): Bundle[] {
  return parts.flatMap(({ rule, text, place, sparedBy }) =>
    spellPlace(place).flatMap((lead): Bundle | [] => {
      const regexFilter = `^(${lead})/${literal(text)}[^/?#]*(/?(?:\\?|#|$))`;
      // Only a final `*` still matches when the segment is added to it.
      const canMatch = lead.endsWith("]*") && !/[^!-~]|[/?#]/.test(text);
      if (!canMatch || !fits(regexFilter) || rule.when || sparedBy.length > 0) {
        report(rule.name, "tooComplex");
        return [];
      }
      const condition = { ...domainsOf(place.sites, place.excluded), regexFilter };
      return {
        serves: [rule.name],
        drafts: [{ priority: PRIORITY.lastSegment, action: substitute("\\1\\2"), condition }],
      };
    }),
  );
}

/**
 * Cuts the last pair of `?sig=ab12&fbclid=1`. If `sig` turns out to be no signature, that pair would go all the same.
 */
export function appendedIdRules({ name, when, exceptAtEnd = [] }: Keep, parts: readonly Part[]): Bundle[] {
  const ids = parts.filter(
    (part) =>
      exceptAtEnd.includes(part.text) &&
      isPlain(part) &&
      isWholeSite(part.place) &&
      !part.rule.when &&
      part.sparedBy.length === 0,
  );
  const signatures = (when ?? []).flatMap(([first]) => first?.name ?? []);
  return byPlace(ids).flatMap((group) => {
    const [{ place }] = group;
    const build = (names: string): string =>
      `^([^#]*[?&]${names}=[^#]*)&(?:${group.map(spellPart).join("|")})=${ANY_VALUE}(#|$)`;
    return pack(signatures, spellName, build).map(({ regex }) => ({
      serves: [name],
      drafts: [
        {
          priority: PRIORITY.appendedId,
          action: substitute("\\1\\2"),
          condition: { ...domainsOf(place.sites, place.excluded), regexFilter: build(regex) },
        },
      ],
    }));
  });
}
