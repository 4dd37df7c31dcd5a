import { isKeepRule, matchesPieces, type Rule, type Target } from "../engine/index.ts";
import { groupBy } from "../grouping.ts";
import { type Budget, spend } from "./limits.ts";
import { type Name, toNames } from "./names.ts";
import type { ListScope } from "./scopes.ts";
import type { ListImport, Note, Reason } from "./types.ts";

export type Action =
  | { readonly does: "remove" | "removeAffiliate" }
  /** An entry without names keeps everything. */
  | { readonly does: "keep"; readonly anyCase: boolean }
  | { readonly does: "cutSegment"; readonly lastSegment: string }
  | { readonly does: "unwrap"; readonly target: Target };

/** One of a list's rules in our terms, before it is merged with others. */
export interface Entry {
  readonly action: Action;
  readonly names: readonly Name[];
  readonly scopes: readonly ListScope[];
  readonly exceptSites: readonly string[];
  readonly important?: boolean;
}

/** A list being read: what its rules come to, and what became of each. */
export interface Conversion extends Budget {
  readonly entries: Entry[];
  readonly notes: Note[];
  exact: number;
}

export const newConversion = (): Conversion => ({ entries: [], notes: [], exact: 0, steps: 0 });

export function skip(conversion: Conversion, rule: string, reason: Reason): void {
  conversion.notes.push({ rule, outcome: "skipped", reason });
}

export function accept(conversion: Conversion, rule: string, loss: Reason | undefined): void {
  if (loss) conversion.notes.push({ rule, outcome: "adapted", reason: loss });
  else conversion.exact++;
}

export function addEntry(conversion: Conversion, entry: Entry): void {
  spend(conversion, entry.scopes.length * (1 + entry.names.length + entry.exceptSites.length));
  conversion.entries.push(entry);
}

function bodyOf(action: Action, names: readonly Name[], when: string | null): object {
  const condition = when && { when: [when] };
  switch (action.does) {
    case "remove":
      return { ...condition, ...toNames(names), ...(names[0]?.value && { values: [names[0].value] }) };
    case "removeAffiliate":
      return { ...condition, ...toNames(names), kind: "affiliate" };
    case "keep":
      return {
        // A condition's name has no `anyCase`, so it gets the usual spellings.
        ...(when && { when: action.anyCase ? [...new Set([when, when.toLowerCase(), when.toUpperCase()])] : [when] }),
        keep: names.length > 0 ? toNames(names) : "all",
      };
    case "cutSegment":
      return { ...condition, lastSegment: action.lastSegment };
    case "unwrap":
      return { ...condition, unwrap: action.target };
  }
}

const MAX_COMPARED_PATHS = 50;

/** Drops `/a/b` beside `/a/*`. Null if one of them stands for every path. */
function simplestPaths(paths: readonly (string | null)[]): string[] | null {
  if (paths.includes(null)) return null;
  const all = [...new Set(paths as string[])].sort();
  if (all.length > MAX_COMPARED_PATHS) return all;
  return all.filter((path) => !all.some((other) => other !== path && matchesPieces(path, other.split("*"))));
}

/** Chromium has room for few rules. So this merges the names of one scope, then the paths of one site, then the sites. */
function mergeEntries(entries: readonly Entry[], title: string): Rule[] {
  const single = entries.flatMap(({ scopes, names, ...entry }) => {
    const byValue = names.length > 0 ? groupBy(names, ({ value }) => value ?? "") : [names];
    return scopes.flatMap((scope) => byValue.map((each) => ({ ...entry, scope, names: each })));
  });
  const byScope = groupBy(single, ({ action, scope, exceptSites, important = false, names: [name] }) => [
    [action, exceptSites, important, name ? (name.value ?? "") : null],
    [scope.site, scope.isExact, scope.path, scope.when],
  ]).map((group) => {
    const [{ action, scope, exceptSites, important }] = group;
    const names = group.flatMap((entry) => entry.names);
    const anyCase = action.does === "keep" && action.anyCase && /[a-z]/i.test(scope.path ?? "");
    const body = {
      ...(exceptSites.length > 0 && { exceptSites }),
      ...bodyOf(action, names, scope.when),
      ...(anyCase && { anyCase }),
      ...(important && { important }),
    };
    return { ...scope, path: anyCase ? (scope.path?.toLowerCase() ?? null) : scope.path, body };
  });
  const bySite = groupBy(byScope, ({ site, isExact, body }) => [site, isExact, body]).map((group) => ({
    ...group[0],
    paths: simplestPaths(group.map(({ path }) => path)),
  }));
  return groupBy(bySite, ({ site, isExact, paths, body }) => [site === null, isExact, paths, body]).map((group) => {
    const [{ site, isExact, paths, body }] = group;
    const sites = group.flatMap((each) => each.site ?? []);
    return {
      name: title,
      about: "",
      ...(site && (isExact ? { hosts: sites } : { sites })),
      ...(paths && { paths }),
      ...body,
    };
  });
}

const keepsEverything = (rule: Rule): boolean =>
  isKeepRule(rule) && rule.keep === "all" && !(rule.sites ?? rule.hosts ?? rule.paths ?? rule.when ?? rule.exceptSites);

function refusalOf(rules: readonly Rule[], notes: readonly Note[]): Reason | null {
  const removals = rules.filter((rule) => !isKeepRule(rule));
  if (removals.length > 0)
    return rules.some(keepsEverything) && !removals.some((rule) => rule.important) ? "exception" : null;
  const skipped = notes.filter(({ outcome, reason }) => outcome === "skipped" && reason !== "notRemoveparam");
  const [commonest] = groupBy(skipped, ({ reason }) => reason).sort((a, b) => b.length - a.length);
  return commonest?.[0].reason ?? "onlyExceptions";
}

export function finish({ entries, exact, notes }: Conversion, format: ListImport["format"], title: string): ListImport {
  const rules = mergeEntries(entries, title);
  return { format, title, rules, exact, notes, refusal: refusalOf(rules, notes) };
}
