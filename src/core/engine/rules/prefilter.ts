import { codeAt, indexOf } from "../../url/index.ts";
import { extend, hashOf, keyAt, NO_KEY, pathKey, prefixKey } from "./keys.ts";
import type { NormalRule } from "./model.ts";

/**
 * A quick first look that spares most URLs the engine. False means that no rule can change the URL, and true only "maybe".
 *
 * It is a Bloom filter. Each rule sets bits for the names, prefixes, paths and sites that it needs, at their hashes. For
 * `https://shop.example/?id=7&gclid=1` it looks up `id`, then `gclid`, finds the NAME bit there, and says "maybe".
 */
export type Prefilter = (url: string) => boolean;

const PERCENT = 37;
const AMPERSAND = 38;
const DASH = 45;
const DOT = 46;
const SLASH = 47;
const COLON = 58;
const EQUALS = 61;
const LOWER_A = 97;
const LOWER_Z = 122;

// What a rule may need. Two things with one hash only cost a needless "maybe".

/** A name, prefix or path of a rule for all sites. One such hit is enough. */
const NAME = 1;
const PREFIX = 2;
const PATH = 4;
/** A name or prefix of a site's rule, like YouTube's `si`. It counts only if the host has SITE too. */
const SITE_NAME = 8;
const SITE_PREFIX = 16;
const SITE = 32;
/** A site whose URLs may change without such a name, as Amazon's `/ref=…` does. */
const SITE_PATH = 64;
/** The last six letters of such a site, like `on.com`. A URL without a query is ruled out by these alone. */
const TAIL = 128;

const TAIL_LENGTH = 6;
const HOST_START = "https://".length;
const SHORTEST_URL = "https://t.co".length;

function tailKey(text: string, end: number): number {
  return extend(keyAt(text, end - TAIL_LENGTH, end), keyAt(text, end - TAIL_LENGTH / 2, end));
}

/** A site's last two or three labels, which all its subdomains share. */
function siteHash(site: string): number {
  return site.split(".").slice(-3).map(hashOf).reduce(extend, 0);
}

type Mark = readonly [hash: number, bit: number];

/** Null if the rule could change any URL. */
function marksOf(rule: NormalRule): Mark[] | null {
  if (rule.type !== "remove" && rule.type !== "wrapper") return [];
  const inPath = rule.type === "wrapper" ? rule.unwrap.in !== "param" : rule.lastSegment !== undefined;
  const names = rule.type === "remove" ? rule.params : "names" in rule.unwrap ? rule.unwrap.names : [];
  const prefixKeys = rule.type === "remove" ? rule.prefixes.map(prefixKey) : [];
  const listed = rule.sites && [...rule.sites, ...(rule.hosts ?? [])];
  // `localhost` or `ru` has too few labels or letters to be hashed as a site, so its rule is filed as one for all sites.
  const sites = listed?.every((site) => site.includes(".") && (!inPath || site.length >= TAIL_LENGTH)) ? listed : null;
  const pathKeys = inPath && !sites ? (rule.paths ?? ["*"]).map(pathKey) : [];
  if (pathKeys.includes(NO_KEY) || (prefixKeys.includes(NO_KEY) && !sites)) return null;
  const marks = (hashes: readonly number[] | undefined, bit: number): Mark[] =>
    hashes?.map((hash) => [hash, bit]) ?? [];
  return [
    ...marks(names.map(hashOf), sites ? SITE_NAME : NAME),
    ...marks(
      prefixKeys.filter((key) => key !== NO_KEY),
      sites ? SITE_PREFIX : PREFIX,
    ),
    ...marks(pathKeys, PATH),
    ...marks(sites?.map(siteHash), inPath || prefixKeys.includes(NO_KEY) ? SITE_PATH : SITE),
    ...marks(inPath ? sites?.map((site) => tailKey(site, site.length)) : [], TAIL),
  ];
}

export function prefilterOf(rules: readonly NormalRule[]): Prefilter {
  const marks = rules.map(marksOf);
  if (marks.includes(null)) return () => true;
  const all = marks.flatMap((some) => some ?? []);
  // About 32 slots a mark.
  const shift = Math.clz32(all.length * 16 + 1);
  const slots = new Uint8Array(2 ** (32 - shift));
  const slotOf = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> shift;
  const bitsOf = (hash: number): number => slots[slotOf(hash)] ?? 0;
  for (const [hash, bit] of all) slots[slotOf(hash)] = bitsOf(hash) | bit;

  /** The bits of the query's names, up to the first that is a global rule's. */
  function bitsOfQuery(url: string, question: number, length: number): number {
    let bits = 0;
    for (let start = question + 1; start > 0; start = indexOf(url, "&", start) + 1) {
      let hash = 0;
      for (let index = start; index < length; index++) {
        const code = codeAt(url, index);
        if (code === EQUALS || code === AMPERSAND) break;
        // `utm%5Fsource` must be decoded before it can be looked up, and a `#` or a space may end the name. The engine decides.
        if (code <= PERCENT || code > LOWER_Z) return NAME;
        hash = extend(hash, code);
      }
      bits |= (bitsOf(hash) & (NAME | SITE_NAME)) | (bitsOf(keyAt(url, start, length)) & (PREFIX | SITE_PREFIX));
      if (bits & (NAME | PREFIX)) break;
    }
    return bits;
  }

  /** The bits of the host's site. A host that the browser would rewrite, like `AMAZON.com`, may be on any site. */
  function bitsOfSite(url: string, hostEnd: number): number {
    let label = 0;
    let second = 0;
    let third = 0;
    for (let index = indexOf(url, "/", 0) + 2; index < hostEnd; index++) {
      const code = codeAt(url, index);
      if (code === DOT) {
        third = second;
        second = label;
        label = 0;
      } else if ((code >= LOWER_A && code <= LOWER_Z) || (code > SLASH && code < COLON) || code === DASH) {
        label = extend(label, code);
      } else return SITE_PATH;
    }
    return bitsOf(extend(second, label)) | bitsOf(extend(extend(third, second), label));
  }

  return (url) => {
    const { length } = url;
    const question = indexOf(url, "?", 0);
    const query = question < 0 ? 0 : bitsOfQuery(url, question, length);
    if (query & (NAME | PREFIX) || length < SHORTEST_URL) return true;
    const hash = indexOf(url, "#", 0);
    if (hash >= 0 && indexOf(url, "=", hash) >= 0) return true;
    const slash = indexOf(url, "/", HOST_START);
    const hostEnd = Math.min(slash < 0 ? length : slash, question < 0 ? length : question, hash < 0 ? length : hash);
    // A port, a final dot, an IP address, or not one URL at all.
    const last = hostEnd < SHORTEST_URL ? 0 : codeAt(url, hostEnd - 1);
    if (last < LOWER_A || last > LOWER_Z || codeAt(url, HOST_START - 2) !== SLASH) return true;
    if (bitsOf(keyAt(url, hostEnd + 1, length)) & PATH) return true;
    if (question < 0 && !(bitsOf(tailKey(url, hostEnd)) & TAIL)) return false;
    return (bitsOfSite(url, hostEnd) & (query ? SITE | SITE_PATH : SITE_PATH)) !== 0;
  };
}
