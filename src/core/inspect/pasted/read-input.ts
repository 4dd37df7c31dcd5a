import { ESCAPED_AMPERSAND } from "../../links/index.ts";
import { format, MAX_URL_LENGTH, parse } from "../../url/index.ts";

export type Assumption = "spaces" | "lineBreaks" | "quotes" | "ampersands" | "https" | "http" | "mailto" | "case";

export interface Reading {
  readonly url: string;
  readonly assumptions: readonly Assumption[];
}

const QUOTES = ['""', "''", "``", "<>", "()", "[]", "“”", "‘’", "„“", "«»", "「」", "（）", "《》"];
const MAX_QUOTE_LAYERS = 3;
const ADDRESS = /^[\w.+-]+@[a-z0-9-]+\.[a-z0-9.-]+$/i;
const LOCAL_HOST = /^(?:localhost|[\d.]+|\[.*)$/i;
/** Schemes in which digits behind the colon are no port. */
const NUMBER_SCHEME = /^(?:tel|sms|fax|callto|geo|data|javascript|about|urn|mailto)$/i;

function joinLines(text: string): string {
  const [first = "", ...others] = text.split(/[\r\n]/);
  // A quoted e-mail starts each line with `>`.
  const bare = (line: string): string => line.replace(/^[>\s]+/, "").trimEnd();
  return others.length > 0 ? [first, ...others].map(bare).join("") : text;
}

function unquote(text: string): string {
  let inner = text;
  for (let layer = 0; layer < MAX_QUOTE_LAYERS; layer++) {
    const quoted = inner.replace(/[.,;،。，]$/, "");
    if (quoted.length < 2 || !QUOTES.includes(quoted.charAt(0) + quoted.slice(-1))) break;
    if (/^\[[0-9a-f:.]+\]$/i.test(quoted) && quoted.includes(":")) break;
    inner = quoted.slice(1, -1).trim();
  }
  return inner;
}

function missingScheme(text: string): "https" | "http" | "mailto" | null {
  if (ADDRESS.test(text)) return "mailto";
  const { scheme, slashes, path } = parse(text);
  const hasPort = /^\d+(?:\/|$)/.test(path) && !NUMBER_SCHEME.test(scheme ?? "");
  // `example.com:8080` and `localhost:3000` only look as if they had a scheme.
  if (scheme !== null && (slashes || !(hasPort || scheme.includes(".")))) return null;
  if (/^(?:[.?#]|\/(?!\/))/.test(text)) return null;
  const { host, port } = parse(`https://${text}`);
  if (!host || /\s/.test(host)) return null;
  if (LOCAL_HOST.test(host)) return "http";
  if (/[.。]/.test(host)) return "https";
  return port === null ? null : "http";
}

function lowerSchemeAndHost(text: string): string {
  const parts = parse(text);
  // Only ASCII: the URL standard has its own mapping for other letters.
  const lower = (part: string | null): string | null =>
    part?.replace(/%..|[A-Z]/g, (found) => (found.length > 1 ? found : found.toLowerCase())) ?? null;
  return format({ ...parts, scheme: lower(parts.scheme), host: lower(parts.host) });
}

/** Makes a URL of what people really paste, and lists what it assumed. The result may still be invalid. */
export function readInput(text: string): Reading {
  const assumptions: Assumption[] = [];
  let url = text;
  if (text.length > MAX_URL_LENGTH) return { url, assumptions };
  const assume = (assumption: Assumption, next: string): void => {
    if (next !== url) assumptions.push(assumption);
    url = next;
  };
  assume("spaces", url.trim());
  assume("lineBreaks", joinLines(url));
  assume("quotes", unquote(url));
  assume("ampersands", url.replace(new RegExp(ESCAPED_AMPERSAND, "gi"), "&"));
  const scheme = missingScheme(url);
  if (scheme) assume(scheme, `${scheme}:${scheme === "mailto" || url.startsWith("//") ? "" : "//"}${url}`);
  assume("case", lowerSchemeAndHost(url));
  return { url, assumptions };
}
