import { eachLink, type TextLink } from "../links/index.ts";
import type { FoundLink } from "./clean-links.ts";
import { plainLinks, trimmedLink, unescapedLength } from "./formats/plain.ts";
import type { TextSpan } from "./text-span.ts";

/** Finds the links of a cell, a string or an attribute. `name` is its column's, key's or attribute's. */
export type FieldReader = (value: TextSpan, name: string) => Iterable<FoundLink>;

const LINK_NAME = /ur[li]|link|href|src|website|链接|网址|پیوند|لینک/i;
/** The values that people type, spaces and all. */
const TYPED_VALUE = /[?&;][\w.-]*(?:campaign|term|content|keyword|name|title)=[^&]*$/i;
const CAPITALISED_VALUE = /^[\p{Lu}\d][^ ]*(?: [\p{Lu}\d-][^ ]*)+$/u;
const WORDS = /^(?: [\p{L}\p{N}'_-]+)+$/u;
/** More words than this behind a link are more often a sentence than the rest of a value. */
const MAX_WORDS = 2;

/** In the cell `https://a.example/?utm_campaign=Spring Sale`, is ` Sale` part of the link, or prose behind it? */
function judgeRest(field: string, link: TextLink, isLinkField: boolean): "link" | "prose" | "unclear" {
  const rest = field.slice(link.latestEnd);
  const words = rest.split(" ", MAX_WORDS + 2).length - 1;
  if (words === 0 && isLinkField) return /^[^\0-\x7f]/.test(rest) ? "unclear" : "link";
  if (words === 0) return (rest === "" ? link.end === link.latestEnd : link.isBroken) ? "link" : "unclear";
  const url = field.slice(link.start, link.latestEnd);
  const lastWord = field.slice(field.lastIndexOf(" ") + 1);
  const nextPair = url.includes("?") ? /^[^?&]+&[\w.;%-]+=/ : /^[^?]*\?[\w.%-]+=/;
  if (words <= MAX_WORDS ? nextPair.test(lastWord) : link.isBroken && isLinkField && nextPair.test(lastWord))
    return "link";
  const isCapitalised = CAPITALISED_VALUE.test(field.slice(field.lastIndexOf("=") + 1));
  if (words > MAX_WORDS) return isLinkField || isCapitalised ? "unclear" : "prose";
  const signs = [isLinkField, isCapitalised, TYPED_VALUE.test(url.slice(-200))].filter(Boolean).length;
  return WORDS.test(rest) && signs >= 2 ? "link" : "unclear";
}

/** A field may be one link, spaces and all, or a text with links. */
export function* fieldLinks(value: TextSpan, name: string): Generator<FoundLink> {
  const field = value.text.trimEnd();
  const [link, second] = /[\t\n\r]/.test(field.trimStart()) ? [] : eachLink(field);
  const startsField = link?.start === field.length - field.trimStart().length;
  const rest = link && startsField && !second ? judgeRest(field, link, LINK_NAME.test(name.slice(0, 100))) : "prose";
  if (!link || rest === "prose") return yield* plainLinks(value);
  const minLength = unescapedLength(field.slice(link.start, link.earliestEnd));
  yield rest === "link" ? trimmedLink(value) : { ...trimmedLink(value), minLength };
}
