import { parseUrl } from "../url/index.ts";

const MAX_TYPED_LENGTH = 4096;
const HOST = /^(?:[a-z0-9_-]{1,63}(?:\.[a-z0-9_-]{1,63})*|\[[0-9a-f:]+\])$/;

interface TypedAddress {
  readonly site: string;
  /** Null where the text names the whole site. */
  readonly path: string | null;
  /** What else was typed, and a rule cannot say: a port like `:3000`, or a query or fragment like `?page=2`. */
  readonly surplus: string | null;
}

/** What a person means by `Example.com`, `https://example.com/page` or `*.example.com`, or null. */
export function readTypedAddress(typed: string): TypedAddress | null {
  // Direction marks come along unseen when an address is copied out of right-to-left text.
  const text = typed.replace(/[\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, "").trim();
  if (text.length > MAX_TYPED_LENGTH || /\s/.test(text)) return null;
  const address = text.replace(/^(?:https?|\*):\/\//i, "").replace(/^\*?\./, "");
  // Another scheme, a bare path or a mail address.
  if (/^(?:[^/]*:\/\/|[/\\]|[^/?#]*@)/.test(address)) return null;
  const url = parseUrl(`http://${address}`);
  const site = url?.hostname.replace(/\.$/, "") ?? "";
  // A lone word would be taken for a whole top-level domain.
  if (!url || site.length > 253 || !HOST.test(site) || !(/[.:]/.test(site) || site === "localhost")) return null;
  const surplus = (url.port && `:${url.port}`) || url.search || url.hash || null;
  return { site, path: /^\/\*?$/.test(url.pathname) ? null : url.pathname, surplus };
}

export function readTypedSite(typed: string): string | null {
  return readTypedAddress(typed)?.site ?? null;
}
