import { COUNTRY_SUFFIXES } from "../catalogue/country-suffixes.ts";
import type { Names, Scope } from "./types.ts";

/** Spells out `amazon.*`, because a wildcard would also match a stranger's `amazon.example`. */
export function expandSites(sites: readonly string[]): string[] {
  return sites.flatMap((site) => {
    if (!site.endsWith(".*")) return site;
    const brand = site.slice(0, -2);
    const suffixes = COUNTRY_SUFFIXES.get(brand.slice(brand.lastIndexOf(".") + 1));
    return suffixes?.split(" ").map((suffix) => `${brand}.${suffix}`) ?? [];
  });
}

export function isOnSite(host: string, site: string): boolean {
  return host.endsWith(site) && (host.length === site.length || host[host.length - site.length - 1] === ".");
}

export function isOnAnySite(host: string, sites: readonly string[]): boolean {
  return sites.some((site) =>
    site.endsWith(".*")
      ? host.includes(site.slice(0, -1)) && isOnAnySite(host, expandSites([site]))
      : isOnSite(host, site),
  );
}

/** Takes each piece at its first place, so that no pattern can backtrack. */
export function matchesPath(path: string, pattern: string): boolean {
  if (!pattern.includes("*")) return path === pattern;
  const [first = "", ...pieces] = pattern.split("*");
  const last = pieces.pop() ?? "";
  if (!path.startsWith(first)) return false;
  let position = first.length;
  for (const piece of pieces) {
    const found = path.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return path.length - last.length >= position && path.endsWith(last);
}

/** The index has matched `sites` already. This checks the rest of the scope. */
export function fitsScope({ exceptSites, paths }: Scope, host: string, path: string): boolean {
  if (exceptSites && isOnAnySite(host, exceptSites)) return false;
  return !paths || paths.some((pattern) => matchesPath(path, pattern));
}

export function coversName({ params, prefixes }: Names, name: string): boolean {
  return Boolean(params?.includes(name) || prefixes?.some((prefix) => name.startsWith(prefix)));
}
