import type { Keep, NameSet, NormalRule, Removal } from "../engine/index.ts";
import { append } from "../grouping.ts";
import { spellName } from "./regex.ts";
import { scopesOf, sitesOf, type UrlScope, withParents } from "./scopes.ts";

/** One name, prefix or path segment to remove in one scope. The sites that keep it are already excluded. */
export interface Tracker {
  readonly rule: Removal;
  readonly form: "name" | "prefix" | "lastSegment";
  readonly text: string;
  readonly scope: UrlScope;
  /** The keep rules that spare it only on some paths or hosts, or beside some parameter. */
  readonly keptBy: readonly NameKeep[];
}

export type NameKeep = Keep & { readonly keep: NameSet };

/** Beyond this, a keep rule's names are not worth a filter each, and it spares every URL in its scope. */
const MAX_FILTERED_NAMES = 8;

export const keepsManyNames = ({ keep }: NameKeep): boolean =>
  keep.params.length + keep.prefixes.length > MAX_FILTERED_NAMES;

export const rulesOf = (items: readonly { readonly rule: NormalRule }[]): NormalRule[] => [
  ...new Set(items.map(({ rule }) => rule)),
];
export const textsOf = (trackers: readonly Tracker[]): string[] => trackers.map(({ text }) => text);

export function byScope(trackers: readonly Tracker[]): [Tracker, ...Tracker[]][] {
  // A scope's key can be thousands of characters, which `groupBy` would copy for each tracker.
  const groups = new Map<string, Tracker[]>();
  for (const tracker of trackers) append(groups, tracker.scope.key, tracker);
  return [...groups.values()] as [Tracker, ...Tracker[]][];
}

/** Whether `removeParams` can take it. That misses a name like `a[b]` unless it is escaped: https://crbug.com/1445521 */
export const isPlain = ({ rule, form, text }: Tracker): boolean =>
  form === "name" && !rule.values && /^[\w.~-]+$/.test(text);

export function spellTracker({ rule, form, text }: Tracker): string {
  return form === "prefix" && rule.anyCase ? `(?i:${spellName(text)})` : spellName(text);
}

/** Gives those of the keep rules that may apply on some of these sites. */
export function indexBySite(keeps: readonly NameKeep[]): (sites: readonly string[] | null) => readonly NameKeep[] {
  const on = new Map<string, NameKeep[]>();
  const under = new Map<string, NameKeep[]>();
  for (const keep of keeps) {
    for (const site of sitesOf(keep) ?? [""]) {
      append(on, site, keep);
      for (const parent of withParents(site)) append(under, parent, keep);
    }
  }
  const meeting = (site: string): NameKeep[] =>
    [under.get(site), ...["", ...withParents(site)].map((parent) => on.get(parent))].flatMap((found) => found ?? []);
  return (sites) => (sites && keeps.length > 0 ? [...new Set(sites.flatMap(meeting))] : keeps);
}

/** Gives the keep rules that overlap a removal's name or prefix, as `utm_source` does `utm_`, on one of its sites. */
function indexKeeps(
  keeps: readonly NameKeep[],
): (rule: Removal, form: Tracker["form"], text: string) => readonly NameKeep[] {
  const byName = new Map<string, NameKeep[]>();
  const byPrefix = new Map<string, NameKeep[]>();
  for (const rule of keeps) {
    for (const name of rule.keep.params) append(byName, name, rule);
    for (const prefix of rule.keep.prefixes) append(byPrefix, prefix, rule);
  }
  const [names, prefixes] = [[...byName], [...byPrefix]];
  function overlapping({ anyCase }: Removal, form: Tracker["form"], text: string): NameKeep[] {
    const fold = (kept: string): string => (form === "prefix" && anyCase ? kept.toLowerCase() : kept);
    const wider = prefixes.filter(([kept]) => text.startsWith(fold(kept)));
    const narrower = form === "prefix" ? [...names, ...prefixes].filter(([kept]) => fold(kept).startsWith(text)) : [];
    return [...new Set([...(byName.get(text) ?? []), ...[...wider, ...narrower].flatMap(([, found]) => found)])];
  }
  // Thousands of a list's rules and exceptions can be about one name.
  const indexes = new Map<string, ReturnType<typeof indexBySite>>();
  return (rule, form, text) => {
    const key = `${form} ${rule.anyCase} ${text}`;
    const index = indexes.get(key) ?? indexBySite(overlapping(rule, form, text));
    indexes.set(key, index);
    return index(sitesOf(rule));
  };
}

const keepsWholeSites = ({ hosts, paths, when }: NameKeep): boolean => !hosts?.length && !paths && !when;

/** Splits removals into their trackers. A site that keeps one name of a prefix is excluded from the whole prefix. */
export function trackersOf(removals: readonly Removal[], keeps: readonly Keep[]): Tracker[] {
  const keepsOf = indexKeeps(keeps.filter((rule): rule is NameKeep => typeof rule.keep === "object"));
  return removals.flatMap((rule) => {
    const wholeScopes = scopesOf(rule);
    function trackers(form: Tracker["form"], text: string): Tracker[] {
      const sparing = keepsOf(rule, form, text).filter(({ list }) => list === null || list === rule.list);
      const onSites = sparing.filter(keepsWholeSites);
      if (onSites.some(({ sites }) => !sites)) return [];
      const keptOn = onSites.flatMap(({ sites }) => sites ?? []);
      const keptBy = sparing.filter((keep) => !keepsWholeSites(keep));
      return (keptOn.length > 0 ? scopesOf(rule, keptOn) : wholeScopes).map((scope) => ({
        rule,
        form,
        text,
        scope,
        keptBy,
      }));
    }
    return [
      ...rule.params.flatMap((name) => trackers("name", name)),
      ...rule.prefixes.flatMap((prefix) => trackers("prefix", prefix)),
      ...(rule.lastSegment ? trackers("lastSegment", rule.lastSegment) : []),
    ];
  });
}
