import { readLinkEnd } from "../../links/index.ts";
import { hasKnownSuffix } from "../host.ts";

// A paste may hold links of any scheme, or of none. This finds where they start, and `links/` where they end.

export interface FoundLink {
  readonly start: number;
  readonly end: number;
  /** `label`: it is the text of another link. `bare`: it has neither a scheme nor `www.`, and may be a file's name. */
  readonly role: "link" | "label" | "bare";
  /** It seems to go on behind its end. */
  readonly isBroken: boolean;
}

const LETTER = String.raw`\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{M}\d`;
const SCHEMES = [
  String.raw`(?:blob:|view-source:|git\+)?https?:(?:[/\\]+|(?=\w))`,
  String.raw`(?<![a-z\d+-])(?![a-z\d+-]{0,30}https?:)[a-z][a-z\d+-]{1,30}://`,
  String.raw`\b(?:mailto|tel|sms|geo|magnet|urn):(?=\S)`,
];
const BARE_HOST = String.raw`(?<![${LETTER}_@./\\=%-])((?:[${LETTER}-]{1,63}\.){1,12}[${LETTER}-]{1,63})(?![${LETTER}_-]|[\w.+-]{0,64}@)`;
const LINK_START = new RegExp(`${SCHEMES.join("|")}|${BARE_HOST}`, "giu");
const PORT_OR_PATH = /^(?:[?#]\S|\/|:\d)/;
const MORE_LABELS = /^[^!-~][^/]*\.\w/;
/** Markdown's `[label](target)`, and `label<target>` as mail programs write a link in plain text. */
const BEFORE_TARGET = /^(?:[^[\]\n]*\]\(| ?<https?:)/i;

/** A paste that is one URL as a whole: `javascript:alert(1)`, `tel:+1 555 0100`, or another scheme like `spotify:track:1`. */
const WHOLE_URL =
  /^(?:(?:data|javascript):\S|tel:[+\d][\d ().-]*\d$|(?!https?:|mailto:|tel:|geo:)[a-z][a-z\d+-]*:(?![/\d]|https?:)\S+$)/;
/** `https://shop example.com` is reported as mistyped, and not taken for a link to `shop`. */
const SPACE_IN_HOST = /^https?:\/\/(?!localhost )(?:www\.)?[\w-]+ [\w-]*\.\w\S*$/i;
/** With no sentence around them, a first `?` and the punctuation in a Chinese title are the link's own. */
const LONE_URL = /^https?:\/\/[^\s/]+\/(?:[^\s?]*\?|(?!\S*https?:)[!-~]*(?<=[/=])[^\0-\x7f]\S*[\p{L}\p{N}])$/iu;
/**
 * What still belongs to a link that was pasted alone, since it is no markup, cell or word: `...24-generic`, `*` or `:"lamp"`.
 */
const MORE_OF_URL = /^(?![,;|<]|.*https?:)(?:.*[/=_%-]\w|\*$|:?".+"$)/i;
/** The ends of a URL that was copied with its spaces unescaped: more of its query, or the rest of a file's name. */
const QUERY_TAIL = /^ [^\n]{0,200}\S[?&][\w-]{1,64}=\S{0,2000}$/;
const FILE_TAIL = /^ [^\n]{0,200}\.(?:pdf|docx?|xlsx?|pptx?|zip|png|jpe?g|mp[34]|html?|txt|csv)$/i;
/** The first word of a file's name in a folder or not, like `/Annual` or `/2024_Q1`. An id like `/3xYzAbC` is none. */
const FIRST_WORD = /\/(?:\p{Lu}?\p{Ll}+|\p{Lu}+\d*|\d+)(?:[_-][\p{L}\d]+)*$/u;
const SENTENCE_START =
  /^ (?:[-–—(]|(?:see|is|was|has|here|please|and|or|then|but|it|this|that|i|we|you|also|attached)\b)/i;

const MAX_LINKS = 100;

/** In `Thanks.How are you`, a space is missing. */
function isHost(name: string): boolean {
  return !/\.\p{Lu}\p{Ll}+$/u.test(name) && (hasKnownSuffix(name) || /^(?:\d{1,3}\.){3}\d{1,3}$/.test(name));
}

/** The links of any scheme in a text, and the host names that stand for links, in order. */
function* findPastedLinks(text: string): Generator<FoundLink> {
  const isOneWord = !/\s/.test(text);
  const starts = new RegExp(LINK_START);
  for (let found = starts.exec(text); found; found = starts.exec(text)) {
    const { 1: bareHost, index: start } = found;
    if (bareHost && /https?$/i.test(bareHost) && text.startsWith("://", starts.lastIndex)) {
      starts.lastIndex -= "https".length;
    } else if (!bareHost || isHost(bareHost)) {
      const [afterScheme, inProse] = [bareHost ? start : starts.lastIndex, !isOneWord || start > 0];
      const next = text.slice(starts.lastIndex, starts.lastIndex + 100);
      const hasMore = !bareHost || PORT_OR_PATH.test(next) || (!inProse && MORE_LABELS.test(next));
      const { end, isBroken } = hasMore
        ? readLinkEnd(text, start, afterScheme)
        : { end: starts.lastIndex, isBroken: false };
      const isLabel = BEFORE_TARGET.test(text.slice(end, end + 200));
      const isBare = bareHost !== undefined && !hasMore && !/^www\./i.test(bareHost);
      if (end > afterScheme) yield { start, end, isBroken, role: isBare ? "bare" : isLabel ? "label" : "link" };
      starts.lastIndex = Math.max(end, starts.lastIndex);
    }
  }
}

/** Whether a paste that starts with its only link is that link to its end, spaces and all. */
function runsToEnd(text: string, { end, isBroken }: FoundLink, inDoubt: boolean): boolean {
  const [link, rest] = [text.slice(0, end), text.slice(end, end + 4096)];
  if (!/\s/.test(text)) return isBroken || MORE_OF_URL.test(rest);
  if (!/[\w:]\/[^\s/]/.test(link)) return false;
  if (!QUERY_TAIL.test(rest) && !FILE_TAIL.test(rest)) return false;
  if (inDoubt) return true;
  return link.includes("?") ? isBroken : FIRST_WORD.test(link.slice(-200)) && !SENTENCE_START.test(rest);
}

/**
 * The distinct links, best first: a label may name another site than its link's target, so it comes last. None if the
 * text is to be read whole, which with `inDoubt` it is wherever it may be.
 */
export function chooseLinks(text: string, inDoubt: boolean): FoundLink[] {
  if (WHOLE_URL.test(text) || LONE_URL.test(text) || SPACE_IN_HOST.test(text)) return [];
  const byRole = {
    link: new Map<string, FoundLink>(),
    label: new Map<string, FoundLink>(),
    bare: new Map<string, FoundLink>(),
  };
  for (const link of findPastedLinks(text)) {
    const [links, written] = [byRole[link.role], text.slice(link.start, link.end)];
    if (links.size < MAX_LINKS && !links.has(written)) links.set(written, link);
  }
  const links = [...byRole.link.values(), ...byRole.label.values()];
  const [only] = links;
  if (links.length === 1 && only?.start === 0 && runsToEnd(text, only, inDoubt)) return [];
  return (links.length > 0 ? links : [...byRole.bare.values()]).slice(0, MAX_LINKS);
}
