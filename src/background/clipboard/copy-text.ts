import { cleanPlainText, withAssumedScheme } from "../../core/documents/index.ts";
import type { Change, CleanResult } from "../../core/engine/index.ts";
import { findLinks } from "../../core/links/index.ts";
import type { Copy, Formats, Hyperlink, SelectedContent } from "../../platform/protocol/content.ts";

export interface CleanedCopy {
  /** The formats that differ from the original's. */
  readonly changed: Formats;
  readonly changes: readonly Change[];
  /** Each link once, with what it became. */
  readonly links: ReadonlyMap<string, CleanResult>;
}

/** A page's own formats may hold lengths or signatures. */
const CLEANED_TYPES = ["text/plain", "text/uri-list", "text/html"];

/** Signs of a program, markup, a settings file or a table, none of which a caption has. */
const CODE = [
  /(?:\w\(|[=[{,]|["']:)\s*["']https?:/i,
  /^ *(?:export |set )?[\w.-]+ *= *https?:/im,
  /^ +[\w-]+: +["']?https?:/im,
  /<\/[a-z]+>|<[a-z]+\s[^<>]*=|[`\t]|\$\{|\{\{|[{};\\]$/im,
];

/** Signs that a link's line is a command. "How to use grep -r in Linux" and "$ 20 off" have none of them. */
const COMMAND = [
  /^ *(?:\$ [a-z./]|(?:sudo|curl|wget|git|npm|npx|pip3?|docker|yt-dlp|ffmpeg|iwr|irm|Invoke-\w+) )/,
  // A flag among the first three words, as in `gh api -X GET …`.
  /^ *[a-z./][\w./-]* (?:[a-z][\w-]* )?--?[A-Za-z]/,
  // A flag right before or behind the link.
  /(?:^| )--?[a-z][\w-]*[ =]["']?https?:/i,
  /(?:^| )["']?https?:\S+ --?[a-z][\w-]*(?:[ =]|$)/i,
];
/** A title is set off from its link, as in "git rebase -i explained: https://…". An argument is not. */
const TITLE_END = /(?:[\p{L}\p{N}][:!?.]| [-–—|]) https?:/u;
const PLACEHOLDER = /\{\{/;

const linksIn = (text: string): string[] => findLinks(text).map(({ start, end }) => text.slice(start, end));

/** One link, with nothing but white space around it. `${id}` marks a template in someone's code. */
function isOneLink(text: string): boolean {
  const url = text.trim();
  if (/\s|\$\{/.test(url)) return false;
  // In quotes, a comma in the last value is not taken for the start of a table's next cell.
  const [link] = linksIn(`"${url}"`);
  // With no sentence around it, the full stop of `?q=Inc.` is the link's own.
  return link !== undefined && url.startsWith(link) && /^[.,;:!?*~')\]]*$/.test(url.slice(link.length));
}

function isCommand(line: string): boolean {
  return /https?:/i.test(line) && !TITLE_END.test(line) && COMMAND.some((sign) => sign.test(line));
}

/** Words around links, and neither code nor a column of cells. */
function isCaption(text: string): boolean {
  const lines = text.split(/\r?\n/);
  const isColumn = lines.filter((line) => /^\s*"?https?:\S+\s*$/i.test(line)).length > 1;
  return !isColumn && !lines.some(isCommand) && !CODE.some((sign) => sign.test(text));
}

/**
 * `?id={{id}}` is someone's template. `utm_campaign={{campaign.name}}` is a real link, which an ad failed to fill in.
 */
function isTemplate({ url, changes }: CleanResult): boolean {
  return PLACEHOLDER.test(url) && !changes.some(({ text }) => PLACEHOLDER.test(text));
}

/** Null if the copy is to be left alone, as prose that the user selected, as code or as data. */
export function cleanCopy(
  { formats, scope }: Pick<Copy, "formats" | "scope">,
  clean: (url: string) => CleanResult,
): CleanedCopy | null {
  const plain = formats["text/plain"] ?? "";
  if (!isOneLink(plain) && (scope === "link" || !isCaption(plain))) return null;
  const links = new Map<string, CleanResult>();
  const cleanAndNote = (url: string): CleanResult => {
    const result = withAssumedScheme(clean)(url);
    links.set(url.trim(), result);
    return result;
  };
  const changed: Record<string, string> = {};
  const changes: Change[] = [];
  for (const type of CLEANED_TYPES) {
    const text = formats[type];
    if (!text) continue;
    const whole = type !== "text/html" && isOneLink(text) ? cleanAndNote(text) : null;
    const result = whole ? { text: whole.url, changes: whole.changes } : cleanPlainText(text, clean);
    if (!whole && type !== "text/html") for (const url of linksIn(text)) cleanAndNote(url);
    if (result.text !== text) changed[type] = result.text;
    for (const change of result.changes) changes.push(change);
  }
  // Links that differ only in their trackers are a marketer's list of campaigns. Cleaned, they would all be the same.
  const written = new Set(linksIn(plain));
  const losesRows = new Set([...written].map((url) => links.get(url)?.url)).size < written.size;
  return losesRows || [...links.values()].some(isTemplate) ? null : { changed, changes, links };
}

/** The hyperlinks and the written links of a selection, in order. One that stands alone may lack its scheme. */
export function linksInSelection({ text, hyperlinks }: SelectedContent): Hyperlink[] {
  // A hyperlink's text may be its address cut short, by the page or by the end of the selection.
  const labels = new Set(hyperlinks.flatMap(({ label }) => linksIn(label)));
  const isCutOff = (url: string): boolean => text.endsWith(url) && Boolean(hyperlinks.at(-1)?.label.startsWith(url));
  const written = linksIn(text).filter((url) => /^https?:/i.test(url) && !labels.has(url) && !isCutOff(url));
  const offsetOf = (words: string): number => text.indexOf(words.slice(0, 40));
  let offset = 0;
  const located = [
    ...hyperlinks.map((link) => {
      offset = Math.max(offset, offsetOf(link.label));
      return { link, offset };
    }),
    ...written.map((url) => ({ link: { url, label: text }, offset: text.indexOf(url) })),
  ];
  const links = new Map(located.sort((a, b) => a.offset - b.offset).map(({ link }) => [link.url, link]));
  const bare = text.trim();
  if (links.size > 0 || !/^(?:[\p{L}\d-]+\.)+\p{L}{2,}[/?]\S*$/u.test(bare)) return [...links.values()];
  return [{ url: `https://${bare}`, label: "" }];
}
