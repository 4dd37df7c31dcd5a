#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { type Cleaner, createCleaner } from "../core/index.ts";
import { type Arguments, isUrl, readArguments, USAGE } from "./arguments.ts";
import { cleanFile, cleanUrl } from "./clean.ts";
import { explainInput } from "./explain.ts";
import { causeOf, readTextFile } from "./files.ts";
import { Failure, print, warn } from "./output.ts";

const WOULD_CHANGE = 1;
const FAILED = 2;

function fail(error: unknown): void {
  warn([error instanceof Failure ? error.message : String(error)]);
  process.exitCode = FAILED;
}

async function cleanerOf(settingsFile: string | undefined): Promise<Cleaner> {
  if (settingsFile === undefined) return createCleaner();
  const { text } = await readTextFile(settingsFile);
  try {
    // Trimming takes a BOM away too.
    return createCleaner(JSON.parse(text.trim()));
  } catch (error) {
    throw new Failure(
      `cannot use ${settingsFile}: ${error instanceof SyntaxError ? "it is not JSON" : causeOf(error)}`,
    );
  }
}

async function handle(cleaner: Cleaner, input: string, options: Arguments): Promise<void> {
  if (options.mode === "explain") return explainInput(cleaner, input, options);
  const hasChanged = isUrl(input) ? cleanUrl(cleaner, input, options) : await cleanFile(cleaner, input, options);
  if (hasChanged && options.mode === "check") process.exitCode ??= WOULD_CHANGE;
}

async function main(args: string[]): Promise<void> {
  const options = readArguments(args);
  // Waiting for a terminal's input would look like a hang.
  if (options.mode === "help" || (args.length === 0 && process.stdin.isTTY)) return print(USAGE.trimEnd().split("\n"));
  if (options.mode === "version")
    return print([JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version]);
  const cleaner = await cleanerOf(options.settings);
  // One bad input does not stop the others.
  for (const input of options.inputs) await handle(cleaner, input, options).catch(fail);
}

// A reader such as `head` may close the pipe. The work goes on, since it may include writing files.
process.stderr.on("error", () => {});
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") fail(new Failure(`cannot write the output: ${causeOf(error)}`));
});
await main(process.argv.slice(2)).catch(fail);
