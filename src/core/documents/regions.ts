import type { FoundLink } from "./clean-links.ts";
import { plainLinks } from "./formats/plain.ts";
import { type Escaping, subSpan, type TextSpan } from "./text-span.ts";

/** A range of the source, and how to find its links. */
export interface Region {
  readonly start: number;
  readonly end: number;
  readonly read: (span: TextSpan) => Iterable<FoundLink>;
  readonly escaping?: Escaping;
}

export function regionLinks(source: TextSpan, { start, end, read, escaping }: Region): Iterable<FoundLink> {
  return read(subSpan(source, start, end, escaping));
}

/** The regions are blanked, not cut out, so that a link is read with the brackets and emphasis of its whole line. */
function blanked(text: string, regions: readonly Region[]): string {
  let kept = "";
  for (const { start, end } of regions) kept += text.slice(kept.length, start) + "\t".repeat(end - start);
  return kept + text.slice(kept.length);
}

/** The links of the regions, which are in order and do not overlap, and those of the prose around them. */
export function* linksWithProse(body: TextSpan, regions: readonly Region[], inProse?: Escaping): Generator<FoundLink> {
  const text = blanked(body.text, regions);
  let next = 0;
  function* regionsBefore(offset: number): Generator<FoundLink> {
    for (let region = regions[next]; region && body.offsetOf(region.start) < offset; region = regions[++next])
      yield* regionLinks(body, region);
  }
  for (const link of plainLinks(subSpan({ ...body, text }, 0, text.length, inProse))) {
    yield* regionsBefore(link.url.offsetOf(0));
    yield link;
  }
  yield* regionsBefore(Infinity);
}

export interface Line {
  readonly start: number;
  readonly end: number;
  /** Without a BOM, and without white space at its end. */
  readonly text: string;
}

export function linesOf(source: string): Line[] {
  return Array.from(source.matchAll(/\ufeff?([^\r\n]*)(?:\r\n?|\n|$)/g), ({ 0: whole, 1: text = "", index }) => ({
    start: index,
    end: index + whole.length,
    text: text.trimEnd(),
  }));
}

/** The index of the first line from `from` on that meets the test, or the number of lines. */
export function findLine(lines: readonly Line[], from: number, test: (text: string) => boolean): number {
  let index = from;
  while (index < lines.length && !test(lines[index]?.text ?? "")) index++;
  return index;
}

/** From the start of one line up to the start of another. */
export function lineRange(lines: readonly Line[], from: number, to: number): Pick<Region, "start" | "end"> {
  const offsetOf = (index: number): number => lines[index]?.start ?? lines.at(-1)?.end ?? 0;
  return { start: offsetOf(from), end: offsetOf(to) };
}

/** The blocks, and the regions that `find` sees in each stretch of prose between them, in order. */
export function withInline(text: string, blocks: readonly Region[], find: (prose: string) => Region[]): Region[] {
  return [...blocks, null].flatMap((block, index) => {
    const offset = blocks[index - 1]?.end ?? 0;
    const found = find(text.slice(offset, block?.start));
    const inline = found.map((region) => ({ ...region, start: offset + region.start, end: offset + region.end }));
    return block ? [...inline, block] : inline;
  });
}
