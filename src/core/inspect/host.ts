import punycode from "punycode/punycode.js";
// biome-ignore lint/style/noRestrictedImports: this is the one module that loads the suffix list.
import { parse as parseDomain } from "tldts";

export interface HostParts {
  /** Lower-case ASCII. An IPv6 address has its brackets. */
  readonly host: string | null;
  readonly unicodeHost: string | null;
  readonly isIp: boolean;
  /** Empty for an IP address. */
  readonly labels: readonly string[];
  /** The registrable domain, by the whole Public Suffix List. */
  readonly domain: string | null;
  readonly suffix: string | null;
  readonly subdomain: string | null;
}

const IP_ADDRESS = /^(?:\d{1,3}(?:\.\d{1,3}){3}$|\[)/;
const MAX_LABEL_LENGTH = 63;
const NO_DOMAIN = { domain: null, suffix: null, subdomain: null };

function labelToUnicode(label: string): string {
  // Decoding takes quadratic time, and DNS has no longer labels.
  if (!label.startsWith("xn--") || label.length > MAX_LABEL_LENGTH) return label;
  try {
    return punycode.toUnicode(label);
  } catch {
    return label;
  }
}

export function toUnicode(host: string): string {
  return host.split(".").map(labelToUnicode).join(".");
}

function splitDomain(labels: readonly string[]): Pick<HostParts, "domain" | "suffix" | "subdomain"> {
  if (labels.length === 0 || labels.includes("")) return NO_DOMAIN;
  const found = parseDomain(labels.join("."), { allowPrivateDomains: true, extractHostname: false, detectIp: false });
  // The list's catch-all rule would call `localhost`, or the `settings` of `chrome://settings`, a suffix.
  if (labels.length === 1 && !found.isIcann) return NO_DOMAIN;
  return { domain: found.domain, suffix: found.publicSuffix, subdomain: found.subdomain || null };
}

export function hostParts({ hostname, protocol }: URL): HostParts {
  const host = hostname.toLowerCase() || null;
  const isIp = IP_ADDRESS.test(hostname);
  const labels = host === null || isIp ? [] : host.replace(/\.$/, "").split(".");
  // `chrome://apps` and `chrome://help` are pages, although `apps` or `help` may be a suffix.
  const isPageName = labels.length === 1 && !protocol.startsWith("http");
  return { host, unicodeHost: host && toUnicode(host), isIp, labels, ...splitDomain(isPageName ? [] : labels) };
}

const RESERVED_SUFFIX = /\.(?:example|test|invalid|localhost|local|internal)$/;

/** True for a name under a real or reserved suffix, and so false for most file names. */
export function hasKnownSuffix(name: string): boolean {
  const host = name.toLowerCase();
  const { isIcann, domain } = parseDomain(host, { extractHostname: false, detectIp: false });
  return (isIcann === true && domain !== null) || RESERVED_SUFFIX.test(host);
}
