import type { CleanResult } from "../engine/index.ts";
import type { TextSpan } from "./text-span.ts";

export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** The changes and the separators that went with them. Null if the cleaner did more than cut. */
function findCuts(url: string, result: CleanResult): [start: number, end: number][] | null {
  const cuts: [number, number][] = [];
  let end = url.length;
  let unmatched = result.url.length;
  const cutBackTo = (start: number): void => {
    const later = cuts.at(-1);
    if (later?.[0] === end) later[0] = start;
    else cuts.push([start, end]);
    end = start;
  };
  // Compares the two URLs from the end. What the clean one lacks, like the `&` before a removed pair, is cut too.
  const matchBackTo = (start: number): void => {
    while (end > start && end > unmatched) {
      if (url[end - 1] !== result.url[unmatched - 1]) cutBackTo(end - 1);
      else {
        end--;
        unmatched--;
      }
    }
  };
  for (const { start, text } of result.changes.toReversed()) {
    matchBackTo(start + text.length);
    cutBackTo(start);
  }
  matchBackTo(0);
  return end === unmatched && url.startsWith(result.url.slice(0, end)) ? cuts.reverse() : null;
}

/** Cuts leave the rest of the link escaped as it was. Only a wrapper's target is written afresh. */
export function editsOf({ text, offsetOf, escaped }: TextSpan, result: CleanResult): Edit[] {
  const cuts = result.changes[0]?.kind === "wrapper" ? null : findCuts(text, result);
  if (cuts) return cuts.map(([start, end]) => ({ start: offsetOf(start), end: offsetOf(end), text: "" }));
  return [{ start: offsetOf(0), end: offsetOf(text.length), text: escaped(result.url, 0, text.length) }];
}

export function applyEdits(input: string, edits: readonly Edit[]): string {
  let output = "";
  let copied = 0;
  for (const { start, end, text } of edits) {
    output += input.slice(copied, start) + text;
    copied = end;
  }
  return output + input.slice(copied);
}

/** Gives a function from rising offsets in a text to their lines, counted from 1. */
export function lineCounter(text: string): (offset: number) => number {
  const lineEnds = text.matchAll(/\r\n?|\n/g);
  let next = lineEnds.next().value;
  let line = 1;
  return (offset) => {
    for (; next && next.index < offset; next = lineEnds.next().value) line++;
    return line;
  };
}
