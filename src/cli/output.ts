import { styleText } from "node:util";
import { replaceInvisible } from "../core/inspect/index.ts";
import { encodeSegment } from "../core/url/index.ts";

/** A fault in the user's input, which gets one line and no stack trace. */
export class Failure extends Error {}

export type Colour = "red" | "green" | "cyan" | "dim";
/** A text, or its pieces, each with its colour if it has one. */
export type Line = string | readonly (readonly [text: string, colour?: Colour])[];

const PROGRESS_MS = 100;

/** A quick run shows no progress at all. */
let progressAt = performance.now();
let showsProgress = false;

export function clearProgress(): void {
  if (showsProgress) process.stderr.write("\r\x1b[K");
  showsProgress = false;
}

/** Only on a terminal, where the next output takes its place. */
export function showProgress(done: number, all: number): void {
  if (!process.stderr.isTTY || process.env.TERM === "dumb" || performance.now() - progressAt < PROGRESS_MS) return;
  progressAt = performance.now();
  showsProgress = true;
  process.stderr.write(`\r${done} of ${all} files`);
}

/** A link or a file's name must not steer the terminal, hide a character, or pass for a second line. */
function write(stream: NodeJS.WriteStream, lines: readonly Line[]): void {
  if (lines.length === 0) return;
  const hasColours = stream.isTTY && stream.hasColors();
  const painted = (text: string, colour?: Colour): string => {
    const safe = replaceInvisible(text, encodeSegment);
    return hasColours && colour ? styleText(colour, safe, { validateStream: false }) : safe;
  };
  const textOf = (line: Line): string =>
    typeof line === "string" ? painted(line) : line.map((piece) => painted(...piece)).join("");
  clearProgress();
  stream.write(lines.map((line) => `${textOf(line)}\n`).join(""));
}

export const print = (lines: readonly Line[]): void => write(process.stdout, lines);

export function printBytes(bytes: Uint8Array): void {
  clearProgress();
  process.stdout.write(bytes);
}

const asJsonEscapes = (character: string): string =>
  character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

export function printJson(value: object): void {
  print([replaceInvisible(JSON.stringify(value), asJsonEscapes)]);
}

export function warn(lines: readonly string[]): void {
  write(
    process.stderr,
    lines.map((line) => `plainlink: ${line}`),
  );
}

/** On standard error, so that standard output has one line for each link and no other. */
export const conclude = (line: string): void => write(process.stderr, [line]);
