import { useState } from "preact/hooks";
import { type Draft, draftOf, urlOf } from "./draft.ts";

const MAX_UNDO_STEPS = 100;

/** Changes in a row to the same `field` undo as one step. */
export type Change = (draft: Draft, field?: string) => void;

interface History {
  readonly draft: Draft;
  readonly past: readonly Draft[];
  readonly field?: string | undefined;
}

interface Drafting {
  readonly draft: Draft;
  readonly change: Change;
  readonly undo: (() => void) | null;
}

/** The draft of a URL, with undo. Each change is passed on as the new URL. */
export function useDraft(source: string, url: string, onEdit: (url: string) => void): Drafting {
  // Coming back to an edited URL, one undo still leads to its source.
  const [history, setHistory] = useState<History>(() => ({
    draft: draftOf(url),
    past: url === source ? [] : [draftOf(source)],
  }));
  const { draft, past } = history;
  const moveTo = (next: History): void => {
    setHistory(next);
    onEdit(urlOf(next.draft));
  };
  const previous = past.at(-1);
  return {
    draft,
    change(next, field) {
      const continues = field !== undefined && field === history.field;
      moveTo({ draft: next, field, past: continues ? past : [...past, draft].slice(-MAX_UNDO_STEPS) });
    },
    undo: previous ? () => moveTo({ draft: previous, past: past.slice(0, -1) }) : null,
  };
}
