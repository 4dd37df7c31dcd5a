import { type ReadonlySignal, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { Headline } from "../ui/inspector/headline.tsx";
import type { Sections } from "../ui/inspector/page.tsx";
import { MainRows } from "../ui/inspector/parts/main-rows.tsx";
import { QueryTable } from "../ui/inspector/parts/query-table.tsx";
import { inspection } from "../ui/inspector/store.ts";

// The one loading boundary. The first paint shows a tab's link and parts, which need no rule. Behind it,
// `loaded.ts` loads with the catalogue and the settings, and takes over. Nothing in there has to ask what is ready.

type Inspector = typeof import("./loaded.ts");
type PopupSections = Sections & { readonly PauseBar: FunctionComponent };

const FIRST_PAINT: PopupSections = {
  Answer: () => <Headline marks={[]} />,
  View() {
    const info = inspection.value;
    if (!info.ok) return null;
    return (
      <>
        <div class="glance">
          <div class="status-line" />
          <dl class="parts">
            <MainRows info={info} />
          </dl>
        </div>
        <QueryTable info={info} />
      </>
    );
  },
  PauseBar: () => null,
  isInDoubt: () => inspection.value.ok && inspection.value.warnings.length > 0,
  // A quick click waits for the rules.
  copyLink: async () => (await loadInspector()).copyLink(),
};

const shown = signal(FIRST_PAINT);

export const sections: ReadonlySignal<PopupSections> = shown;

export async function loadInspector(): Promise<Inspector> {
  const inspector = await import("./loaded.ts");
  shown.value = inspector;
  return inspector;
}
