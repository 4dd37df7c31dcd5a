import type { Entry } from "./draft.ts";
import type { Budget } from "./limits.ts";
import type { Name } from "./names.ts";
import { ANYWHERE, askedName, coversSite, joinReadings, type Place, placesAround, sitesMeet } from "./places.ts";
import type { Reading } from "./types.ts";
import { readWidenedPatterns } from "./url-pattern.ts";

export interface Exception extends Place {
  /**
   * The provider's own parameter that an exception for no certain site is about. It is then spared everywhere.
   * In lower case.
   */
  readonly name: string | undefined;
}

export function readException(source: string, ownNames: ReadonlySet<string>, budget: Budget): Reading<Exception> {
  const readings = readWidenedPatterns(source, budget).map((pattern) => {
    const { items, loss } = placesAround(pattern);
    const asked = pattern.site ? null : askedName(pattern);
    const name = asked && ownNames.has(asked.toLowerCase()) ? asked.toLowerCase() : undefined;
    return { items: items.map((place) => ({ ...place, name, when: name ? null : asked })), loss };
  });
  return joinReadings(readings);
}

/** Nothing of it could be read that tells one URL from another. */
export const isVague = ({ site, path, when, name }: Exception): boolean => !(site || path || when || name);

function mayMeet(place: Place, exception: Place): boolean {
  const [head = "", otherHead = ""] = [place.path, exception.path].map((path) => path?.split("*")[0]?.toLowerCase());
  return (head.startsWith(otherHead) || otherHead.startsWith(head)) && sitesMeet(place.site, exception.site);
}

/** What is left of an entry, and the places where its names must be kept. */
interface Excepted {
  readonly entry: Entry | null;
  readonly keptAt: readonly Place[];
}

/**
 * An exception holds for its own provider alone, so it becomes `exceptSites` where it can: a keep rule would stop
 * the other providers too. Only a path on the provider's own site needs one.
 */
export function applyExceptions(entry: Entry, exceptions: readonly Exception[]): Excepted {
  const exceptSites = new Set<string>();
  const keptAt: Place[] = [];
  let { places } = entry;
  let names: readonly Name[] = entry.names;
  for (const exception of exceptions) {
    const { site, path, when, name } = exception;
    const met = places.filter((place) => mayMeet(place, exception));
    if (met.length === 0) continue;
    if (name)
      names = names.filter(
        ({ text, isPrefix }) => !(isPrefix ? name.startsWith(text.toLowerCase()) : name === text.toLowerCase()),
      );
    else if ((path || when) && entry.names.length > 0 && (!site || met.every((place) => place.site))) {
      keptAt.push(...met.map((place) => ({ ...ANYWHERE, site: site ?? place.site, path, when })));
    } else {
      places = places.filter((place) => !met.includes(place) || !coversSite(site, place.site));
      if (site) exceptSites.add(site);
    }
  }
  if (places.length === 0 || (entry.names.length > 0 && names.length === 0)) return { entry: null, keptAt: [] };
  return { entry: { ...entry, names, places, exceptSites: [...exceptSites].sort() }, keptAt };
}
