import { Parser } from "htmlparser2";
import { parseUrl, resolve } from "../../core/url/index.ts";

// Some hosts answer a browser with a page instead of a redirect. The page is only read: nothing in it runs or loads.

type Attributes = Readonly<Record<string, string | undefined>>;

const REFRESH = /^\s*[\d.]+\s*[;,]\s*(?:url\s*=\s*)?(?:'([^']*)|"([^"]*)|(.*))/is;
/** Taobao's page has the target only as this line of its script. */
const TAOBAO_TARGET = /\bvar url = '(https?:\/\/[^'\\]+)'/;

function targetOfTag(host: string, tag: string, attributes: Attributes): string | undefined {
  if (tag === "meta" && attributes["http-equiv"]?.toLowerCase() === "refresh")
    return REFRESH.exec(attributes.content ?? "")
      ?.slice(1)
      .find(Boolean);
  // The button on LinkedIn's "you are leaving" page.
  const isLeavingButton = host === "lnkd.in" && attributes["data-tracking-control-name"] === "external_url_click";
  return tag === "a" && isLeavingButton ? attributes.href : undefined;
}

/** Where the page at a short link sends its reader, or null. */
export function targetOfPage(url: string, html: string): string | null {
  const { hostname } = new URL(url);
  const written = [/^[em]\.tb\.cn$/.test(hostname) ? TAOBAO_TARGET.exec(html)?.[1] : undefined];
  new Parser({ onopentag: (tag, attributes) => void written.push(targetOfTag(hostname, tag, attributes)) }).end(html);
  const targets = written.flatMap((each) => (each && resolve(url, each.trim())) || []);
  // A refresh to the same host asks for scripts or cookies, like Google's `/httpservice/retry/enablejs`.
  return targets.find((target) => parseUrl(target)?.hostname !== hostname) ?? null;
}
