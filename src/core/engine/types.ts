import type { GuessReason } from "./guess/signs.ts";

export type { GuessReason };

export type Context = "navigate" | "copy" | "shortest";

/**
 * `addressBar` is `navigate` for a page that has loaded: its server has had the recipient ids, so they go too.
 * `suspects` is a copy that would lose its suspects too. It is made only to list them.
 */
export type Occasion = Context | "addressBar" | "suspects";

export const isShared = (occasion: Occasion): boolean => occasion !== "navigate" && occasion !== "addressBar";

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

export type Change =
  PairChange | (Cut & { readonly kind: "path" }) | (Cut & { readonly kind: "wrapper"; readonly target: string });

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

/** The engine under one set of rules. */
export interface UrlCleaner {
  /** For a cleaning that the user asks for, which no pause stops. The default context is `copy`. */
  clean(url: string, context?: Context): CleanResult;
  /** For a cleaning that happens by itself, which leaves links to paused sites whole. */
  cleanAutomatically(url: string, occasion: Occasion): CleanResult;
  canonical(url: string): string | null;
  /** The URL and then each wrapper's target as it stands, even behind wrappers that the settings leave whole. */
  hops(url: string): string[];
  /** Whether a built-in or own rule knows it as a wrapper, even if its target cannot be read. */
  isWrapper(url: string): boolean;
  /** Parameters that every context keeps although they may be trackers. They point into the URL, or its last target. */
  suspects(url: string): PairChange[];
  shortLink(url: string): ShortLinkMatch | null;
}
