import { COUNTRY_SUFFIXES } from "./country-suffixes.ts";
import type { Names } from "./schema.ts";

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
  return sites.some((site) => (site.endsWith(".*") ? isOnAnySite(host, expandSites([site])) : isOnSite(host, site)));
}

/** `pieces` is a pattern split at its stars, so `/a/*.html` is `/a/` and `.html`. Unlike a regex, this never backtracks. */
export function matchesPieces(path: string, pieces: readonly string[]): boolean {
  const first = pieces[0] ?? "";
  if (pieces.length === 1) return path === first;
  if (!path.startsWith(first)) return false;
  let position = first.length;
  for (let index = 1; index < pieces.length - 1; index++) {
    const piece = pieces[index] ?? "";
    const found = path.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  const last = pieces.at(-1) ?? "";
  return path.length - last.length >= position && path.endsWith(last);
}

export function coversName({ params, prefixes }: Names, name: string): boolean {
  return Boolean(params?.includes(name) || prefixes?.some((prefix) => name.startsWith(prefix)));
}

const MAX_DOMAIN_LENGTH = 260;
const DOMAIN = /^(?:[a-z0-9-]+\.)+[a-z]{2,}\/?$/i;
/** Endings that name a file or a branch far more often than a site. */
const FILE_ENDING =
  /\.(?:html?|php|aspx?|jsp?|ts|json|md|txt|pdf|xml|css|py|rs|sh|png|jpe?g|gif|svg|zip|main|master)$/i;
const WORD_OR_SMALL_NUMBER = /^(?:[A-Z]?[a-z]{0,15}|\d{1,3})$/;

/** `{domain}` is a host name and no more. `{token}` is anything but one plain word or a small number. */
export function matchesValue(value: string, pattern: string): boolean {
  if (pattern === "{domain}") return value.length < MAX_DOMAIN_LENGTH && DOMAIN.test(value) && !FILE_ENDING.test(value);
  if (pattern === "{token}") return !WORD_OR_SMALL_NUMBER.test(value);
  return matchesPieces(value, pattern.split("*"));
}
