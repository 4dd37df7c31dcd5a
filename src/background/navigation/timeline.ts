import type { Cleaner } from "../../core/settings/index.ts";
import type { Effect, TabEvent, TabState } from "./state.ts";
import { effectsOfChange, step } from "./step.ts";

/** An event that is older than this was not delayed: the clock was set back. */
const MAX_DELAY_MS = 10_000;
const MAX_RECENT = 30;

interface Entry {
  readonly time: number;
  readonly before: TabState;
  readonly event: TabEvent;
  readonly effects: readonly Effect[];
}

/** A tab's state, with the last steps that led to it. */
export interface Timeline {
  readonly state: TabState;
  readonly recent: readonly Entry[];
}

const keyOf = (effect: Effect): string => JSON.stringify(effect);

/**
 * Events overtake each other, above all while Chromium wakes its worker: a commit can arrive before its request. So a
 * late event is put in at its own time, and the newer ones are replayed. An effect that they have had is not repeated.
 */
export function advance(timeline: Timeline, event: TabEvent, cleaner: Cleaner): Timeline & { effects: Effect[] } {
  const time = event.time ?? timeline.recent.at(-1)?.time ?? 0;
  const isNear = (entry: Entry | undefined): boolean => Math.abs((entry?.time ?? time) - time) < MAX_DELAY_MS;
  const near = isNear(timeline.recent.at(-1)) ? timeline.recent.filter(isNear).slice(-MAX_RECENT) : [];
  const recent = near.filter((entry) => entry.time <= time);
  const overtakers = near.slice(recent.length);

  let state = overtakers[0]?.before ?? timeline.state;
  const effects: Effect[] = [];
  for (const entry of [{ time, event, effects: [] }, ...overtakers]) {
    const outcome = step(state, entry.event, cleaner);
    const done = new Set(entry.effects.map(keyOf));
    // A request that has had its answer cannot be redirected any more.
    const isDue = (effect: Effect): boolean =>
      entry.event === event || (effect.type !== "redirect" && !done.has(keyOf(effect)));
    const due = outcome.effects.filter(isDue);
    recent.push({ ...entry, before: state, effects: [...entry.effects, ...due] });
    effects.push(...due);
    state = outcome.state;
  }
  const all = [...effectsOfChange(timeline.state, state), ...effects];
  return { state, recent, effects: [...new Map(all.map((effect) => [keyOf(effect), effect])).values()] };
}
