import { CLOSERS, CONTEXT_LENGTH, ESCAPED_AMPERSAND, eachLink, lineBefore, type TextLink } from "../../links/index.ts";
import { type Clean, type CleanTextResult, cleanLinks, type FoundLink, resultOf } from "../clean-links.ts";
import { narrow, type Passage, passageOf, percentEncode, type Spelling } from "../passage.ts";

const AMPERSANDS = new RegExp(ESCAPED_AMPERSAND, "gi");
/** An entity's `&` and `#` would be taken for separators. */
const ENTITY = /&#?[a-z0-9]+;/i;
const BOOKMARKLET = /\bjavascript:(?!https?:| [a-z]+ ).*/g;
/** A string that a program joins to another, or fills in. */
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
function fitTarget(target: string, text: string, { start, latestEnd }: TextLink): string {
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
export const STRAY_AMPERSANDS: Required<Spelling> = {
  escapes: AMPERSANDS,
  decode: () => "&",
  encode: (url, written) => url.replaceAll("&", written.match(AMPERSANDS)?.[0] ?? "&"),
};

export const unescapedLength = (url: string): number => url.replace(AMPERSANDS, "&").length;

function readLink(passage: Passage, link: TextLink): FoundLink {
  const { text } = passage;
  const { start, earliestEnd, latestEnd } = link;
  const url = narrow(passage, start, latestEnd, {
    ...STRAY_AMPERSANDS,
    encode: (target, written) => STRAY_AMPERSANDS.encode(fitTarget(target, text, link), written, true),
  });
  const isCode = JOINED_STRING.test(text.slice(latestEnd, latestEnd + 10));
  return {
    url,
    minLength: unescapedLength(text.slice(start, earliestEnd)),
    isBare: !link.isEnclosed,
    skip: isCode ? "code" : link.isBroken || ENTITY.test(url.text) ? "ambiguousEnd" : undefined,
  };
}

export function* plainLinks(passage: Passage): Generator<FoundLink> {
  const bookmarklets = passage.text.matchAll(BOOKMARKLET);
  let code = bookmarklets.next().value;
  for (const link of eachLink(passage.text)) {
    while (code && code.index + code[0].length < link.start) code = bookmarklets.next().value;
    const found = readLink(passage, link);
    yield code && code.index < link.start ? { ...found, skip: "code" } : found;
  }
}

/** The links of a piece of code, which are reported and never changed. */
export function* codeLinks(passage: Passage): Generator<FoundLink> {
  for (const link of eachLink(passage.text)) yield { ...readLink(passage, link), skip: "code" };
}

/** A passage that is one link, as its format says. White space around it is not the link's. */
export function* wholeLink(passage: Passage): Generator<FoundLink> {
  if (/^\s*(?:javascript|data):/i.test(passage.text)) yield* codeLinks(passage);
  const start = /^\s*(?=https?:)/i.exec(passage.text)?.[0].length;
  if (start !== undefined) yield { url: narrow(passage, start, passage.text.trimEnd().length, STRAY_AMPERSANDS) };
}

export function cleanPlainText(text: string, clean: Clean): CleanTextResult {
  return resultOf(text, cleanLinks(text, plainLinks(passageOf(text)), clean));
}
