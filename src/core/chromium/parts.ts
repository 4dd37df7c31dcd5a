import type { Keep, NameSet, Removal } from "../engine/index.ts";
import { append } from "../grouping.ts";
import { type Place, placesOf, sitesOf, withParents } from "./places.ts";
import { isPlainName, spellName } from "./regex.ts";
import type { ReportGap } from "./types.ts";

/** One name, prefix or path segment to remove in one place. The sites that keep it are already excluded. */
export interface Part {
  readonly rule: Removal;
  readonly form: "name" | "prefix" | "lastSegment";
  readonly text: string;
  readonly place: Place;
  /** The keep rules that spare it only on some paths or hosts, or beside some parameter. */
  readonly sparedBy: readonly NameKeep[];
}

export type NameKeep = Keep & { readonly keep: NameSet };

/** Beyond this, a keep rule's names are not worth a filter each, and it spares every URL in its scope. */
const MAX_FILTERED_NAMES = 8;

export const keepsManyNames = ({ keep: keeps }: NameKeep): boolean =>
  keeps.params.length + keeps.prefixes.length > MAX_FILTERED_NAMES;

export const servedBy = (parts: readonly Part[]): string[] => parts.map(({ rule }) => rule.name);

export function byPlace(parts: readonly Part[]): [Part, ...Part[]][] {
  // A place's key can be thousands of characters, which `groupBy` would copy for each part.
  const groups = new Map<string, Part[]>();
  for (const part of parts) append(groups, part.place.key, part);
  return [...groups.values()] as [Part, ...Part[]][];
}

/** Whether `removeParams` can take it. */
export const isPlain = ({ rule, form, text }: Part): boolean => form === "name" && !rule.values && isPlainName(text);

export function spellPart({ rule, form, text }: Part): string {
  return form === "prefix" && rule.anyCase ? `(?i:${spellName(text)})` : spellName(text);
}

type Subject = Pick<Part, "rule" | "form" | "text">;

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

/** Gives the keep rules that spare, on one of its sites, some name which a part removes. */
function indexKeeps(keeps: readonly NameKeep[]): (subject: Subject) => readonly NameKeep[] {
  const byName = new Map<string, NameKeep[]>();
  const byPrefix = new Map<string, NameKeep[]>();
  for (const keep of keeps) {
    for (const name of keep.keep.params) append(byName, name, keep);
    for (const prefix of keep.keep.prefixes) append(byPrefix, prefix, keep);
  }
  const [names, prefixes] = [[...byName], [...byPrefix]];
  function sparing({ rule, form, text }: Subject): NameKeep[] {
    const fold = (kept: string): string => (form === "prefix" && rule.anyCase ? kept.toLowerCase() : kept);
    const covering = prefixes.filter(([kept]) => text.startsWith(fold(kept)));
    const covered = form === "prefix" ? [...names, ...prefixes].filter(([kept]) => fold(kept).startsWith(text)) : [];
    return [...new Set([...(byName.get(text) ?? []), ...[...covering, ...covered].flatMap(([, found]) => found)])];
  }
  // Thousands of a list's rules and exceptions can be about one name.
  const indexes = new Map<string, ReturnType<typeof indexBySite>>();
  return (subject) => {
    const key = `${subject.form} ${subject.rule.anyCase} ${subject.text}`;
    const index = indexes.get(key) ?? indexBySite(sparing(subject));
    indexes.set(key, index);
    return index(sitesOf(subject.rule));
  };
}

/** Whether excluding the rule's sites from a removal is all that it takes. */
const keepsWholeSites = ({ hosts, paths, when }: NameKeep): boolean => !hosts?.length && !paths && !when;

/** Whether the keep rule spares every name that the part removes. */
function keepsAllOf({ keep: keeps }: NameKeep, { form, text }: Subject): boolean {
  return form !== "prefix" || keeps.prefixes.some((kept) => text.startsWith(kept));
}

export function listParts(rules: readonly Removal[], keeps: readonly NameKeep[], report: ReportGap): Part[] {
  const keepsOf = indexKeeps(keeps);
  return rules.flatMap((rule) => {
    const subjects: Subject[] = [
      ...rule.params.map((text) => ({ rule, text, form: "name" as const })),
      ...rule.prefixes.map((text) => ({ rule, text, form: "prefix" as const })),
      ...(rule.lastSegment ? [{ rule, text: rule.lastSegment, form: "lastSegment" as const }] : []),
    ];
    const unspared = placesOf(rule);
    return subjects.flatMap((subject) => {
      const sparing = keepsOf(subject).filter(({ list }) => list === null || list === rule.list);
      const onSites = sparing.filter(keepsWholeSites);
      if (onSites.some((keep) => keep.exceptSites.length > 0 || !keepsAllOf(keep, subject))) {
        report(rule.name, "keptNearby", subject.text);
      }
      if (onSites.some(({ sites }) => !sites)) return [];
      const keptOn = onSites.flatMap(({ sites }) => sites ?? []);
      const sparedBy = sparing.filter((keep) => !keepsWholeSites(keep));
      return (keptOn.length > 0 ? placesOf(rule, keptOn) : unspared).map((place) => ({ ...subject, place, sparedBy }));
    });
  });
}
