import { isWithinLimits, parseUrl } from "../url/index.ts";
import { hostParts } from "./host.ts";
import { readInput } from "./pasted/read-input.ts";

function siteOf(text: string): string | null {
  const written = readInput(text).url;
  const url = isWithinLimits(written) && parseUrl(written);
  if (!url) return null;
  const { domain, host } = hostParts(url);
  return domain ?? host;
}

/** Compares registrable domains, or whole hosts where there is none. Takes URLs or bare hosts. */
export function sameSite(a: string, b: string): boolean {
  const site = siteOf(a);
  return site !== null && site === siteOf(b);
}
