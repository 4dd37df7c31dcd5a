import { type Link, locate, type Pair, pathOf } from "../url/index.ts";
import { DECODERS } from "./decode-target.ts";
import { Keeps } from "./keeps.ts";
import type { Match } from "./match.ts";
import type { Wrapper } from "./rules/model.ts";
import type { Decoding, Target } from "./rules/schema.ts";
import type { WrapperChange } from "./types.ts";

const WEB_URL = /^https?:\/\/[^/\\]/i;
/** A URL or a path that was not escaped, with a query of its own. */
const RAW_WITH_QUERY = /^(?:https?:)?\/[^?]*\?/i;
const OWN_PATH = /^\/(?![/\\])/;
/** Decoded, a direction override like `%E2%80%AE` would reverse the text around the link. */
const UNSEEN = /[\s\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;

const runsOn = (written: string, target: Target): boolean =>
  target.in === "param" && target.runsOn === true && RAW_WITH_QUERY.test(written);

function writtenTargets(link: Link, pairs: readonly Pair[], target: Target): string[] {
  const { url, pathStart, pathEnd, queryEnd } = link;
  switch (target.in) {
    case "param":
      return target.names.flatMap((name) => {
        const named = pairs.filter((pair) => pair.name === name);
        const values = new Set(named.map((pair) => url.slice(pair.nameEnd + 1, pair.end)));
        const [first] = named;
        if (first && runsOn([...values][0] ?? "", target)) return [url.slice(first.nameEnd + 1, queryEnd)];
        // Servers disagree on which of two values counts.
        return values.size === 1 ? [...values] : [];
      });
    case "query":
      return [url.slice(pathEnd + 1, queryEnd)];
    case "segment":
      return [pathOf(link).split("/").slice(1).at(target.index) ?? ""];
    case "rest": {
      const marker = url.indexOf(target.after, pathStart);
      return marker < 0 || marker >= pathEnd ? [] : [url.slice(marker + target.after.length)];
    }
  }
}

function decodingsFor(written: string, target: Target): readonly Decoding[] {
  if (runsOn(written, target)) return [];
  const takesWholeUrls = target.in === "query" || target.in === "rest";
  return target.decode ?? (takesWholeUrls && (target.scheme || WEB_URL.test(written)) ? [] : ["percent"]);
}

function decode(written: string, target: Target, origin: string): string | null {
  const { skip = "", until, scheme, relative } = target;
  const end = until ? written.lastIndexOf(until) : written.length;
  if (!written.startsWith(skip) || end < 0) return null;
  let text: string | null = written.slice(skip.length, end);
  for (const decoding of decodingsFor(text, target)) text &&= DECODERS[decoding](text);
  if (!text) return null;
  if (relative && OWN_PATH.test(text)) text = origin + text;
  // Only a dotted name is taken for a host, so that `javascript:…` or a mere word never gains a scheme.
  if (scheme && /^[\w-]+\.[\w.-]+(?::\d+)?(?:[/?#]|$)/.test(text)) text = scheme + text;
  if (!WEB_URL.test(text) || /\p{Cc}/u.test(text) || !locate(text)) return null;
  return text.trimEnd().replace(UNSEEN, encodeURIComponent);
}

/** The http or https URL inside a wrapper, or null if there is none. */
export function readTarget(link: Link, pairs: readonly Pair[], target: Target): string | null {
  for (const written of writtenTargets(link, pairs, target)) {
    const url = decode(written, target, link.url.slice(0, link.pathStart));
    if (url === null) continue;
    const tookFragment = target.in === "rest" && !target.until;
    // A browser carries the fragment across a redirect to a URL that has none.
    return tookFragment || url.includes("#") ? url : url + link.url.slice(link.queryEnd);
  }
  return null;
}

/** Whether a built-in rule or the user's own knows the URL as a wrapper. */
export const isKnownWrapper = ({ wrappers }: Match): boolean => wrappers.length > 0 && wrappers[0]?.source !== "list";

/** A signature does not stop an unwrap, because wrappers often sign their own links. It does stop a list's. */
function mayUnwrap(match: Match, wrapper: Wrapper): boolean {
  if (wrapper.source !== "list") return !match.keeps.some(({ keep, when }) => keep === "all" && !when);
  return !isKnownWrapper(match) && !new Keeps(match, "copy").spare("", wrapper);
}

/** Takes one wrapper off a URL. It gives up at a wrapper that `isSkipped` refuses. */
export function unwrap(match: Match, isSkipped: (wrapper: Wrapper) => boolean): WrapperChange | null {
  const { link, pairs } = match;
  for (const rule of match.wrappers) {
    if (!isSkipped(rule)) return null;
    const target = mayUnwrap(match, rule) && readTarget(link, pairs, rule.unwrap);
    if (target) return { kind: "wrapper", rule: rule.name, about: rule.about, text: link.url, start: 0, target };
  }
  return null;
}
