import { MAX_HOST_LENGTH } from "./limits.ts";
import { type Offsets, splitUrl } from "./split.ts";

/** An http or https URL with the offsets of its parts. */
export interface Link extends Pick<Offsets, "pathStart" | "pathEnd" | "queryEnd"> {
  readonly url: string;
  /** As the browser would send it: lower-case ASCII, and here without a final dot. */
  readonly host: string;
}

export function parseUrl(text: string): URL | null {
  // Node 20's URL.canParse rejects valid non-ASCII hosts once it is optimised.
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

function hostOf(origin: string): string | undefined {
  if (!/^https?:/i.test(origin) || origin.length > MAX_HOST_LENGTH) return undefined;
  // The slash keeps the parser from trimming white space off the host.
  return parseUrl(`${origin}/`)?.hostname.replace(/\.$/, "");
}

/** Null unless the URL is a valid http or https one. Nothing behind the origin can make it invalid. */
export function locate(url: string): Link | null {
  const { authorityStart, pathStart, pathEnd, queryEnd, isPlain } = splitUrl(url);
  const host = isPlain ? url.slice(authorityStart, pathStart) : hostOf(url.slice(0, pathStart));
  return host ? { url, host, pathStart, pathEnd, queryEnd } : null;
}

export function pathOf({ url, pathStart, pathEnd }: Link): string {
  return url.slice(pathStart, pathEnd) || "/";
}

/** Endings that are reserved or customary for private networks. */
export const LOCAL_SUFFIXES: readonly string[] = ["localhost", "local", "internal", "lan", "home.arpa", "localdomain"];

const PRIVATE_IPV4 =
  /^(?:(?:0|10|127)\.\d+|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const PRIVATE_IPV6 = /^\[(?:::1?\]|f[cd][0-9a-f]{2}:|fe[89ab][0-9a-f]:)/;

/** A host, as the browser writes it, that is on this machine or on a private network. */
export function isLocalHost(host: string): boolean {
  if (host.startsWith("[")) return PRIVATE_IPV6.test(host);
  return !host.includes(".") || PRIVATE_IPV4.test(host) || LOCAL_SUFFIXES.some((end) => host.endsWith(`.${end}`));
}
