import { CLOSERS, CONTEXT_LENGTH, ESCAPED_AMPERSAND, eachLink, lineBefore, type TextLink } from "../../links/index.ts";
import { percentEncode } from "../../url/index.ts";
import { type Clean, type CleanTextResult, cleanLinks, type FoundLink, resultOf } from "../clean-links.ts";
import { type Escaping, spanOf, subSpan, type TextSpan } from "../text-span.ts";

const AMPERSANDS = new RegExp(ESCAPED_AMPERSAND, "gi");
/** An entity's `&` and `#` would be taken for separators. */
const ENTITY = /&#?[a-z0-9]+;/i;
const BOOKMARKLET = /\bjavascript:(?!https?:| [a-z]+ ).*/g;
/** A string that a program joins to another or fills in, as in `"https://a.example/?id=" + id`. */
const JOINED_STRING = /^["'`](?: ?[+&]| ?\.\.? ?\$| \.\.? | % |\.(?:format|concat)\()/;

export function isBalanced(url: string): boolean {
  const open: string[] = [];
  for (const [bracket] of url.matchAll(/[()[\]{}]/g)) {
    const closer = CLOSERS[bracket];
    if (closer) open.push(closer);
    else if (open.pop() !== bracket) return false;
  }
  return open.length === 0;
}

/** Writes a wrapper's target so that it stays inside the quotes, brackets or cell that held the wrapper. */
function escapeTarget(target: string, text: string, { start, latestEnd }: TextLink): string {
  const before = lineBefore(text, start);
  const after = /^.*/.exec(text.slice(latestEnd, latestEnd + CONTEXT_LENGTH))?.[0] ?? "";
  const inQuotes = before.endsWith('"') && after.startsWith('"');
  const balanced = isBalanced(target);
  const breaksOut = (sign: string): boolean => {
    if ('"<>`\\'.includes(sign)) return true;
    if (sign === "'") return before.includes(sign) && after.includes(sign);
    if (inQuotes) return false;
    // Prose has a space behind its commas, and a table's row has none.
    if (",;".includes(sign)) return new RegExp(`${sign}\\S`).test(`${before}_${after}`);
    return sign === "|" ? (before + after).includes(sign) : !balanced && after.includes(CLOSERS[sign] ?? sign);
  };
  return target.replace(/["<>`\\',;|()[\]{}]/g, (sign) => (breaksOut(sign) ? percentEncode(sign) : sign));
}

/** Links that were copied out of HTML keep their `&amp;`, wherever they end up. */
export const STRAY_AMPERSANDS: Required<Escaping> = {
  escapes: AMPERSANDS,
  decode: () => "&",
  encode: (url, written) => url.replaceAll("&", written.match(AMPERSANDS)?.[0] ?? "&"),
};

export const unescapedLength = (url: string): number => url.replace(AMPERSANDS, "&").length;

function readLink(span: TextSpan, link: TextLink): FoundLink {
  const { text } = span;
  const { start, earliestEnd, latestEnd } = link;
  const url = subSpan(span, start, latestEnd, {
    ...STRAY_AMPERSANDS,
    encode: (target, written) => STRAY_AMPERSANDS.encode(escapeTarget(target, text, link), written, true),
  });
  const isCode = JOINED_STRING.test(text.slice(latestEnd, latestEnd + 10));
  return {
    url,
    minLength: unescapedLength(text.slice(start, earliestEnd)),
    isBare: !link.isEnclosed,
    skip: isCode ? "code" : link.isBroken || ENTITY.test(url.text) ? "ambiguousEnd" : undefined,
  };
}

export function* plainLinks(span: TextSpan): Generator<FoundLink> {
  const bookmarklets = span.text.matchAll(BOOKMARKLET);
  let code = bookmarklets.next().value;
  for (const link of eachLink(span.text)) {
    while (code && code.index + code[0].length < link.start) code = bookmarklets.next().value;
    const found = readLink(span, link);
    yield code && code.index < link.start ? { ...found, skip: "code" } : found;
  }
}

/** The links of a piece of code, which are reported and never changed. */
export function* codeLinks(span: TextSpan): Generator<FoundLink> {
  for (const link of eachLink(span.text)) yield { ...readLink(span, link), skip: "code" };
}

/** White space around a link is not the link's. */
export function trimmedLink(span: TextSpan): FoundLink {
  const { text } = span;
  return { url: subSpan(span, text.length - text.trimStart().length, text.trimEnd().length, STRAY_AMPERSANDS) };
}

/** A span that is one link, as its format says. There `shop.example/p` would be a path, but `www.` shows a typed link. */
export function* wholeLink(span: TextSpan): Generator<FoundLink> {
  if (/^\s*(?:javascript|data):/i.test(span.text)) yield* codeLinks(span);
  if (/^\s*(?:https?:|\/\/[^/\\]|www\.[\w-]+\.)/i.test(span.text)) yield trimmedLink(span);
}

export function cleanPlainText(text: string, clean: Clean): CleanTextResult {
  return resultOf(text, cleanLinks(text, plainLinks(spanOf(text)), clean));
}
