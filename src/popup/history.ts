import { useEffect, useState } from "preact/hooks";
import type { LinkPart, PastedLink } from "../core/inspect/index.ts";
import { findTab, onTabUpdated, type TabInfo } from "../platform/tabs.ts";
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

/** The reader loads on demand, because a tab's URL does not need it. */
export async function pasted(text: string, html = ""): Promise<Source> {
  return (await import("./read-source.ts")).readSource(text, html);
}

/** One URL that the user has looked at, and all that they chose for it. */
export interface Entry {
  /** Tells two visits to one URL apart. */
  readonly id: number;
  readonly source: Source;
  /** The source's URL with the user's edits. */
  readonly url: string;
  readonly edits: Edits | null;
  readonly view: (typeof VIEWS)[number];
  readonly showsSecrets: boolean;
  /** The suspects that the user has taken out of this link's copies, as they are written. */
  readonly removedSuspects: readonly string[];
  /** The part that a finding has pointed at. */
  readonly highlight: LinkPart | null;
}

export interface History {
  readonly tab: TabInfo | null;
  readonly entry: Entry;
  readonly back: (() => void) | null;
  push(source: Source, highlight?: LinkPart): void;
  update(change: Partial<Entry>): void;
}

/** The change that shows another source in the same entry. */
export const showing = (source: Source): Pick<Entry, "source" | "url" | "edits"> => ({
  source,
  url: source.url,
  edits: null,
});

function entryOf(source: Source, highlight: LinkPart | null = null): Entry {
  const id = performance.now();
  return { id, ...showing(source), view: "Parts", showsSecrets: false, removedSuspects: [], highlight };
}

const sourceOf = (tab: TabInfo | null): Source => ({ ...exact(tab?.url ?? ""), fromTab: true });

/** A page that changes its own address must not wipe out the user's edits. They end when the tab has gone to them. */
function followTab(entry: Entry, tab: TabInfo | null): Entry {
  const source = sourceOf(tab);
  if (!entry.source.fromTab || entry.source.url === source.url) return entry;
  return entry.edits && entry.url !== source.url ? entry : { ...entry, ...showing(source) };
}

/** The URLs that the user has looked at, from the tab's own to the one that is shown. */
export function useHistory(firstTab: TabInfo | null, firstSource: Source | null): History {
  const [tab, setTab] = useState(firstTab);
  // The newest comes first.
  const [entries, setEntries] = useState<readonly [Entry, ...Entry[]]>(() => [
    entryOf(firstSource ?? sourceOf(firstTab)),
  ]);

  useEffect(() => {
    if (!firstTab) return undefined;
    const follow = async (): Promise<void> => {
      const now = await findTab(firstTab.id);
      setTab(now);
      setEntries(([shown, ...older]) => [followTab(shown, now), ...older.map((entry) => followTab(entry, now))]);
    };
    void follow();
    return onTabUpdated(firstTab.id, follow);
  }, [firstTab]);

  const [entry, previous, ...oldest] = entries;
  return {
    tab,
    entry,
    back: previous ? () => setEntries([previous, ...oldest]) : null,
    push: (source, highlight) => setEntries((old) => [entryOf(source, highlight), ...old]),
    update: (change) => setEntries(([shown, ...older]) => [{ ...shown, ...change }, ...older]),
  };
}
