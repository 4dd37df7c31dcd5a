import { type PastedLink, readPasted } from "../../core/inspect/index.ts";
import { isWithinLimits, MAX_URL_LENGTH, parseUrl } from "../../core/url/index.ts";
import type { Source } from "./entry.ts";

const MAX_HYPERLINKS = 100;

const hrefOf = (url: string): string | undefined => (isWithinLimits(url) ? parseUrl(url)?.href : undefined);

/** A parsed document runs no script and loads nothing. */
function hyperlinksOf(html: string): string[] {
  if (html === "" || html.length > MAX_URL_LENGTH) return [];
  const anchors = new DOMParser().parseFromString(html, "text/html").querySelectorAll("a[href]");
  const targets = Array.from(anchors, (anchor) => anchor.getAttribute("href")?.trim() ?? "");
  return [...new Set(targets.filter((url) => /^https?:/i.test(url) && hrefOf(url)))].slice(0, MAX_HYPERLINKS);
}

/** What a text copied from a mail or a page shows may hide where its hyperlinks go, so their targets come first. */
export function readSource(text: string, html: string): Source {
  const written = readPasted(text);
  const shown = new Set(written.map(({ url }) => hrefOf(url)));
  const hidden = hyperlinksOf(html)
    .filter((url) => !shown.has(hrefOf(url)))
    .map((url): PastedLink => ({ url, assumptions: ["hyperlink"] }));
  const links = hidden.length > 0 ? [...hidden, ...written.filter(({ url }) => hrefOf(url))] : written;
  return { ...(hidden[0] ?? written[0]), pasted: { text, links } };
}
