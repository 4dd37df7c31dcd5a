import { groupBy } from "../grouping.ts";
import { accept, addEntry, type Conversion, type Entry, finish, newConversion, skip } from "./conversion.ts";
import { type Filter, readFilter, readNames, readPatterns } from "./filter-line.ts";
import { ListTooLong, MAX_LIST_LINES, MAX_LIST_RULES, spend } from "./limits.ts";
import type { Name } from "./names.ts";
import {
  ANYWHERE,
  brandLoss,
  joinReadings,
  type ListScope,
  narrowSite,
  overlap,
  requiredName,
  scopesAround,
  scopeWithin,
  widenSite,
} from "./scopes.ts";
import type { ListImport, Reading } from "./types.ts";
import type { UrlPattern } from "./url-pattern.ts";

const COMMENT = /^(?:!|# |\[Adblock|$)/i;

/** For a page, `domain=` names the page's own site. */
function onDomains(scopes: readonly ListScope[], domains: readonly string[]): readonly ListScope[] {
  if (domains.length === 0) return scopes;
  return scopes.flatMap((scope) => domains.flatMap((site) => overlap(scope, { ...ANYWHERE, site })));
}

function addRemoval(conversion: Conversion, filter: Filter): void {
  const names = readNames(filter.value, conversion);
  const patterns = readPatterns(filter, conversion);
  spend(conversion, names.items.length + (patterns?.length ?? 0) * (1 + filter.domains.length));
  const matched = joinReadings(patterns?.map((pattern) => scopeWithin(pattern, filter.value)) ?? []);
  const scopes = onDomains(matched.items, filter.domains.map(narrowSite));
  if (filter.obstacle) skip(conversion, filter.line, filter.obstacle);
  else if (names.items.length === 0) skip(conversion, filter.line, names.loss ?? "namePattern");
  else if (matched.items.length === 0) skip(conversion, filter.line, matched.loss ?? "urlPattern");
  else if (scopes.length === 0) skip(conversion, filter.line, "option");
  else {
    const exceptSites = [...new Set(filter.exceptDomains.flatMap(widenSite))].sort();
    addEntry(conversion, {
      action: { does: "remove" },
      names: names.items,
      scopes,
      exceptSites,
      important: filter.isImportant,
    });
    accept(conversion, filter.line, names.loss ?? matched.loss ?? filter.domains.map(brandLoss).find(Boolean));
  }
}

/** What an exception spares for one of its patterns. No names means all. */
type Spared = Pick<Entry, "names" | "scopes">;

function readSpared(filter: Filter, pattern: UrlPattern, names: readonly Name[]): Reading<Spared> {
  const { items, loss } = scopesAround(pattern);
  const scopes = items.flatMap((scope) => (scope.site ? scope : onDomains([scope], filter.domains.flatMap(widenSite))));
  const required = requiredName(pattern);
  const when = required === filter.value ? null : required;
  const isVague = names.length === 0 && scopes.some(({ site, path }) => !site && !path);
  // `code.*/…?ref=` is about some sites' `ref`. It must not spare every name on every site that has one.
  if (isVague && required && pattern.site === "")
    return { items: [{ names: [{ text: required, isPrefix: false }], scopes }], loss };
  if (isVague && !required && (loss || filter.obstacle)) return { items: [], loss: "vagueException" };
  return { items: scopes.length > 0 ? [{ names, scopes: scopes.map((scope) => ({ ...scope, when })) }] : [], loss };
}

function addException(conversion: Conversion, filter: Filter): void {
  const read: Reading<Name> = filter.value ? readNames(filter.value, conversion) : { items: [] };
  const names = read.items.map(({ text, isPrefix }) => ({ text, isPrefix }));
  const patterns = readPatterns(filter, conversion) ?? [];
  spend(conversion, names.length + patterns.length * (1 + filter.domains.length));
  const spared = joinReadings(patterns.map((pattern) => readSpared(filter, pattern, names)));
  if (filter.obstacle === "notPages") skip(conversion, filter.line, "notPages");
  // An exception cancels only rules of the same value. If that cannot be read, those were not taken either.
  else if (filter.value && names.length === 0) skip(conversion, filter.line, read.loss ?? "namePattern");
  else if (spared.items.length === 0) skip(conversion, filter.line, spared.loss ?? "notPages");
  else {
    const action = { does: "keep", anyCase: !filter.matchesCase } as const;
    const exceptSites = filter.exceptDomains.map(narrowSite);
    for (const item of spared.items) {
      addEntry(conversion, { ...item, action, exceptSites });
      if (filter.isImportant) addEntry(conversion, { ...item, action, exceptSites, important: true });
    }
    const isWider = filter.obstacle || read.items.some(({ value }) => value);
    accept(conversion, filter.line, isWider ? "widerException" : (spared.loss ?? read.loss));
  }
}

/** A `$badfilter` line cancels the lines that are otherwise the same. With `domain=a.example`, it cancels them only there. */
function withoutCancelled(conversion: Conversion, filters: readonly Filter[]): Filter[] {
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
    skip(conversion, filter.line, "cancelled");
    return [];
  });
}

function readLines(conversion: Conversion, text: string): Filter[] {
  const filters: Filter[] = [];
  let conditions = 0;
  const lines = text.split(/[\r\n]+/, MAX_LIST_LINES + 1);
  if (lines.length > MAX_LIST_LINES) throw new ListTooLong();
  for (const line of lines.map((written) => written.trim())) {
    conditions = Math.max(0, conditions + Number(line.startsWith("!#if")) - Number(line.startsWith("!#endif")));
    if (line.startsWith("!#include")) skip(conversion, line, "include");
    if (COMMENT.test(line)) continue;
    const filter = readFilter(line);
    if (typeof filter === "string") skip(conversion, line, filter);
    // `!#if` is for one kind of browser or blocker only.
    else filters.push(conditions > 0 ? { ...filter, obstacle: filter.obstacle ?? "conditional" } : filter);
    if (filters.length > MAX_LIST_RULES) throw new ListTooLong();
  }
  return filters;
}

/** Null if no line is about `$removeparam` or includes another file. */
export function readFilterList(text: string, fallbackTitle: string): ListImport | null {
  const conversion = newConversion();
  const written = readLines(conversion, text);
  if (written.length === 0 && conversion.notes.every(({ reason }) => reason === "notRemoveparam")) return null;
  for (const filter of withoutCancelled(conversion, written))
    (filter.isException ? addException : addRemoval)(conversion, filter);
  return finish(
    conversion,
    "filterList",
    /^! *Title: *(\S.{0,99})/m.exec(text.trimStart())?.[1]?.trim() ?? fallbackTitle,
  );
}
