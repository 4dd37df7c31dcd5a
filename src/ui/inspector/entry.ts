import type { LinkPart, PastedLink } from "../../core/inspect/index.ts";
import type { TabInfo } from "../../platform/tabs.ts";
import type { Edits } from "./edit/draft.ts";

export const VIEWS = ["Parts", "Edit", "Share", "Compare"] as const;

/** A URL as it came to the inspector. */
export interface Source extends PastedLink {
  readonly fromTab?: boolean;
  /** The text that it was read from, and all the links in that text. */
  readonly pasted?: { readonly text: string; readonly links: readonly PastedLink[] };
  /** The short links that were asked on the way to it. */
  readonly via?: readonly string[];
}

export const exact = (url: string): Source => ({ url, assumptions: [] });

export const sourceOf = (tab: TabInfo | null): Source => ({ ...exact(tab?.url ?? ""), fromTab: true });

/** One URL that the user has looked at, and all that they chose for it. */
export interface Entry {
  /** Tells two visits to one URL apart. */
  readonly id: number;
  readonly source: Source;
  /** The source's URL with the user's edits. */
  readonly url: string;
  readonly edits: Edits | null;
  readonly view: (typeof VIEWS)[number];
  readonly showsDetails: boolean;
  readonly showsSecrets: boolean;
  /** The suspects that the user has taken out of this link's copies, as they are written. */
  readonly removedSuspects: readonly string[];
  /** The part that a finding has pointed at. */
  readonly highlight: LinkPart | null;
  /** A part's label, or a parameter's offset. */
  readonly openRows: readonly (string | number)[];
  readonly shareForm: "cleaned" | "shortest" | "given";
  /** What is typed in Compare's two fields. */
  readonly compared: string;
  readonly reference: string;
}

export function entryOf(source: Source, highlight: LinkPart | null = null): Entry {
  return {
    id: performance.now(),
    source,
    url: source.url,
    edits: null,
    view: "Parts",
    showsDetails: false,
    showsSecrets: false,
    removedSuspects: [],
    highlight,
    openRows: [],
    shareForm: "cleaned",
    compared: "",
    reference: "",
  };
}

/** A page that changes its own address must not wipe out the user's edits. They end when the tab has gone to them. */
export function followTab(entry: Entry, tab: TabInfo): Entry {
  const source = sourceOf(tab);
  if (!entry.source.fromTab || entry.source.url === source.url) return entry;
  return entry.edits && entry.url !== source.url ? entry : { ...entry, source, url: source.url, edits: null };
}
