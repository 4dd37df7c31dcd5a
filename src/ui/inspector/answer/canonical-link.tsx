import type { JSX } from "preact";
import type { PairChange } from "../../../core/engine/index.ts";
import { parseUrl, withoutFragment } from "../../../core/url/index.ts";
import { t } from "../../../platform/i18n.ts";
import type { CanonicalLink } from "../../../platform/tabs.ts";
import { canonicalLink, cleaner } from "../findings.ts";
import { InspectButton } from "../value.tsx";
import { OfferedLink } from "./destination.tsx";

// Canonical links are often wrong: many name the home page, or drop a page number. So these two offers are all that we
// take from one.

/** The suspects that the page's canonical link lacks, if that link has the page's own host and path. */
export function unneededBy({ url, pageUrl }: CanonicalLink, suspects: readonly PairChange[]): PairChange[] {
  const [canonical, page] = [parseUrl(url), parseUrl(pageUrl)];
  if (!canonical || canonical.host !== page?.host || canonical.pathname !== page.pathname) return [];
  return suspects.filter(({ kind, name }) => kind === "query" && !canonical.searchParams.has(name));
}

export function AmpOriginal(): JSX.Element | null {
  const link = canonicalLink.value;
  if (!link?.isAmp) return null;
  const [original = "", page = ""] = [link.url, link.pageUrl].map((url) => cleaner.value.clean(url).url);
  // A site that is all AMP names each page as its own original.
  if (withoutFragment(original) === withoutFragment(page)) return null;
  return (
    <OfferedLink class="amp" caption={t("popAmpOriginal")} url={original}>
      <InspectButton url={original} />
    </OfferedLink>
  );
}
