import { replaceInvisible } from "../core/inspect/index.ts";
import { encodeSegment } from "../core/url/index.ts";

/** A fault in the user's input, which gets one line and no stack trace. */
export class Failure extends Error {}

/** A link or a file's name must not steer the terminal, hide a character, or pass for a second line. */
const oneLine = (text: string): string => `${replaceInvisible(text, encodeSegment)}\n`;

export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map(oneLine).join(""));
}

const asJsonEscapes = (character: string): string =>
  character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

export function printJson(value: object): void {
  process.stdout.write(`${replaceInvisible(JSON.stringify(value), asJsonEscapes)}\n`);
}

export function warn(lines: readonly string[]): void {
  process.stderr.write(lines.map((line) => oneLine(`plainlink: ${line}`)).join(""));
}
