import type { Entry } from "./conversion.ts";
import type { Budget } from "./limits.ts";
import type { Name } from "./names.ts";
import {
  ANYWHERE,
  coversSite,
  joinReadings,
  type ListScope,
  requiredName,
  scopesAround,
  sitesOverlap,
} from "./scopes.ts";
import type { Reading } from "./types.ts";
import { readWidenedPatterns } from "./url-pattern.ts";

export interface Exception extends ListScope {
  /**
   * Set if the exception names no site that we can read, but one of the provider's own parameters, as in
   * `^https?://[^/]+/.*?ref=`. That name, here in lower case, is then spared everywhere.
   */
  readonly name: string | undefined;
}

export function readException(source: string, ownNames: ReadonlySet<string>, budget: Budget): Reading<Exception> {
  const readings = readWidenedPatterns(source, budget).map((pattern) => {
    const { items, loss } = scopesAround(pattern);
    const required = pattern.site ? null : requiredName(pattern);
    const name = required && ownNames.has(required.toLowerCase()) ? required.toLowerCase() : undefined;
    return { items: items.map((scope) => ({ ...scope, name, when: name ? null : required })), loss };
  });
  return joinReadings(readings);
}

/** Nothing that limits it could be read, so it would hold for every URL. */
export const isVague = ({ site, path, when, name }: Exception): boolean => !(site || path || when || name);

function mayOverlap(scope: ListScope, exception: ListScope): boolean {
  const [head = "", otherHead = ""] = [scope.path, exception.path].map((path) => path?.split("*")[0]?.toLowerCase());
  return (head.startsWith(otherHead) || otherHead.startsWith(head)) && sitesOverlap(scope.site, exception.site);
}

/** What is left of an entry, and the scopes where its names must be kept. */
interface Excepted {
  readonly entry: Entry | null;
  readonly keptAt: readonly ListScope[];
}

/**
 * ClearURLs groups its rules by "provider". An exception holds for its own provider alone, so it becomes `exceptSites` where it can: a keep rule would stop
 * the other providers too. Only a path on the provider's own site needs one.
 */
export function applyExceptions(entry: Entry, exceptions: readonly Exception[]): Excepted {
  const exceptSites = new Set<string>();
  const keptAt: ListScope[] = [];
  let { scopes } = entry;
  let names: readonly Name[] = entry.names;
  for (const exception of exceptions) {
    const { site, path, when, name } = exception;
    const overlapping = scopes.filter((scope) => mayOverlap(scope, exception));
    if (overlapping.length === 0) continue;
    if (name)
      names = names.filter(
        ({ text, isPrefix }) => !(isPrefix ? name.startsWith(text.toLowerCase()) : name === text.toLowerCase()),
      );
    else if ((path || when) && entry.names.length > 0 && (!site || overlapping.every((scope) => scope.site))) {
      keptAt.push(...overlapping.map((scope) => ({ ...ANYWHERE, site: site ?? scope.site, path, when })));
    } else {
      scopes = scopes.filter((scope) => !overlapping.includes(scope) || !coversSite(site, scope.site));
      if (site) exceptSites.add(site);
    }
  }
  if (scopes.length === 0 || (entry.names.length > 0 && names.length === 0)) return { entry: null, keptAt: [] };
  return { entry: { ...entry, names, scopes, exceptSites: [...exceptSites].sort() }, keptAt };
}
