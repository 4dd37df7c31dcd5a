import { type Match, meetsConditions, narrowKeepsOf, type Veto } from "./match.ts";
import type { Keep, Removal, Wrapper } from "./rules/model.ts";
import { coversName } from "./rules/scope.ts";
import type { EngineContext } from "./types.ts";

/** What would take something out of a URL: a rule, or else a page shape or a guess. */
type Remover = Removal | Wrapper | "unlisted";

const isRecipientId = (remover: Remover): boolean => remover !== "unlisted" && remover.kind === "recipient";

function holdsAgainst({ against, list }: Keep, remover: Remover): boolean {
  switch (against) {
    case "all":
      return true;
    case "lists":
      return remover === "unlisted" || remover.source === "list";
    case "guesses":
      return remover === "unlisted";
    case "ownList":
      return remover !== "unlisted" && remover.list === list;
  }
}

function spares(rule: Keep, name: string, remover: Remover): boolean {
  if (!holdsAgainst(rule, remover)) return false;
  if (rule.keep === "recipient") return isRecipientId(remover);
  return typeof rule.keep === "string" ? rule.keep === "all" : coversName(rule.keep, name);
}

/** A keep rule, and the offset at which it stops: in `?sig=1&fbclid=2`, a signature does not cover the click id. */
interface BoundedKeep {
  readonly rule: Keep;
  readonly end: number;
}

function bounded({ keeps, pairs }: Match): BoundedKeep[] {
  return keeps.map((rule) => {
    const lastCovered = pairs.findLastIndex(({ name }) => !rule.exceptAtEnd?.includes(name));
    return { rule, end: pairs[lastCovered + 1]?.start ?? Infinity };
  });
}

/** The keep rules that hold for one URL. */
export class Keeps implements Veto {
  readonly #match: Match;
  readonly #context: EngineContext;
  #broad: readonly BoundedKeep[];
  /** Found on first use, since an ordinary removal never needs them. */
  #narrow: Keep[] | undefined;

  constructor(match: Match, context: EngineContext) {
    this.#match = match;
    this.#context = context;
    this.#broad = match.keeps.length > 0 ? bounded(match) : [];
  }

  forbids(rule: Removal, name: string, offset: number): boolean {
    // The server must get recipient ids, so a navigation keeps them.
    return (this.#context === "navigate" && rule.kind === "recipient") || this.spare(name, rule, offset);
  }

  /** Whether one of them spares this name from the remover. `offset` is where a pair of the query starts. */
  spare(name: string, remover: Remover, offset = 0): boolean {
    for (const { rule, end } of this.#broad) if (offset < end && spares(rule, name, remover)) return true;
    const isOrdinary = remover !== "unlisted" && remover.source !== "list" && !isRecipientId(remover);
    return !isOrdinary && this.#spareNarrowly(name, remover);
  }

  #spareNarrowly(name: string, remover: Remover): boolean {
    this.#narrow ??= narrowKeepsOf(this.#match);
    return this.#narrow.some((rule) => spares(rule, name, remover));
  }

  /** Drops those whose `when` asks for a pair that is to go, and tells whether there were any. */
  dropLapsed(goes: readonly unknown[]): boolean {
    if (this.#broad.length === 0 && !this.#narrow?.length) return false;
    const { link, pairs } = this.#match;
    const left = pairs.filter((_pair, index) => !goes[index]);
    const narrow = this.#narrow ?? narrowKeepsOf(this.#match);
    const count = this.#broad.length + narrow.length;
    this.#broad = this.#broad.filter(({ rule }) => meetsConditions(rule, link, left));
    this.#narrow = narrow.filter((rule) => meetsConditions(rule, link, left));
    return this.#broad.length + this.#narrow.length < count;
  }
}
