import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Cleaner, cleanerFor, type SettingsEdit } from "../../core/settings/index.ts";
import { ask } from "../../platform/messages.ts";
import type { TabReport } from "../../platform/protocol/navigation.ts";
import { type CanonicalLink, canonicalLinkOf } from "../../platform/tabs.ts";
import { saveEdits } from "../controls/status.tsx";
import { currentSettings } from "../settings.ts";
import { type Analysis, analyze } from "./answer/analysis.ts";
import { entry, shownUrl, tell, webTab } from "./store.ts";

// What the rules, the background and the tab's page say about the store's URL.

export const cleaner: ReadonlySignal<Cleaner> = computed(() => cleanerFor(currentSettings.value));

// A signal of its own, so that typing in another view does not analyse the URL again.
const removedSuspects = computed(() => entry.value.removedSuspects);

/** Null for an invalid URL. */
export const analysis: ReadonlySignal<Analysis | null> = computed(() =>
  analyze(cleaner.value, shownUrl.value, removedSuspects.value),
);

/** Asks again whenever the tab changes. Null until the first answer, and for any other URL than the tab's. */
function askAboutTab<Answer>(question: (tabId: number) => Promise<Answer>): ReadonlySignal<Answer | null> {
  const answer = signal<Answer | null>(null);
  effect(() => {
    const tab = webTab.value;
    if (!tab) return;
    void question(tab.id).then((value) => {
      if (tab === webTab.value) answer.value = value;
    });
  });
  return computed(() => webTab.value && answer.value);
}

/** What happened on the way to the tab's page. */
export const report: ReadonlySignal<TabReport | null> = askAboutTab((tabId) => ask("tabReport", tabId));

const pagesLink = askAboutTab(canonicalLinkOf);

/** It says nothing about an address that the user has edited, or that the page has left. */
export const canonicalLink: ReadonlySignal<CanonicalLink | null> = computed(() =>
  pagesLink.value?.pageUrl === shownUrl.value ? pagesLink.value : null,
);

/** Tells whether the edits were applied. A refusal is shown, and so is `done`. */
export async function save(edits: readonly SettingsEdit[], done?: string): Promise<boolean> {
  const refusal = await saveEdits(edits);
  const text = refusal ?? done;
  if (text) tell(text);
  return refusal === null;
}
