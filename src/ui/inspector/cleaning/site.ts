import { hostParts } from "../../../core/inspect/index.ts";
import { parseUrl } from "../../../core/url/index.ts";

/**
 * What "here" and "this site" mean for a URL: its host without a `www`. Null unless it is http or https.
 * The registrable domain would be too wide: a rule made on `docs.google.com` should not touch `mail.google.com`.
 */
export function siteOf(text: string): string | null {
  const url = parseUrl(text);
  if (!url || !/^https?:$/.test(url.protocol)) return null;
  const { subdomain, domain } = hostParts(url);
  return subdomain === "www" ? domain : url.hostname.replace(/\.$/, "");
}
