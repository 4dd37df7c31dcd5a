import {
  applyEdits,
  type CleanedLink,
  changedLinkOf,
  type Edit,
  editFile,
  lineCounter,
  type SkipReason,
  type TextFile,
} from "../core/documents/index.ts";
import type { Change } from "../core/engine/index.ts";
import type { Arguments } from "./arguments.ts";
import { diffHeader, hunksOf } from "./diff.ts";
import { type Colour, type Line, print, printBytes, warn } from "./output.ts";

// What the command says about the links that it found.

const SKIPPED: Record<SkipReason, string> = {
  ambiguousEnd: "its end is unclear",
  code: "it is in code or is an id",
};
const DIFF_COLOURS: Partial<Record<string, Colour>> = { "-": "red", "+": "green", "@": "cyan" };

const rulesOf = (changes: readonly Change[]): string[] => [...new Set(changes.map(({ rule }) => rule))];

export function changeLine(place: string, from: string, to: string, changes: readonly Change[]): Line {
  return [[place, "cyan"], [from, "red"], [" -> "], [to, "green"], [` (${rulesOf(changes).join(", ")})`, "dim"]];
}

export type LocatedLink = CleanedLink & { readonly line: number };

export function withLines(text: string, links: readonly CleanedLink[]): LocatedLink[] {
  const lineAt = lineCounter(text);
  return links.map((link) => ({ ...link, line: lineAt(link.start) }));
}

export function printChanges(name: string, text: string, links: readonly LocatedLink[]): void {
  const lineOf = (link: LocatedLink): Line => {
    const { from, to } = changedLinkOf(text, link);
    return changeLine(`${name}:${link.line}: `, from, to, link.changes);
  };
  print(links.filter(({ skipped }) => !skipped).map(lineOf));
}

export function warnOfSkipped(name: string, text: string, links: readonly LocatedLink[]): void {
  warn(
    links.flatMap(({ line, start, end, skipped }) =>
      skipped ? `${name}:${line}: skipped, as ${SKIPPED[skipped]}: ${text.slice(start, end)}` : [],
    ),
  );
}

/** The fields that `cleanText` gives beside the text, each item with its line. */
export function findingsOf(text: string, links: readonly LocatedLink[]): object {
  return {
    links: links.flatMap((link) =>
      link.skipped ? [] : { line: link.line, ...changedLinkOf(text, link), rules: rulesOf(link.changes) },
    ),
    changes: links.flatMap(({ line, changes }) => changes.map((change) => ({ ...change, line }))),
    skipped: links.flatMap(({ line, start, end, skipped }) =>
      skipped ? { line, text: text.slice(start, end), start, reason: skipped } : [],
    ),
  };
}

/** With the file's own bytes, so that `patch` finds them. UTF-16 has no such lines, and is shown as text. */
function patchOf(name: string, file: TextFile, edits: readonly Edit[]): Buffer {
  const header = Buffer.from(diffHeader(name));
  const asBytes = (bytes: Uint8Array): string => Buffer.from(bytes).toString("latin1");
  const hunks = /^utf-16/i.test(file.encoding)
    ? Buffer.from(hunksOf(file.text, applyEdits(file.text, edits)))
    : Buffer.from(hunksOf(asBytes(file.bytes), asBytes(editFile(file, edits))), "latin1");
  return Buffer.concat([header, hunks]);
}

export function printDiff(name: string, file: TextFile, edits: readonly Edit[]): void {
  if (edits.length === 0) return;
  const patch = patchOf(name, file, edits);
  const coloured = (line: string): Line => [[line.replaceAll("\t", "    "), DIFF_COLOURS[line.charAt(0)]]];
  if (process.stdout.isTTY) print(String(patch).split(/\r?\n/).slice(0, -1).map(coloured));
  else printBytes(patch);
}

/** What became of one input. */
export interface Outcome {
  readonly kind: "url" | "file" | "passedOver" | "failed";
  readonly changed?: number;
  readonly skipped?: number;
}

const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** Like "3 links to clean in 2 of 40 files. 1 link skipped." */
export function totalOf(outcomes: readonly Outcome[], mode: Arguments["mode"]): string {
  const sum = (field: "changed" | "skipped"): number => outcomes.reduce((all, each) => all + (each[field] ?? 0), 0);
  const ofKind = (kind: Outcome["kind"]): Outcome[] => outcomes.filter((outcome) => outcome.kind === kind);
  const files = ofKind("file");
  const changedFiles = files.filter(({ changed }) => changed).length;
  const share = changedFiles > 0 ? `${changedFiles} of ` : "";
  const where = ofKind("url").length > 0 && files.length === 0 ? "" : ` in ${share}${counted(files.length, "file")}`;
  const further = [
    [sum("skipped"), "link", "skipped"],
    [ofKind("passedOver").length, "other file", "passed over"],
    [ofKind("failed").length, "input", "failed"],
  ] as const;
  return [
    `${counted(sum("changed"), "link")} ${mode === "write" ? "cleaned" : "to clean"}${where}.`,
    ...further.filter(([count]) => count > 0).map(([count, thing, verb]) => `${counted(count, thing)} ${verb}.`),
  ].join(" ");
}
