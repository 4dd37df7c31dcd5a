import type { Bundle, Draft } from "./types.ts";

/** What a ruleset may still take. Chromium does not limit the names, but reads them all anew at each change. */
type Room = Record<"allows" | "redirects" | "names", number>;

function namesIn({ action }: Draft): number {
  if (action.type === "allow" || !("transform" in action.redirect)) return 0;
  return action.redirect.transform.queryTransform.removeParams.length;
}

export const regexesIn = (drafts: readonly Draft[]): number =>
  drafts.filter(({ condition }) => condition.regexFilter).length;

/** Collects drafts for as long as Chromium has room for them. */
export class Ruleset {
  readonly drafts: Draft[] = [];
  readonly #room: Room;
  /** Dynamic and session rules share one limit on regexes. */
  readonly #regexes: { left: number };

  constructor(room: Readonly<Room>, regexes: { left: number }) {
    this.#room = { ...room };
    this.#regexes = regexes;
  }

  /** Adds all the drafts or none, and tells which. `reserved` regexes must be left afterwards. */
  add(drafts: readonly Draft[], reserved = 0): boolean {
    const room = this.#room;
    const regexes = regexesIn(drafts);
    const allows = drafts.filter(({ action }) => action.type === "allow").length;
    const redirects = drafts.length - allows;
    const names = drafts.reduce((sum, draft) => sum + namesIn(draft), 0);
    if (allows > room.allows || redirects > room.redirects || names > room.names) return false;
    if (regexes > Math.max(0, this.#regexes.left - reserved)) return false;
    room.allows -= allows;
    room.redirects -= redirects;
    room.names -= names;
    this.#regexes.left -= regexes;
    for (const draft of drafts) this.drafts.push(draft);
    return true;
  }

  /** Adds the bundles that fit, and names the rules that the others serve. */
  fill(bundles: Iterable<Bundle>, onMiss: (rule: string) => void): void {
    for (const { drafts, serves } of bundles) if (!this.add(drafts)) for (const rule of serves) onMiss(rule);
  }
}
