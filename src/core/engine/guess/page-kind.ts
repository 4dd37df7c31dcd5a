import { isOpaque } from "./values.ts";

/**
 * What a path says about its query. `/news/a-title-in-words` is `named`: it shows the same with any query.
 * `/search` and `/view_item_details.php` are `driven`: their query says what to show.
 */
export type PageKind = "named" | "driven" | "unknown";

const SCRIPT = /\.(?:php\d?|aspx?|jsp|cgi|pl|cfm|do|action|dll|exe|naver|nhn)$/i;
const SEARCH = /search|results?\b|lookup|\bfind\b|\bsch\b|\bquery\b|recherche|suche|\bbusca|\bzoek|\bcerca/i;
const CATEGORY = /^(?:c|b|cat|categor\w+|browse|department|dept|collections?|forums?|tags?)$/i;
/** A script's name has fewer words than this, and most titles have more. */
const TITLE_WORDS = 5;

export const isTitleOrId = (segment: string): boolean =>
  /[-_].+[-_]|\d{5}|%[89ab].%/i.test(segment) || isOpaque(segment);

const isLongTitle = (segment: string): boolean => segment.split(/[-_]/).length >= TITLE_WORDS;

export function pageKindOf(segments: readonly string[]): PageKind {
  const last = segments.findLast(Boolean) ?? "";
  if (SCRIPT.test(last) && !isLongTitle(last) && !/\d{5}/.test(last)) return "driven";
  if (!isLongTitle(last) && segments.some((segment) => SEARCH.test(segment) && !isLongTitle(segment))) return "driven";
  // The number in `/category/176985` leaves open what is shown of it.
  const namesPage = (segment: string, index: number): boolean =>
    isTitleOrId(segment) && !CATEGORY.test(segments[index - 1] ?? "");
  return segments.some(namesPage) ? "named" : "unknown";
}
