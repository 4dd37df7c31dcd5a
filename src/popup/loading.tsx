import { type ReadonlySignal, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { Headline } from "./headline.tsx";
import { MainRows } from "./parts/main-rows.tsx";
import { QueryTable } from "./parts/query-table.tsx";
import { inspection } from "./store.ts";

// The one loading boundary. The first paint shows a tab's link and parts, which need no rule. Behind it,
// `inspector.tsx` loads with the catalogue and the settings, and takes over. Nothing in there has to ask what is ready.

type Inspector = typeof import("./inspector.tsx");

interface Sections {
  readonly Answer: FunctionComponent;
  readonly View: FunctionComponent;
  readonly PauseBar: FunctionComponent;
  isInDoubt(): boolean;
}

const FIRST_PAINT: Sections = {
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
};

const shown = signal(FIRST_PAINT);

export const sections: ReadonlySignal<Sections> = shown;

export async function loadInspector(): Promise<Inspector> {
  const inspector = await import("./inspector.tsx");
  shown.value = inspector;
  return inspector;
}
