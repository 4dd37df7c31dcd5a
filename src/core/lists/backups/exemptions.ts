import type { Rule } from "../../engine/index.ts";
import { readTypedAddress } from "../../settings/index.ts";
import type { Exemptions } from "./types.ts";

/** Comments, and uBlock Origin's stock entries for a browser's own pages. */
const NO_SITE = /^#|^$|-scheme$|^behind-the-scene$/;
const MAX_PATH_LENGTH = 1000;

/** An entry is a host, a page's address, or either with `*`. Regular expressions are never run. */
export function readExemptions(entries: readonly string[]): Exemptions {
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
