import { NEW_TAB, reportOf } from "../../../../src/background/navigation/state.ts";
import { advance } from "../../../../src/background/navigation/timeline.ts";
import { cleanerFor } from "../../../../src/core/settings/index.ts";

const byDefault = cleanerFor();

/** Feeds events to a new tab, in the order given. */
export function play(events, cleaner = byDefault) {
  let timeline = { state: NEW_TAB, recent: [] };
  const effects = [];
  for (const event of events) {
    timeline = advance(timeline, event, cleaner);
    effects.push(...timeline.effects);
  }
  const { state } = timeline;
  const { cleanings, hops, bypassed } = reportOf(state.page);
  return {
    state,
    effects: (type) => effects.filter((effect) => effect.type === type),
    removed: cleanings.flatMap(({ changes }) => changes.map((change) => change.name ?? change.kind)),
    hops: hops.map(({ via, url }) => `${via} ${url}`),
    bypassed,
  };
}
