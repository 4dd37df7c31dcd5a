import { groupBy } from "../grouping.ts";
import { accept, addEntry, type Draft, type Entry, finish, newDraft, skip } from "./draft.ts";
import { type Filter, readFilter, readNames, readPatterns } from "./filter-line.ts";
import { ListTooLong, MAX_LIST_LINES, MAX_LIST_RULES, spend } from "./limits.ts";
import type { Name } from "./names.ts";
import {
  ANYWHERE,
  askedName,
  brandLoss,
  joinReadings,
  narrowSite,
  overlap,
  type Place,
  placesAround,
  placeWithin,
  widenSite,
} from "./places.ts";
import type { ListImport, Reading } from "./types.ts";
import type { UrlPattern } from "./url-pattern.ts";

const COMMENT = /^(?:!|# |\[Adblock|$)/i;

/** For a page, `domain=` names the page's own site. */
function onDomains(places: readonly Place[], domains: readonly string[]): readonly Place[] {
  if (domains.length === 0) return places;
  return places.flatMap((place) => domains.flatMap((site) => overlap(place, { ...ANYWHERE, site })));
}

function addRemoval(draft: Draft, filter: Filter): void {
  const names = readNames(filter.value, draft);
  const patterns = readPatterns(filter, draft);
  spend(draft, names.items.length + (patterns?.length ?? 0) * (1 + filter.domains.length));
  const matched = joinReadings(patterns?.map((pattern) => placeWithin(pattern, filter.value)) ?? []);
  const places = onDomains(matched.items, filter.domains.map(narrowSite));
  if (filter.obstacle) skip(draft, filter.line, filter.obstacle);
  else if (names.items.length === 0) skip(draft, filter.line, names.loss ?? "namePattern");
  else if (matched.items.length === 0) skip(draft, filter.line, matched.loss ?? "urlPattern");
  else if (places.length === 0) skip(draft, filter.line, "option");
  else {
    const exceptSites = [...new Set(filter.exceptDomains.flatMap(widenSite))].sort();
    addEntry(draft, {
      action: { does: "remove" },
      names: names.items,
      places,
      exceptSites,
      important: filter.isImportant,
    });
    accept(draft, filter.line, names.loss ?? matched.loss ?? filter.domains.map(brandLoss).find(Boolean));
  }
}

/** What an exception spares for one of its patterns. No names means all. */
type Spared = Pick<Entry, "names" | "places">;

function readSpared(filter: Filter, pattern: UrlPattern, names: readonly Name[]): Reading<Spared> {
  const { items, loss } = placesAround(pattern);
  const places = items.flatMap((place) => (place.site ? place : onDomains([place], filter.domains.flatMap(widenSite))));
  const asked = askedName(pattern);
  const when = asked === filter.value ? null : asked;
  const isVague = names.length === 0 && places.some(({ site, path }) => !site && !path);
  // `code.*/…?ref=` is about some sites' `ref`. It must not spare every name on every site that has one.
  if (isVague && asked && pattern.site === "")
    return { items: [{ names: [{ text: asked, isPrefix: false }], places }], loss };
  if (isVague && !asked && (loss || filter.obstacle)) return { items: [], loss: "vagueException" };
  return { items: places.length > 0 ? [{ names, places: places.map((place) => ({ ...place, when })) }] : [], loss };
}

function addException(draft: Draft, filter: Filter): void {
  const read: Reading<Name> = filter.value ? readNames(filter.value, draft) : { items: [] };
  const names = read.items.map(({ text, isPrefix }) => ({ text, isPrefix }));
  const patterns = readPatterns(filter, draft) ?? [];
  spend(draft, names.length + patterns.length * (1 + filter.domains.length));
  const spared = joinReadings(patterns.map((pattern) => readSpared(filter, pattern, names)));
  if (filter.obstacle === "notPages") skip(draft, filter.line, "notPages");
  // An exception cancels only rules of the same value. If that cannot be read, those were not taken either.
  else if (filter.value && names.length === 0) skip(draft, filter.line, read.loss ?? "namePattern");
  else if (spared.items.length === 0) skip(draft, filter.line, spared.loss ?? "notPages");
  else {
    const action = { does: "keep", anyCase: !filter.matchesCase } as const;
    const exceptSites = filter.exceptDomains.map(narrowSite);
    for (const item of spared.items) {
      addEntry(draft, { ...item, action, exceptSites });
      if (filter.isImportant) addEntry(draft, { ...item, action, exceptSites, important: true });
    }
    const isWider = filter.obstacle || read.items.some(({ value }) => value);
    accept(draft, filter.line, isWider ? "widerException" : (spared.loss ?? read.loss));
  }
}

/** A `$badfilter` line cancels its twins. If it names domains, it takes those from twins that name them too. */
function withoutCancelled(draft: Draft, filters: readonly Filter[]): Filter[] {
  const cancelling = groupBy(
    filters.filter(({ cancels }) => cancels),
    ({ identity }) => identity,
  );
  const byIdentity = new Map(
    cancelling.map((group) => [
      group[0].identity,
      new Set(group.flatMap(({ domains }) => (domains.length > 0 ? domains : ""))),
    ]),
  );
  return filters.flatMap((filter) => {
    const cancelled = byIdentity.get(filter.identity);
    if (!cancelled) return filter;
    const domains = filter.domains.filter((domain) => !cancelled.has(domain));
    if (domains.length > 0 || (filter.domains.length === 0 && !cancelled.has(""))) return { ...filter, domains };
    skip(draft, filter.line, "cancelled");
    return [];
  });
}

function readLines(draft: Draft, text: string): Filter[] {
  const filters: Filter[] = [];
  let conditions = 0;
  const lines = text.split(/[\r\n]+/, MAX_LIST_LINES + 1);
  if (lines.length > MAX_LIST_LINES) throw new ListTooLong();
  for (const line of lines.map((written) => written.trim())) {
    conditions = Math.max(0, conditions + Number(line.startsWith("!#if")) - Number(line.startsWith("!#endif")));
    if (line.startsWith("!#include")) skip(draft, line, "include");
    if (COMMENT.test(line)) continue;
    const filter = readFilter(line);
    if (typeof filter === "string") skip(draft, line, filter);
    // `!#if` is for one kind of browser or blocker only.
    else filters.push(conditions > 0 ? { ...filter, obstacle: filter.obstacle ?? "conditional" } : filter);
    if (filters.length > MAX_LIST_RULES) throw new ListTooLong();
  }
  return filters;
}

/** Null if no line is about `$removeparam` or includes another file. */
export function readFilterList(text: string, fallbackTitle: string): ListImport | null {
  const draft = newDraft();
  const written = readLines(draft, text);
  if (written.length === 0 && draft.notes.every(({ reason }) => reason === "notRemoveparam")) return null;
  for (const filter of withoutCancelled(draft, written))
    (filter.isException ? addException : addRemoval)(draft, filter);
  return finish(draft, "filterList", /^! *Title: *(\S.{0,99})/m.exec(text.trimStart())?.[1]?.trim() ?? fallbackTitle);
}
