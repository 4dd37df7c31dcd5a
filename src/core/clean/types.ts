export type Context = "navigate" | "copy";

interface Cut {
  /** The name of the rule that made the change, and its sentence. */
  readonly rule: string;
  readonly about: string;
  /** What was removed, exactly as it was written, without its separator. For a wrapper, the whole wrapped URL. */
  readonly text: string;
  /** Where `text` starts: in the input or, behind a wrapper change, in that change's `target`. */
  readonly start: number;
}

export type Change =
  /** A pair in the query or in the fragment. `name` is decoded. */
  | (Cut & { readonly kind: "query" | "fragment"; readonly name: string })
  | (Cut & { readonly kind: "path" })
  | (Cut & { readonly kind: "wrapper"; readonly target: string });

export interface CleanResult {
  readonly url: string;
  readonly changes: Change[];
}
