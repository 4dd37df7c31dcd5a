import type { GuessReason } from "./guess/signs.ts";

export type Context = "navigate" | "copy" | "shortest";

/** `addressBar` is `navigate` for a page that has loaded: its server has had the recipient ids, so they go too. */
export type EngineContext = Context | "addressBar";

/** Whether the link is meant for someone else, and so loses more than one that is being opened. */
export const isShared = (context: EngineContext): boolean => context === "copy" || context === "shortest";

export interface CleanOptions {
  readonly context: EngineContext;
  /** The two switches that concern parameters which no rule lists. */
  readonly switches: { readonly guesses: boolean; readonly affiliate: boolean };
  /** Removes the suspects too. That is done only to list them. */
  readonly withSuspects?: boolean;
}

/** The rule or the guess behind a removal. */
export interface Cause {
  readonly name: string;
  readonly about: string;
  readonly guess?: GuessReason;
}

interface Cut {
  /** The name of the rule that made the change, and its sentence. */
  readonly rule: string;
  readonly about: string;
  /** What was removed, exactly as it was written, without its separator. For a wrapper, the whole wrapped URL. */
  readonly text: string;
  /** Where `text` starts: in the input or, behind a wrapper change, in that change's `target`. */
  readonly start: number;
}

/** A pair in the query or in the fragment. `name` is decoded. `guess` is there if no rule lists it. */
export type PairChange = Cut & {
  readonly kind: "query" | "fragment";
  readonly name: string;
  readonly guess?: GuessReason;
};

export type WrapperChange = Cut & { readonly kind: "wrapper"; readonly target: string };

export type Change = PairChange | WrapperChange | (Cut & { readonly kind: "path" });

export interface CleanResult {
  readonly url: string;
  readonly changes: Change[];
}

/** A listed link whose target only its server knows. */
export interface ShortLinkMatch {
  readonly rule: string;
  readonly about: string;
  readonly host: string;
  readonly hides: "target" | "sharer";
  /** Why it is not requested: that could act for its recipient, only its path is listed, or only a script leads on. */
  readonly refusal: "optOut" | "unlistedHost" | "byScript" | null;
}
