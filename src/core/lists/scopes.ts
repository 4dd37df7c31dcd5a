import { expandSites, isOnAnySite } from "../engine/index.ts";
import { ANY, DOT, END, MARKS } from "./expand-regex.ts";
import { readValue } from "./names.ts";
import type { Reading, Reason } from "./types.ts";
import type { UrlPattern } from "./url-pattern.ts";

/** Where one of a list's rules applies: one site, one path and one condition. Null stands for any. */
export interface ListScope {
  readonly site: string | null;
  /** Without the site's subdomains. */
  readonly isExact: boolean;
  readonly path: string | null;
  /** One entry of a rule's `when`. */
  readonly when: string | null;
}

export const ANYWHERE: ListScope = { site: null, isExact: false, path: null, when: null };

const MAX_CONDITIONS = 3;
const BEFORE_FIRST_NAME = new RegExp(`^[${ANY}&]+`);
const BETWEEN_PAIRS = new RegExp(`&${ANY}*(?=.)`, "s");
const PATH = /^[/*][!"$->@-~]{0,999}$/;
const UNLISTED_BRAND_SUFFIXES = ["com", "net", "org", "io", "co", "info", "app", "us", "eu", "de", "ru", "co.uk"];

/** Undefined if no path pattern can say it. */
function pathPattern(path: string): string | null | undefined {
  const pattern = path.replaceAll(ANY, "*").replace(/\*+/g, "*");
  if (pattern === "*" || pattern === "/*") return null;
  return PATH.test(pattern) ? pattern : undefined;
}

const isUnlistedBrand = (site: string): boolean => expandSites([site]).length === 0;

/** `brand.*` stands for the country domains that the catalogue lists, or else for `brand.com` alone. */
export function narrowSite(site: string): string {
  return isUnlistedBrand(site) ? site.replace("*", "com") : site;
}

/** For an exception, a `brand.*` that the catalogue does not know gets the common suffixes. */
export function widenSite(site: string): string[] {
  return isUnlistedBrand(site) ? UNLISTED_BRAND_SUFFIXES.map((suffix) => site.replace("*", suffix)) : [site];
}

export const brandLoss = (site: string | null): Reason | undefined =>
  site?.endsWith("*") ? "countryDomains" : undefined;

/**
 * What the query must hold, as a rule's `when`. Null for nothing but `own`, and undefined if no condition can say it.
 */
function readConditions(query: string, own: string): string | null | undefined {
  const pairs = query.replace(BEFORE_FIRST_NAME, "");
  if (!pairs) return null;
  const terms = pairs.split(BETWEEN_PAIRS);
  const conditions = terms.map((term, index) => {
    const [, name, written = ""] = /^([\w.-]{1,100})=(.*)$/s.exec(term) ?? [];
    // A value that another pair follows has ended.
    const value = readValue(written && index < terms.length - 1 ? written + END : written);
    if (!name || value === undefined) return undefined;
    return value === null ? name : `${name}=${value}`;
  });
  if (conditions.includes(undefined) || conditions.length > MAX_CONDITIONS) return undefined;
  return conditions.join("&") === own ? null : conditions.join("&");
}

/**
 * For a removal, which must never reach further than in its list: a scope that lies within the pattern.
 * `own` is the name that it removes. In `||a.example/*?ref=$removeparam=ref`, asking for `ref` adds no condition.
 */
export function scopeWithin(pattern: UrlPattern, own = ""): Reading<ListScope> {
  const { site, hosts, schemes, query } = pattern;
  if (schemes === "other") return { items: [], loss: "notPages" };
  const when = readConditions(query, own);
  if (when === undefined) return { items: [], loss: "queryCondition" };
  const path = pattern.path.includes("*") ? undefined : pathPattern(pattern.path.replaceAll(DOT, "."));
  if (site === "" || path === undefined || schemes === "http") return { items: [], loss: "urlPattern" };
  if (hosts === "some") return { items: [], loss: "exactHost" };
  return { items: [{ site: site && narrowSite(site), isExact: hosts === "exact", path, when }], loss: brandLoss(site) };
}

/** For an exception, which must never spare less than in its list: scopes that cover the pattern, and maybe more. */
export function scopesAround({ site, hosts, schemes, path, query }: UrlPattern): Reading<ListScope> {
  if (schemes === "other") return { items: [], loss: "notPages" };
  const loosePath = path.replace(new RegExp(MARKS, "g"), ANY);
  const read = pathPattern(loosePath);
  // On any host, a path like `/*/*` would be nearly every page.
  const pattern = !site && read && !/[a-z]{3}/i.test(read) ? undefined : read;
  const isWider = site === "" || hosts !== "all" || query !== "" || loosePath !== path || pattern === undefined;
  return {
    items: (site ? widenSite(site) : [null]).map((each) => ({ ...ANYWHERE, site: each, path: pattern ?? null })),
    loss: brandLoss(site) ?? (isWider ? "widerException" : undefined),
  };
}

/** The first parameter that a pattern asks for, like `ref` in `/page?a&ref=`. */
export const requiredName = ({ query }: UrlPattern): string | null => /([\w.-]{1,100})=/.exec(query)?.[1] ?? null;

export function joinReadings<Item>(readings: readonly Reading<Item>[]): Reading<Item> {
  return { items: readings.flatMap(({ items }) => items), loss: readings.find(({ loss }) => loss)?.loss };
}

export function coversSite(outer: string | null, inner: string | null): boolean {
  if (outer === null || inner === null) return outer === null;
  return expandSites([inner]).every((site) => isOnAnySite(site, [outer]));
}

export function sitesOverlap(first: string | null, second: string | null): boolean {
  if (!first || !second) return true;
  const within = (inner: string, outer: string): boolean =>
    expandSites([inner]).some((site) => isOnAnySite(site, [outer]));
  return within(first, second) || within(second, first);
}

/** The scope that is in both, where one of them lies within the other. */
export function overlap(first: ListScope, second: ListScope): ListScope[] {
  const differ = (field: "path" | "when"): boolean =>
    Boolean(first[field] && second[field] && first[field] !== second[field]);
  const [outer, inner] = coversSite(first.site, second.site) ? [first, second] : [second, first];
  if (differ("path") || differ("when") || !coversSite(outer.site, inner.site)) return [];
  if (outer.isExact && outer.site !== inner.site) return [];
  const isExact = outer.isExact || inner.isExact;
  return [{ site: inner.site, isExact, path: first.path ?? second.path, when: first.when ?? second.when }];
}
