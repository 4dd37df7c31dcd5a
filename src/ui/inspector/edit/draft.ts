import { maskSecrets, readPasted } from "../../../core/inspect/index.ts";
import {
  encodeSegment,
  format,
  isParameter,
  parse,
  parseUrl,
  type RawPair,
  type UrlParts,
} from "../../../core/url/index.ts";

export interface Row extends RawPair {
  readonly id: number;
  readonly on: boolean;
  /** A gap is the nothing in `a&&b`: not shown, but kept. */
  readonly kind: "given" | "secret" | "gap" | "added";
}

/** A URL being edited. Its parts are as typed, so that no field changes under the caret. */
export interface Draft extends Omit<UrlParts, "query"> {
  readonly rows: readonly Row[];
}

/** A draft, with the steps that "Undo" goes back through. */
export interface Edits {
  readonly draft: Draft;
  readonly past: readonly Draft[];
  /** The field that made the last change. Changes in a row to one field undo as one step. */
  readonly field?: string | undefined;
}

/** How the editor's fields hand over a changed draft. */
export type OnChange = (draft: Draft, field?: string) => void;

export function draftOf(url: string): Draft {
  const { query, ...parts } = parse(url);
  const masked = parse(maskSecrets(url)).query;
  const toRow = (pair: RawPair, id: number): Row => {
    const kind = masked?.[id]?.value === pair.value ? "given" : "secret";
    return { ...pair, id, on: true, kind: isParameter(pair) ? kind : "gap" };
  };
  return { ...parts, rows: query?.map(toRow) ?? [] };
}

/** Only the browser's own schemes read a backslash as a slash, and only an IPv6 address has colons. */
function escapeHost(host: string, scheme: string | null): string {
  const inAnyHost = host.replace(
    /^(?:https?|wss?|ftp|file)$/i.test(scheme ?? "") ? /[/?#@\\]/g : /[/?#@]/g,
    encodeSegment,
  );
  return host.startsWith("[") ? inAnyHost : inAnyHost.replaceAll(":", "%3A");
}

/**
 * Escapes only the delimiters that would end a part early, like a `?` typed into the path. A scheme, host or port is
 * invalid with such an escape, so `a.example/b` in the host's field is refused, and does not turn into a host and a path.
 */
export function urlOf({ rows, ...parts }: Draft): string {
  const pairs = rows
    .filter((row) => row.on && (row.kind === "gap" || isParameter(row)))
    .map(({ name, value }) => ({
      name: name.replace(/[&#=]/g, encodeSegment),
      value: value?.replace(/[&#]/g, encodeSegment) ?? null,
    }));
  const hasQuery = pairs.some(isParameter) || (pairs.length > 0 && pairs.length === rows.length);
  const path = parts.path.replace(/[?#]/g, encodeSegment);
  return format({
    ...parts,
    scheme: parts.scheme?.replace(/[:/?#]/g, encodeSegment) ?? null,
    host: parts.host === null ? null : escapeHost(parts.host, parts.scheme),
    port: parts.port?.replace(/[/?#@]/g, encodeSegment) ?? null,
    user: parts.user?.replace(/[:/?#]/g, encodeSegment) ?? null,
    password: parts.password?.replace(/[/?#]/g, encodeSegment) ?? null,
    // Without its slash, a path would run into the host.
    path: parts.host !== null && /^[^/\\]/.test(path) ? `/${path}` : path,
    query: hasQuery ? pairs : null,
  });
}

export type PartName = "scheme" | "user" | "password" | "host" | "port" | "path" | "fragment";

/** An emptied part takes its delimiter with it. */
export function withPart(draft: Draft, name: PartName, raw: string): Draft {
  if (name === "host") return { ...draft, host: raw, slashes: draft.slashes || "//" };
  return { ...draft, [name]: raw === "" && name !== "path" ? null : raw };
}

/**
 * Takes apart a URL that was pasted into the field of one part. Without a scheme of its own, as in `host:8080`, it
 * replaces only the parts that it has. Null if the text is no more than one part.
 */
export function withPastedUrl(draft: Draft, text: string): Draft | null {
  const [link] = readPasted(text);
  if (!/[:/?#@]/.test(text) || !parseUrl(link.url)?.host) return null;
  const whole = draftOf(link.url);
  if (!link.assumptions.some((assumption) => assumption === "https" || assumption === "http")) return whole;
  const { user, password, host, port, path, rows, fragment } = whole;
  const rest = path || rows.length > 0 || fragment !== null ? { path, rows, fragment } : {};
  return { ...draft, slashes: "//", user, password, host, port, ...rest };
}

export function withRow(draft: Draft, id: number, change: Partial<Row>): Draft {
  return { ...draft, rows: draft.rows.map((row) => (row.id === id ? { ...row, ...change } : row)) };
}

export function withoutRow(draft: Draft, id: number): Draft {
  const rows = draft.rows.filter((row) => row.id !== id);
  return { ...draft, rows: rows.some((row) => row.kind !== "gap") ? rows : [] };
}

export function withOnlyRow(draft: Draft, id: number): Draft {
  return { ...draft, rows: draft.rows.map((row) => ({ ...row, on: row.id === id })) };
}

/** The new row fills the gap behind a final `?` or `&`. */
export function withNewRow(draft: Draft): Draft {
  const last = draft.rows.at(-1);
  const rows = last?.kind === "gap" ? draft.rows.slice(0, -1) : draft.rows;
  return { ...draft, rows: [...rows, { id: (last?.id ?? 0) + 1, name: "", value: null, on: true, kind: "added" }] };
}
