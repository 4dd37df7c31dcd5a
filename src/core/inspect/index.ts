// Explains a link: its host, its warnings and what it reveals. Only this folder loads the suffix list.

export { type Comparison, compareWith, type Difference } from "./compare.ts";
export { compareDestinations, type HiddenDifference } from "./compare-destinations.ts";
export { defang } from "./defang.ts";
export { type Language, type Say, sayInEnglish } from "./english.ts";
export { type Explained, type Explanation, explainUrl, explainWith } from "./explain.ts";
export { hostParts, toUnicode } from "./host.ts";
export { decodeQueryOf, type Fault, type Inspected, type Inspection, inspect } from "./inspect.ts";
export { codePointName, findInvisible, replaceInvisible, showInvisible, showMasks } from "./invisible.ts";
export { type Entry, type Inside, type InsideKind, lookInside, MAX_INSIDE_ENTRIES } from "./look-inside.ts";
export { readInput } from "./pasted/read-input.ts";
export { type PasteAssumption, type PastedLink, readPasted } from "./pasted/read-pasted.ts";
export type { LinkPart, Reveal } from "./reveals/types.ts";
export { sameSite } from "./same-site.ts";
export { findSecrets, hideSecrets, maskSecrets } from "./secrets.ts";
export { quotable, revealSentence, warningSentence } from "./sentences.ts";
export type { Warning } from "./warnings.ts";
