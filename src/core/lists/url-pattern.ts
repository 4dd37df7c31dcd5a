import { ANY, DOT, END, expandRegex, MAX_SOURCE_LENGTH, RUN, START, SUBDOMAINS, SUFFIX, WEB } from "./expand-regex.ts";
import type { Budget } from "./limits.ts";

/** One expanded URL pattern, taken apart. Its path and query may hold the marks of `expand-regex.ts`. */
export interface UrlPattern {
  /** Null for any host, and "" for hosts that a rule cannot name, like `git.[^/]*`. May end in `.*`. */
  readonly site: string | null;
  /** Which of the site's hosts the pattern matches: all, the one of that very name, or some others. */
  readonly hosts: "all" | "exact" | "some";
  /** `web` takes in https. */
  readonly schemes: "web" | "http" | "other";
  /** The whole path, with marks. */
  readonly path: string;
  /** What the query must hold, with marks. */
  readonly query: string;
}

const SITE = /^[a-z0-9_-]+(?:(?:\.[a-z0-9_-]+)+|(?:\.[a-z0-9_-]+)*\.\*)$/;
const MAX_SITE_LENGTH = 253;
const SCHEME = new RegExp(`^${START}?(?:${WEB}|([a-z]*)://)`);
const HOST = new RegExp(`^([${SUBDOMAINS}${ANY}]?)([\\w.${DOT}${SUFFIX}-]*)`);
/** The labels behind a host's last open part, as in `[a-z]+.shop.example`. */
const LAST_LABELS = new RegExp(`^[^/?]*[${RUN}${ANY}]\\.?([\\w.${DOT}${SUFFIX}-]+)(?=[/?]|$)`);
/** The query starts at a `?`, or else where the pattern names a pair. */
const QUERY = new RegExp(`[?&]|(?<=[${ANY}${RUN}])[\\w-]+=`);

function splitAtQuery(rest: string): Pick<UrlPattern, "path" | "query"> {
  const start = rest.search(QUERY);
  if (start < 0) return { path: `${rest}${ANY}`.replace(ANY + END, ""), query: "" };
  if (rest[start] === "?") return { path: rest.slice(0, start) || "/", query: rest.slice(start + 1) };
  return { path: rest.slice(0, start) + ANY, query: rest.slice(start) };
}

function siteOf(host: string): string {
  const site = host
    .toLowerCase()
    .replaceAll(DOT, ".")
    .replace(new RegExp(`${SUFFIX}$|\\.$`), ".*");
  return site.length <= MAX_SITE_LENGTH && SITE.test(site) ? site : "";
}

function readAddress(address: string, hasScheme: boolean): Omit<UrlPattern, "schemes"> {
  const [written = "", opening, host = ""] = HOST.exec(address) ?? [];
  const rest = address.slice(written.length);
  const isUnanchored = !hasScheme || opening === ANY;
  // `git.[^/]*` is any host that starts so, which is more than `git.*`. And `a.b=` is a parameter.
  const goesOn = /^[^/?:]/.test(rest) && !(rest.startsWith(ANY) && !host.endsWith("."));
  const site = goesOn ? "" : siteOf(host);
  if (site) return { site, hosts: isUnanchored || opening === SUBDOMAINS ? "all" : "exact", ...splitAtQuery(rest) };
  const [head = "", labels = ""] = LAST_LABELS.exec(address) ?? [];
  const parent = hasScheme ? siteOf(labels) : "";
  if (parent) return { site: parent, hosts: "some", ...splitAtQuery(address.slice(head.length)) };
  if (!address || (isUnanchored && !host.includes(".")) || (!hasScheme && rest.startsWith("="))) {
    return { site: null, hosts: "all", ...splitAtQuery(ANY + address) };
  }
  return { site: "", hosts: "some", ...splitAtQuery(address.replace(/^[^/?]*/, ANY)) };
}

export function readUrlPattern(branch: string): UrlPattern {
  const [opening = "", scheme] = SCHEME.exec(branch) ?? [];
  const address = branch.slice(opening.length).replace(START, "");
  const schemes = !scheme || scheme === "https" ? "web" : scheme === "http" ? "http" : "other";
  return { schemes, ...readAddress(address, opening !== "") };
}

/** How lists usually write "http or https", "any subdomain" and "any suffix". */
const IDIOMS: readonly (readonly [RegExp, string])[] = [
  [/\\\//g, "/"],
  [/https\?\\?:\/\//, WEB],
  [/\((?:\?:)?(?:\[(?:a-z0-9-|a-z0-9\\-|\\w-|\^\/\.?|\^\.\/)\]|\.)[+*]\\\.\)(?:\*\??|\?)/, SUBDOMAINS],
  [/\((?:\?:)?\\\.\[a-z\]\{2,\}\)(?:\{1,\}|\+)/g, SUFFIX],
];

/** Null if the expression cannot be spelled out. */
export function readRegexPatterns(source: string, budget: Budget): UrlPattern[] | null {
  const marked = IDIOMS.reduce((text, [idiom, mark]) => text.replace(idiom, mark), source);
  return expandRegex(marked, budget)?.map(readUrlPattern) ?? null;
}

/** Look-arounds and word boundaries, which only narrow what an expression matches. */
const ASSERTION = /\(\?<?[=!](?:\\.|[^()\\])*\)|(?<!\\)\\[bB]/g;

/** For an exception, which may match more than it did: its patterns, or else one that matches any URL. */
export function readWidenedPatterns(source: string, budget: Budget): UrlPattern[] {
  const unknown: UrlPattern = { schemes: "web", site: "", hosts: "some", path: ANY, query: "" };
  if (source.length > MAX_SOURCE_LENGTH) return [unknown];
  return readRegexPatterns(source.replace(ASSERTION, ""), budget) ?? [unknown];
}
