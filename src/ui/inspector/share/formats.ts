import { inspect } from "../../../core/inspect/index.ts";
import { encodeSegment } from "../../../core/url/index.ts";

/** The title stays text whatever it holds, and nothing in the URL can end the link early. */
export function markdownLink(url: string, title: string): string {
  const text = title.replace(/\s+/g, " ").replace(/[\\`*_[\]<>&|~$]/g, "\\$&");
  const target = url
    .replace(/[\s<>]/g, encodeSegment)
    // Markdown would read `&copy;` as an entity.
    .replace(/[\\()]|&(?=#?\w+;)/g, "\\$&");
  return `[${text}](${target})`;
}

/** The URL's parts, decoded, for use in other programs. */
export function partsAsJson(url: string): string {
  const info = inspect(url);
  if (!info.ok) return JSON.stringify({ url, error: info.reason }, null, 2);
  const { scheme, host, port, domain, suffix, subdomain, path, query } = info;
  const login = { user: info.user?.decoded, password: info.password?.decoded };
  const fragment = info.fragment?.decoded ?? null;
  return JSON.stringify(
    { url, scheme, ...login, host, port, domain, suffix, subdomain, path, query, fragment },
    null,
    2,
  );
}
