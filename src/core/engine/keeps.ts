import type { Pair } from "../url/index.ts";
import type { Keep, Removal, Wrapper } from "./rules/model.ts";
import { coversName } from "./rules/scope.ts";

/** What would take a parameter out of a URL: a rule, or else a page shape or a guess. */
export type Remover = Removal | Wrapper | "unlisted";

function holdsAgainst({ against, list }: Keep, remover: Remover): boolean {
  if (against === "all") return true;
  if (remover === "unlisted") return against !== "ownList";
  return against === "ownList" ? list === remover.list : against === "lists" && remover.source === "list";
}

/** Whether a keep rule that applies to a URL spares this name there. */
export function spares(keep: Keep, name: string, remover: Remover): boolean {
  if (!holdsAgainst(keep, remover)) return false;
  const { keeps } = keep;
  if (typeof keeps !== "string") return coversName(keeps, name);
  const isRecipientId = remover !== "unlisted" && remover.type === "remove" && remover.recipient;
  return keeps === "all" || (keeps === "recipient" && isRecipientId);
}

/** The offset from which a query has only names of the rule's `exceptAtEnd`. */
export function appendedFrom({ exceptAtEnd }: Keep, pairs: readonly Pair[]): number {
  const lastOther = pairs.findLastIndex(({ name }) => !exceptAtEnd.includes(name));
  return pairs[lastOther + 1]?.start ?? Infinity;
}
