import { hasKnownSuffix } from "../host.ts";

const LINK_IN_WORD = /(<)?(?:[a-z]{2,10}:\/\/|\bwww\.)([^/?#]*)(.*)$/is;
const STARTS_A_LINK = /^(?:[^=/?#%&]*:\/\/|\W?www\.|mailto:)/i;
const BARE_HOST = /^(?:[\w.+-]+@)?([a-z0-9.-]+)(?:\/|$)/i;
/** No sentence has these. */
const URL_SIGNS = /[?&][\w.[\]-]{1,64}=|%[0-9A-F]{2}|^[?&][\w%]|^\/[\w%-]{2}/;
/** The rest of a pair whose name was broken, as in `utm_so` and `urce=news`. */
const REST_OF_PAIR = /^[\w.-]*=\S/;
/** A capitalised or foreign word, a list's number or a rule. */
const STARTS_PROSE = /^(?:[A-Z][a-z'’-]*\W*|\d{1,3}[.)]|\W+)$|^[^!-~]|^[#@([]/;
/** No word looks like this: `aB3xY9z`, `news_letter`, `boots/winter/7` or `of-the-long-title`. */
const PIECE_OF_URL =
  /^(?=[\w%+=/.~#-]+$).*(?:[a-z\d]_[a-z\d]|[a-z]\d+[a-z]|\d[a-z]+\d|\/.+\/|-.+-.+-|\.(?:html?|php|pdf)$)/i;
/** Mail programs break lines at about 72 characters, so a much shorter line ended by itself. */
const FULL_LINE = 60;

/** A link that reaches the end of its line. */
interface OpenLink {
  /** Its piece in the last line. */
  readonly piece: string;
  readonly inAngleBrackets: boolean;
  readonly lacksHost: boolean;
  readonly inQuery: boolean;
  readonly lineLength: number;
  /** The length of the line at which it was first broken, if it has been. */
  readonly brokenAt?: number;
}

function openLink(line: string): OpenLink | null {
  const word = line.slice(line.search(/(?<!\S)\S*$/));
  const [piece, bracket, host = "", rest] = LINK_IN_WORD.exec(word) ?? [];
  if (!piece || /[>"]/.test(piece)) return null;
  const lacksHost = rest === "" && !/[:\d]$/.test(host) && !hasKnownSuffix(host.replace(/(?<=\w)\W$/, ""));
  return {
    piece,
    inAngleBrackets: bracket !== undefined,
    lacksHost,
    inQuery: /[?#]/.test(piece),
    lineLength: line.length,
  };
}

function continued(link: OpenLink, line: string): OpenLink {
  const { inAngleBrackets, inQuery, lineLength, brokenAt = lineLength } = link;
  return {
    piece: line,
    inAngleBrackets,
    lacksHost: false,
    inQuery: inQuery || /[?#]/.test(line),
    lineLength: line.length,
    brokenAt,
  };
}

function goesOn(link: OpenLink, line: string): "plainly" | "maybe" | "no" {
  const word = line.split(/\s/, 1)[0] ?? "";
  if (word === "" || STARTS_A_LINK.test(word)) return "no";
  if (link.inAngleBrackets || (link.lacksHost && /^[a-z0-9.]/.test(word))) return "plainly";
  if (hasKnownSuffix(BARE_HOST.exec(word)?.[1] ?? "")) return "no";
  if (URL_SIGNS.test(word) || (link.inQuery && REST_OF_PAIR.test(word))) return "plainly";
  if (STARTS_PROSE.test(word)) return "no";
  if (/[&%]$|%[\dA-F]$/.test(link.piece)) return "plainly";
  // A link that is wrapped at some width goes on for as long as its lines have that width.
  if (link.brokenAt !== undefined && link.lineLength >= link.brokenAt && word === line) return "plainly";
  if (/[.,;!)]$/.test(link.piece)) return "no";
  return link.lineLength >= FULL_LINE && PIECE_OF_URL.test(word.slice(0, 200).replace(/[.,;!)]+$/, ""))
    ? "plainly"
    : "maybe";
}

/** Joins the lines across which a link plainly goes on or, with `inDoubt`, across which it may. */
export function joinBrokenLinks(text: string, inDoubt: boolean): string {
  const lines = text.trim().split(/\r\n?|\n/);
  if (lines.length === 1) return text;
  // A quoted mail starts each line with `>`.
  const bareLines = lines.map((line) => line.replace(/^(?:\s|>(?!$))+/, "").trimEnd());
  const pieces: string[] = [];
  let link: OpenLink | null = null;
  let joined = false;
  for (const line of bareLines) {
    const verdict: ReturnType<typeof goesOn> = link ? goesOn(link, line) : "no";
    const continues: boolean = verdict === "plainly" || (inDoubt && verdict === "maybe");
    pieces.push(continues ? line : `\n${line}`);
    joined ||= continues;
    link = link && continues && !/[\s>"]/.test(line) ? continued(link, line) : openLink(line);
  }
  return joined ? pieces.join("").slice(1) : text;
}
