import { maskSecrets } from "../../core/inspect/secrets.ts";
import { encodeSegment } from "../../core/url/encoding.ts";
import { format, isParameter, parse, type RawPair, type UrlParts } from "../../core/url/parts.ts";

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

export function draftOf(url: string): Draft {
  const { query, ...parts } = parse(url);
  const masked = parse(maskSecrets(url)).query;
  const toRow = (pair: RawPair, id: number): Row => {
    const kind = masked?.[id]?.value === pair.value ? "given" : "secret";
    return { ...pair, id, on: true, kind: isParameter(pair) ? kind : "gap" };
  };
  return { ...parts, rows: query?.map(toRow) ?? [] };
}

/** Escapes only the delimiters that would end a part early. A part that was not edited has none. */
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
