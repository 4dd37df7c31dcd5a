import { decodeHTMLStrict } from "entities/decode";
import { percentEncode } from "../../url/index.ts";
import type { FoundLink } from "../clean-links.ts";
import { linksWithProse, type Region } from "../regions.ts";
import { type Escaping, subSpan, type TextSpan } from "../text-span.ts";
import { CODE_ELEMENT, htmlLinks } from "./html.ts";
import { walkMarkdown } from "./markdown-parser.ts";
import { codeLinks, isBalanced, plainLinks, STRAY_AMPERSANDS, wholeLink } from "./plain.ts";

const FRONT_MATTER =
  /^\ufeff?(?:(---|\+\+\+)[ \t]*[\r\n]+(?=[\w"#-].*[:=])[\s\S]*?[\r\n](?:\1|\.\.\.)[ \t]*(?=[\r\n]|$))?/;
const MAX_CODE_LENGTH = 2000;
const CODE_NODE = /^(?:InlineCode|FencedCode|CodeBlock|Comment|ProcessingInstruction)/;

function escapingOf(escapeSigns: (url: string) => string): Escaping {
  return {
    escapes: /\\[!-/:-@[-`{-~]|&#?[a-z0-9]{1,32};/gi,
    decode: (found) => (found.startsWith("\\") ? found.slice(1) : decodeHTMLStrict(found)),
    encode: (url, written) => STRAY_AMPERSANDS.encode(escapeSigns(url), written, true),
  };
}

const IN_PROSE = escapingOf((url) => url.replace(/\|/g, percentEncode));
const IN_DESTINATION = escapingOf((url) =>
  url.replace(isBalanced(url) ? /[\\<>|]/g : /[\\<>|()]/g, "\\$&").replace(/[ `]/g, percentEncode),
);
const IN_AUTOLINK: Escaping = { encode: (url) => url.replace(/[ <>|`]/g, percentEncode) };

/** Slack writes `<link|label>`. */
function* autolink(url: TextSpan): Generator<FoundLink> {
  for (const link of wholeLink(url))
    yield { ...link, minLength: /^[^|]*(?=\|[^|&]*$)/.exec(link.url.text)?.[0].length };
}

/** Where the content of a `<code>` or its like ends, if this is its opening tag. */
function codeEnd(text: string, start: number, end: number): number | null {
  const [, name = ""] = /^<(\w+)/.exec(text.slice(start, end)) ?? [];
  const length = CODE_ELEMENT.test(name) ? text.slice(end, end + MAX_CODE_LENGTH).indexOf(`</${name}`) : -1;
  return length < 0 ? null : end + length;
}

/** Null for prose, and for a node that only holds others. */
function regionOf(text: string, name: string, start: number, end: number): Region | null {
  // reStructuredText passes for Markdown, and writes a link as `label <target>`_.
  if (name === "InlineCode" && /<https?:[^\s<>]+>`_$/.test(text.slice(start, end + 1))) return null;
  if (CODE_NODE.test(name)) return { start, end, read: codeLinks };
  switch (name) {
    case "HTMLTag":
      return { start, end: codeEnd(text, start, end) ?? end, read: htmlLinks };
    case "HTMLBlock":
      return { start, end, read: htmlLinks };
    case "TableDelimiter":
      return { start, end, read: () => [] };
    case "Autolink":
      return { start: start + 1, end: end - 1, read: autolink, escaping: IN_AUTOLINK };
    case "URL": {
      const brackets = text[start] === "<" ? 1 : 0;
      return { start: start + brackets, end: end - brackets, read: wholeLink, escaping: IN_DESTINATION };
    }
    default:
      return null;
  }
}

/** All that is not prose. */
function findRegions(text: string): Region[] {
  const regions: Region[] = [];
  walkMarkdown(text, (name, start, end) => {
    const region = regionOf(text, name, start, end);
    if (region && start >= (regions.at(-1)?.end ?? 0)) regions.push(region);
    // A footnote looks like a link's definition, and is prose.
    return !region && !(name === "LinkReference" && text[start + 1] === "^");
  });
  return regions;
}

export function* markdownLinks(source: TextSpan): Generator<FoundLink> {
  const bodyStart = FRONT_MATTER.exec(source.text)?.[0].length ?? 0;
  yield* plainLinks(subSpan(source, 0, bodyStart));
  const body = subSpan(source, bodyStart, source.text.length);
  yield* linksWithProse(body, findRegions(body.text), IN_PROSE);
}
