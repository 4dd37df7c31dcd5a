import { decodeHTMLStrict } from "entities/decode";
import { QuoteType, Tokenizer } from "htmlparser2";
import { mayHoldLink } from "../../links/index.ts";
import type { FoundLink } from "../clean-links.ts";
import { fieldLinks } from "../field.ts";
import { type Region, regionLinks } from "../regions.ts";
import { type Escaping, subSpan, type TextSpan } from "../text-span.ts";
import { codeLinks, plainLinks, wholeLink } from "./plain.ts";

export const CODE_ELEMENT = /^(?:script|style|code|pre|kbd|samp|tt|textarea|xmp)$/i;
const URL_ATTRIBUTE = /^(?:(?:xlink:)?href|src|(?:form)?action|poster|cite|data|background|longdesc)$/;
const CODE_ATTRIBUTE = /^(?:on|xmlns|[:@[(]|[vx]-|(?:style|srcdoc|value|id|itemid|rdf:about)$)/;
/** Mail programs put `<wbr>` inside a long link's text, and search pages put `<b>`. */
const SPLIT_WORD = /^(?:<\/?(?:wbr|span|b|i|u|em|strong|mark|font)\b[^<>]*>)+(?:[\w=%#/+-]|&(?:amp;)?[\w.-]+=)/i;

const NAMED_ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

/** An entity without its `;` is not read, since the `&copy` of `&copy=1` is a parameter. */
function escapingOf(signs: RegExp): Escaping {
  return {
    escapes: /&#?[a-z0-9]{1,32};/gi,
    decode: decodeHTMLStrict,
    encode: (text) => text.replace(signs, (sign) => NAMED_ENTITIES[sign] ?? `&#${sign.charCodeAt(0)};`),
  };
}

const IN_TEXT = escapingOf(/[&<>]/g);
const IN_DOUBLE_QUOTES = escapingOf(/[&<>"]/g);
const IN_OTHER_VALUES = escapingOf(/[&<>"'`\s]/g);

/** `srcset` and `ping`: a URL runs up to white space, and commas around it separate. */
function* listedLinks(value: TextSpan): Generator<FoundLink> {
  for (const { 0: word, index } of value.text.matchAll(/[^\s,](?:\S*[^\s,])?/g)) {
    const descriptor = /^[\d.]+[wxh],+/.exec(word)?.[0] ?? "";
    const item = subSpan(value, index + descriptor.length, index + word.length);
    yield* /,https?:/i.test(item.text) ? plainLinks(item) : wholeLink(item);
  }
}

function attributeLinks(value: TextSpan, name: string): Iterable<FoundLink> {
  const { text } = value;
  if (URL_ATTRIBUTE.test(name)) return wholeLink(value);
  if (CODE_ATTRIBUTE.test(name) || /^\s*[[{]/.test(text)) return codeLinks(value);
  if (/srcset$|^ping$/.test(name)) return listedLinks(value);
  if (/^\s*\/\/\S+\s*$/.test(text)) return wholeLink(value);
  const refresh = name === "content" ? /^[\d\s.]+[;,]\s*url\s*=\s*(?=http)/i.exec(text) : null;
  return refresh ? wholeLink(subSpan(value, refresh[0].length, text.length)) : fieldLinks(value, name);
}

/** `isSplit` says that the text's last word goes on behind a tag. */
function* textLinks(text: TextSpan, isSplit: boolean): Generator<FoundLink> {
  const end = text.offsetOf(text.text.length);
  for (const link of /\S\s+\S/.test(text.text) ? plainLinks(text) : fieldLinks(text, "")) {
    const isCutShort = isSplit && link.url.offsetOf(link.url.text.length) === end;
    yield isCutShort ? { ...link, skip: "ambiguousEnd" } : link;
  }
}

/** A feed's CDATA holds HTML or a bare text. It cannot hold another CDATA section. */
function cdataLinks(data: TextSpan): Iterable<FoundLink> {
  return /<[a-z]/i.test(data.text) ? htmlLinks(data) : fieldLinks(data, "");
}

/** Newsletters put their buttons for Outlook in conditional comments, which it shows as HTML. */
function commentLinks(comment: TextSpan): Iterable<FoundLink> {
  return /^\[if\s/.test(comment.text) && !comment.text.includes("<!--") ? htmlLinks(comment) : codeLinks(comment);
}

function findRegions(html: string): Region[] {
  const regions: Region[] = [];
  const add = (start: number, end: number, read: Region["read"], escaping: Escaping = {}): void => {
    if (mayHoldLink(html.slice(start, end))) regions.push({ start, end, read, escaping });
  };
  const openCode = new Set<string>();
  let tag = { name: "", start: 0 };
  let attribute = { name: "", start: 0, end: 0 };
  // Mail puts links in angle brackets, which the tokenizer takes for a tag.
  const isBracketedLink = (): boolean => /^https?:/.test(tag.name);
  const endTag = (end: number, isEmpty: boolean): void => {
    if (isBracketedLink()) add(tag.start - 1, end + 1, openCode.size > 0 ? codeLinks : plainLinks);
    else if (!isEmpty && CODE_ELEMENT.test(tag.name)) openCode.add(tag.name);
  };
  const ignore = (): void => {};
  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      onopentagname(start, end) {
        tag = { name: html.slice(start, end).toLowerCase(), start };
      },
      onattribname(start, end) {
        attribute = { name: html.slice(start, end).toLowerCase(), start: 0, end: 0 };
      },
      onattribdata(start, end) {
        attribute = { name: attribute.name, start: attribute.start || start, end };
      },
      onattribend(quote) {
        const { name, start, end } = attribute;
        const escaping = quote === QuoteType.Double ? IN_DOUBLE_QUOTES : IN_OTHER_VALUES;
        if (!isBracketedLink()) add(start, end, (value) => attributeLinks(value, name), escaping);
      },
      onopentagend: (end) => endTag(end, false),
      onselfclosingtag: (end) => endTag(end, tag.name !== "script"),
      onclosetag: (start, end) => void openCode.delete(html.slice(start, end).toLowerCase()),
      ontext(start, end) {
        if (openCode.size > 0) add(start, end, codeLinks, IN_TEXT);
        else add(start, end, (text) => textLinks(text, SPLIT_WORD.test(html.slice(end, end + 200))), IN_TEXT);
      },
      oncomment: (start, end, closerLength) => add(start, end - closerLength, commentLinks),
      oncdata: (start, end, closerLength) => add(start, end - closerLength, cdataLinks),
      onprocessinginstruction: ignore,
      ondeclaration: ignore,
      onattribentity: ignore,
      ontextentity: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return regions;
}

export function* htmlLinks(source: TextSpan): Generator<FoundLink> {
  for (const region of findRegions(source.text)) yield* regionLinks(source, region);
}
