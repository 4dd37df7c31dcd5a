import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Inspection, inspect, type LinkPart, maskSecrets } from "../../core/inspect/index.ts";
import { t } from "../../platform/i18n.ts";
import { findTab, onTabUpdated, type TabInfo } from "../../platform/tabs.ts";
import { type Entry, entryOf, exact, followTab, type Source } from "./entry.ts";

// All that the user has done in the inspector. A component that reads a signal's `value` renders again when it changes.

/** Plain data, so that the popup can hand it to a tab. */
export interface State {
  readonly tab: TabInfo | null;
  /** The URLs that the user has looked at. The one that is shown comes first. */
  readonly entries: readonly [Entry, ...Entry[]];
  readonly raw: boolean;
}

const state = signal<State>({ tab: null, entries: [entryOf(exact(""))], raw: false });
/** An object, so that the same words can come twice. */
const message = signal<{ readonly text: string } | null>(null);

export const tab: ReadonlySignal<TabInfo | null> = computed(() => state.value.tab);
export const entry: ReadonlySignal<Entry> = computed(() => state.value.entries[0]);
export const canGoBack: ReadonlySignal<boolean> = computed(() => state.value.entries.length > 1);
export const raw: ReadonlySignal<boolean> = computed(() => state.value.raw);
export const toast: ReadonlySignal<{ readonly text: string } | null> = message;
export const shownUrl: ReadonlySignal<string> = computed(() => entry.value.url);
export const inspection: ReadonlySignal<Inspection> = computed(() => inspect(shownUrl.value));
/** The tab, while the entry shows it and it has a web page. */
export const webTab: ReadonlySignal<TabInfo | null> = computed(() =>
  entry.value.source.fromTab && /^https?:/.test(tab.value?.url ?? "") ? tab.value : null,
);

export const currentState = (): State => state.value;

function change(fields: Partial<State>): void {
  state.value = { ...state.value, ...fields };
}

/** When the tab is closed, its last address stays. */
async function catchUpWith(tabId: number): Promise<void> {
  const now = await findTab(tabId);
  if (!now) return change({ tab: null });
  const [shown, ...older] = state.value.entries;
  change({ tab: now, entries: [followTab(shown, now), ...older.map((each) => followTab(each, now))] });
}

export function start(first: State): void {
  state.value = first;
  const id = first.tab?.id;
  if (id === undefined) return;
  onTabUpdated(id, () => catchUpWith(id));
  void catchUpWith(id);
}

export function push(source: Source, highlight?: LinkPart): void {
  change({ entries: [entryOf(source, highlight), ...state.value.entries] });
}

export function back(): void {
  const [, previous, ...older] = state.value.entries;
  if (previous) change({ entries: [previous, ...older] });
}

export function update(fields: Partial<Entry>): void {
  const [shown, ...older] = state.value.entries;
  change({ entries: [{ ...shown, ...fields }, ...older] });
}

export const setRaw = (isRaw: boolean): void => change({ raw: isRaw });

/** Masks a text's secrets, until the user asks for them. */
export const mask = (text: string): string => (entry.value.showsSecrets ? text : maskSecrets(text));

export function tell(text: string): void {
  message.value = { text };
}

/** Writes to the clipboard, and confirms it or says why it could not. */
export function copy(content: string | ClipboardItem, confirmation: string = t("popCopied")): Promise<void> {
  const { clipboard } = navigator;
  return (typeof content === "string" ? clipboard.writeText(content) : clipboard.write([content])).then(
    () => tell(confirmation),
    (error: Error) => tell(t("popCopyFailed", error.message)),
  );
}
