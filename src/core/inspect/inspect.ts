import {
  decodeQueryText,
  decodeText,
  format,
  isParameter,
  isWithinLimits,
  MAX_URL_LENGTH,
  type Parameter,
  parse,
  parseUrl,
} from "../url/index.ts";
import { sayInEnglish } from "./english.ts";
import { type HostParts, hostParts } from "./host.ts";
import { type Field, schemeFields } from "./scheme-fields.ts";
import { findWarnings, type Warning } from "./warnings.ts";

export type Fault = "length" | "empty" | "scheme" | "noHost" | "host" | "port";

export interface Invalid {
  readonly ok: false;
  /** An English sentence that names the part at fault. */
  readonly reason: string;
  readonly fault: Fault;
}

function invalid(fault: Fault): Invalid {
  return { ok: false, reason: sayInEnglish(`fault_${fault}`), fault };
}

/** The platform's parser only says no, so this asks it again without the port. */
function findFault(text: string): Fault {
  if (text.trim() === "") return "empty";
  const parts = parse(text.replace(/[\t\n\r]/g, ""));
  if (parts.scheme === null) return "scheme";
  if (!parts.host) return "noHost";
  return parts.port !== null && parseUrl(format({ ...parts, port: null })) ? "port" : "host";
}

/** `raw` is as a browser sends it. In `decoded`, bytes that are not UTF-8 stay escaped. */
export interface RawAndDecoded {
  readonly raw: string;
  readonly decoded: string;
}

export interface Inspected extends HostParts {
  readonly ok: true;
  /** The whole URL as a browser writes it. */
  readonly href: string;
  readonly scheme: string;
  /** True if it says where to fetch something, false if it only names it, like `mailto:` or `urn:`. */
  readonly isLocator: boolean;
  readonly user: RawAndDecoded | null;
  readonly password: RawAndDecoded | null;
  /** The effective one: the scheme's default if none is written. */
  readonly port: number | null;
  readonly path: string;
  readonly segments: readonly RawAndDecoded[];
  readonly query: Parameter[];
  readonly fragment: RawAndDecoded | null;
  readonly fields: readonly Field[];
  readonly warnings: Warning[];
}

export type Inspection = Inspected | Invalid;

const DEFAULT_PORTS: ReadonlyMap<string, number> = new Map(
  Object.entries({ http: 80, https: 443, ws: 80, wss: 443, ftp: 21, telnet: 23, ldap: 389, ldaps: 636 }),
);

const withDecoded = (raw: string): RawAndDecoded => ({ raw, decoded: decodeText(raw) });

/** A `+` is a space only by the convention of web forms, which these schemes do not follow. */
const LITERAL_PLUS = /^\s*(?:mailto|sms|tel|xmpp|sips?|ldaps?|urn|data|javascript):/i;

/** The decoder for the names and values in this URL's query. */
export function decodeQueryOf(url: string): (raw: string) => string {
  return LITERAL_PLUS.test(url) ? decodeText : decodeQueryText;
}

/** Validates a URL as a browser does, and gives its parts or the cause of its fault. */
export function inspect(text: string): Inspection {
  if (!isWithinLimits(text)) return invalid(text.length > MAX_URL_LENGTH ? "length" : "host");
  const url = parseUrl(text);
  if (!url) return invalid(findFault(text));
  // Chromium escapes a space in a web host, where the standard and other browsers refuse it.
  if (url.protocol.startsWith("http") && url.hostname.includes("%20")) return invalid("host");
  const { href, pathname: path } = url;
  const scheme = url.protocol.slice(0, -1);
  const { host, query, fragment } = parse(href);
  const decode = decodeQueryOf(href);
  const hostInfo = hostParts(url);
  return {
    ok: true,
    href,
    scheme,
    isLocator: host !== null,
    user: url.username ? withDecoded(url.username) : null,
    password: url.password ? withDecoded(url.password) : null,
    ...hostInfo,
    port: url.port ? Number(url.port) : (DEFAULT_PORTS.get(scheme) ?? null),
    path,
    segments: path.startsWith("/") && path !== "/" ? path.slice(1).split("/").map(withDecoded) : [],
    query: (query ?? [])
      .filter(isParameter)
      .map(({ name, value }) => ({ name: decode(name), value: value && decode(value) })),
    fragment: fragment === null ? null : withDecoded(fragment),
    fields: schemeFields(url),
    warnings: findWarnings(text, url, hostInfo),
  };
}
