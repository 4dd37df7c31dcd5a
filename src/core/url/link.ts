import { MAX_HOST_LENGTH } from "./limits.ts";
import { type Places, splitUrl } from "./split.ts";

/** An http or https URL with the places of its parts. */
export interface Link extends Pick<Places, "pathStart" | "pathEnd" | "queryEnd"> {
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
