import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Entry,
  type Inside,
  type Inspected,
  lookInside,
  MAX_INSIDE_ENTRIES,
} from "../../../core/inspect/index.ts";
import { t } from "../../../platform/i18n.ts";
import { formatNumber } from "../../format.ts";
import { UrlText } from "../../url-text.tsx";
import { mask, raw } from "../store.ts";
import { InspectButton, Value } from "../value.tsx";
import { Expander } from "./row.tsx";

function TreeEntry({ entry, startsOpen }: { readonly entry: Entry; readonly startsOpen: boolean }): JSX.Element {
  const [open, setOpen] = useState(startsOpen);
  const { name, value, inside } = entry;
  // A value can be a secret by its name alone.
  const prefix = `?${name ?? ""}=`;
  const shown = mask(prefix + mask(value)).slice(prefix.length);
  return (
    <li>
      <div class="cell">
        {name !== null && (
          <span class="name url">
            <UrlText text={name} limit={100} />
          </span>
        )}
        {value ? <Value value={value} shown={shown} /> : <span class="absent">{t("popEmptyValue")}</span>}
        {inside && <Expander open={open} setOpen={setOpen} subject={name ?? ""} inside={inside.kind} />}
      </div>
      {open && inside && <InsideTree value={value} inside={inside} />}
    </li>
  );
}

function Tree({ entries, omitted, open }: Omit<Inside, "kind"> & { readonly open: boolean }): JSX.Element {
  return (
    <ul>
      {entries.map((entry, index) => (
        <TreeEntry key={index} entry={entry} startsOpen={open} />
      ))}
      {omitted > 0 && <li class="muted">{t("popOmitted", formatNumber(omitted))}</li>}
    </ul>
  );
}

export function InsideTree({ value, inside }: { readonly value: string; readonly inside: Inside }): JSX.Element {
  const { kind, entries } = inside;
  return (
    <div class="tree">
      {kind !== "json" && (
        <p class="muted">
          {t(`popInsideNote_${kind}`)}
          {kind === "url" && <InspectButton url={value} />}
        </p>
      )}
      <Tree {...inside} open={kind === "jwt" || entries[0]?.name === null} />
    </div>
  );
}

export function Segments({ info }: { readonly info: Inspected }): JSX.Element {
  const entries = info.segments.slice(0, MAX_INSIDE_ENTRIES).map((segment, index) => ({
    name: String(index + 1),
    value: raw.value ? segment.raw : segment.decoded,
    inside: lookInside(segment.decoded),
  }));
  return (
    <div class="tree">
      <Tree entries={entries} omitted={info.segments.length - entries.length} open={false} />
    </div>
  );
}
