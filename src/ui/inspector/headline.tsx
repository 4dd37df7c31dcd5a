import type { ComponentChild, JSX } from "preact";
import type { Inspection } from "../../core/inspect/index.ts";
import { decodeText, formatBeforeHost, parse } from "../../core/url/index.ts";
import { UrlText } from "../url-text.tsx";
import type { Mark } from "./answer/analysis.ts";
import { inspection, mask, raw, shownUrl } from "./store.ts";

/** More than its few lines can show. */
const MAX_LENGTH = 3000;

/** As in an address bar, letters are decoded, and escapes that could pass for delimiters are not. */
function readable(raw: string): string {
  return raw.replace(/(?:%[89a-f][0-9a-f])+/gi, decodeText);
}

/** The offsets of the registrable domain or, if there is none, of the whole host. */
function siteRange(url: string, info: Inspection): readonly [start: number, end: number] {
  const parts = parse(url);
  if (!info.ok || !parts.host) return [0, 0];
  const start = formatBeforeHost(parts).length;
  const subdomainLabels = info.subdomain?.split(".").length ?? 0;
  const written = parts.host.split(".");
  // A host that is written with other dots than `.` is emphasised whole.
  const skipped = written.length < info.labels.length ? [] : written.slice(0, subdomainLabels);
  return [start + skipped.join("").length + skipped.length, start + parts.host.length];
}

/** The whole URL, with its site emphasised and its trackers and suspects marked. */
export function Headline({ marks }: { readonly marks: readonly Mark[] }): JSX.Element {
  const url = shownUrl.value;
  const shown = mask(url).slice(0, MAX_LENGTH);
  const piece = (start: number, end: number): JSX.Element => (
    <UrlText text={raw.value ? shown.slice(start, end) : readable(shown.slice(start, end))} />
  );
  const [siteStart, siteEnd] = siteRange(url, inspection.value);
  const pieces: ComponentChild[] = [piece(0, siteStart), <strong key="site">{piece(siteStart, siteEnd)}</strong>];
  let position = siteEnd;
  for (const { start, text, isSuspect } of marks) {
    if (start >= MAX_LENGTH) break;
    pieces.push(
      piece(position, start),
      <mark class={isSuspect ? "suspect" : undefined}>{piece(start, start + text.length)}</mark>,
    );
    position = start + text.length;
  }
  return (
    <p class="headline url">
      {pieces}
      {piece(position, MAX_LENGTH)}
    </p>
  );
}
