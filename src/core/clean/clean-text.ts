import type { RuleIndex } from "../rules/rule-index.ts";
import { builtInIndex } from "./clean.ts";
import { cleanEscaped } from "./clean-escaped.ts";
import { shiftChanges } from "./clean-with.ts";
import { cellSeparatorTest, isDoubtfulCut } from "./doubtful-cut.ts";
import { findLinks, type Span } from "./find-links.ts";
import { targetFitter } from "./fit-target.ts";
import type { Change } from "./types.ts";

export interface CleanTextResult {
  readonly text: string;
  /** Their places point into the input or, behind a wrapper change, into that change's target. */
  readonly changes: Change[];
}

/** One link of a text. The changes' places point into the link. */
export interface CleanedLink extends Span {
  readonly cleaned: string;
  readonly changes: readonly Change[];
}

/** Yields every link, changed or not, so that a page can pause between them. */
export function* cleanLinks(index: RuleIndex, text: string): Generator<CleanedLink> {
  const fitTarget = targetFitter(text);
  const separatesCells = cellSeparatorTest(text);
  for (const span of findLinks(text)) {
    const { start, end } = span;
    const link = text.slice(start, end);
    const { url, changes } = cleanEscaped(index, link);
    if (isDoubtfulCut(text, span, changes, separatesCells)) yield { start, end, cleaned: link, changes: [] };
    else yield { start, end, cleaned: changes[0]?.kind === "wrapper" ? fitTarget(span, url) : url, changes };
  }
}

export function replaceLinks(text: string, links: readonly CleanedLink[]): string {
  let result = "";
  let copied = 0;
  for (const { start, end, cleaned } of links) {
    result += text.slice(copied, start) + cleaned;
    copied = end;
  }
  return result + text.slice(copied);
}

export function cleanTextWith(index: RuleIndex, text: string): CleanTextResult {
  const changed: CleanedLink[] = [];
  for (const link of cleanLinks(index, text)) if (link.changes.length > 0) changed.push(link);
  return {
    text: replaceLinks(text, changed),
    changes: changed.flatMap(({ start, changes }) => shiftChanges(changes, (place) => place + start)),
  };
}

/** Cleans every link in a list, prose, Markdown, HTML or CSV, and leaves every other byte alone. */
export function cleanText(text: string): CleanTextResult {
  return cleanTextWith(builtInIndex(), text);
}
