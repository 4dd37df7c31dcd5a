import * as v from "valibot";
import type { Rule } from "../engine/index.ts";
import { KNOWN_LISTS, readTypedAddress, type Switches } from "../settings/index.ts";
import type { ListImport } from "./types.ts";

interface Exemptions {
  /** Sites to pause. */
  readonly sites: readonly string[];
  /** Own rules that leave single pages whole. */
  readonly pages: readonly Rule[];
  /** Entries that name no site, or that depend on more than a path. */
  readonly unusable: readonly string[];
}

/** What applies to Plainlink in another extension's backup. */
export interface Backup {
  readonly from: "ClearURLs" | "uBlock Origin" | "uBlock Origin Lite";
  readonly switches: Partial<Switches>;
  readonly exemptions: Exemptions;
  /** The text of the rules that the backup holds. */
  readonly rules: string;
  /** The tracking lists that it kept up to date. */
  readonly subscriptions: readonly { readonly url: string; readonly name?: string }[];
}

export interface ReadBackup extends Backup {
  /** Null if it holds no rules for parameters. */
  readonly list: ListImport | null;
  /** The exceptions that the user wrote, as own rules. In a list they would hold against that list alone. */
  readonly keeps: readonly Rule[];
}

/** Comments, and uBlock Origin's stock entries for a browser's own pages. */
const NO_SITE = /^#|^$|-scheme$|^behind-the-scene$/;
const MAX_PATH_LENGTH = 1000;

/** An entry is a host, a page's address, or either with `*`. Regular expressions are never run. */
function readExemptions(entries: readonly string[]): Exemptions {
  const sites = new Set<string>();
  const pages: Rule[] = [];
  const unusable: string[] = [];
  for (const entry of new Set(entries.map((each) => each.trim()))) {
    if (NO_SITE.test(entry)) continue;
    const address = /[?#]/.test(entry) ? null : readTypedAddress(entry);
    if (!address || (address.path?.length ?? 0) > MAX_PATH_LENGTH) unusable.push(entry);
    else if (!address.path) sites.add(address.site);
    else
      pages.push({
        name: address.site + address.path,
        about: "",
        sites: [address.site],
        paths: [address.path],
        keep: "all",
      });
  }
  return { sites: [...sites], pages, unusable };
}

/** Both extensions have written such fields as one text and as a list. */
const lines = v.optional(
  v.pipe(
    v.union([v.string(), v.array(v.string())]),
    v.transform((value) => (typeof value === "string" ? value.split(/\r\n?|\n/) : value)),
  ),
  [],
);
const flag = v.optional(v.boolean());
const isHttps = (text: string): boolean => text.startsWith("https://");

/** `ClearURLs.conf` is the extension's storage, in which the rules are a JSON text of their own. */
const clearUrls = v.pipe(
  v.object({
    ClearURLsData: v.optional(v.union([v.string(), v.looseObject({})]), ""),
    ruleURL: v.optional(v.string(), ""),
    referralMarketing: flag,
    localHostsSkipping: flag,
    historyListenerEnabled: flag,
    pingBlocking: flag,
    badgedStatus: flag,
    // Not every version or fork can exempt a site.
    whitelist: lines,
    userWhitelist: lines,
  }),
  v.transform((data): Backup => {
    const switches = {
      // That switch allows referral marketing, and ours removes it.
      affiliate: data.referralMarketing === undefined ? undefined : !data.referralMarketing,
      spareLocal: data.localHostsSkipping,
      addressBar: data.historyListenerEnabled,
      pings: data.pingBlocking,
      badge: data.badgedStatus,
    };
    const isStock = /clearurls\.xyz\/|kevinroebert/i.test(data.ruleURL);
    return {
      from: "ClearURLs",
      switches: Object.fromEntries(Object.entries(switches).filter(([, on]) => on !== undefined)),
      exemptions: readExemptions([...data.whitelist, ...data.userWhitelist].flatMap((line) => line.split(","))),
      rules: typeof data.ClearURLsData === "string" ? data.ClearURLsData : JSON.stringify(data.ClearURLsData),
      subscriptions: isHttps(data.ruleURL)
        ? [{ ...KNOWN_LISTS.clearUrls, ...(!isStock && { url: data.ruleURL }) }]
        : [],
    };
  }),
);

/** Most lists that people add block ads or annoyances. Nothing is downloaded to find out, so the address must tell. */
const TRACKING_LIST =
  /removeparam|queryprune|track[_-]?param|url[_-]?(?:track|param|clean)|clear[_-]?urls|filters\/17\b/i;

/** A list is named by a key, or by its address if the user added it. */
function subscriptionsOf(lists: readonly string[]): Backup["subscriptions"] {
  return [...new Set(lists)].flatMap((key): Backup["subscriptions"] => {
    if (key === "adguard-spyware-url" || key === KNOWN_LISTS.adGuard.url) return [KNOWN_LISTS.adGuard];
    return isHttps(key) && TRACKING_LIST.test(key) ? [{ url: key }] : [];
  });
}

const uBlock = v.pipe(
  v.object({ userFilters: lines, whitelist: lines, netWhitelist: lines, selectedFilterLists: lines }),
  v.transform(
    (data): Backup => ({
      from: "uBlock Origin",
      switches: {},
      exemptions: readExemptions([...data.whitelist, ...data.netWhitelist]),
      rules: data.userFilters.join("\n"),
      subscriptions: subscriptionsOf(data.selectedFilterLists),
    }),
  ),
);

const uBlockLite = v.pipe(
  v.object({ filteringModes: v.object({ none: lines }), sandboxFilters: lines, rulesets: lines }),
  v.transform(
    (data): Backup => ({
      from: "uBlock Origin Lite",
      switches: {},
      exemptions: readExemptions(data.filteringModes.none),
      rules: data.sandboxFilters.join("\n"),
      subscriptions: subscriptionsOf(data.rulesets.flatMap((key) => (key.startsWith("+") ? key.slice(1) : []))),
    }),
  ),
);

const FORMATS: readonly (readonly [marks: readonly string[], schema: v.GenericSchema<unknown, Backup>])[] = [
  [["ClearURLsData", "referralMarketing", "ruleURL"], clearUrls],
  [["userFilters", "selectedFilterLists", "netWhitelist", "userSettings"], uBlock],
  [["filteringModes"], uBlockLite],
];

/** Null if the data is no backup that we know. */
export function readBackup(data: object): Backup | { readonly badField: string } | null {
  const [, schema] = FORMATS.find(([marks]) => marks.some((mark) => mark in data)) ?? [];
  if (!schema) return null;
  const result = v.safeParse(schema, data, { abortEarly: true });
  return result.success ? result.output : { badField: v.getDotPath(result.issues[0]) ?? "" };
}
