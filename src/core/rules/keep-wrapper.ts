import type { KeepRule, WrapperRule } from "./types.ts";

/** A wrapper that is not skipped must arrive whole: it may sign or count its own parameters. */
export function keepWrapperWhole({ unwrap, kind: _kind, ...described }: WrapperRule): KeepRule {
  return unwrap.in === "param" ? { ...described, keep: "all", when: unwrap.names } : { ...described, keep: "all" };
}
