#!/usr/bin/env node
import { readFileSync, statSync } from "node:fs";
import { type Arguments, isUrl, readArguments, STANDARD_INPUT, USAGE } from "./arguments.ts";
import { cleanFile, cleanUrl } from "./clean.ts";
import { explainInput } from "./explain.ts";
import { isWalked } from "./file-kinds.ts";
import { causeOf, readFailure } from "./files.ts";
import { clearProgress, conclude, Failure, print, showProgress, warn } from "./output.ts";
import { type Outcome, totalOf } from "./report.ts";
import { cleanerOf } from "./settings.ts";
import { filesOfGlob, filesUnder, isIgnored, OWN_IGNORE_FILE } from "./walk.ts";

const WOULD_CHANGE = 1;
const FAILED = 2;

const outcomes: Outcome[] = [];

/** One bad input does not stop the others. */
function fail(error: unknown): void {
  warn([error instanceof Failure ? error.message : String(error)]);
  outcomes.push({ kind: "failed" });
  process.exitCode = FAILED;
}

const failToRead = (error: unknown, path: string): void => fail(readFailure(error, path));

function documentsUnder(folder: string, { mode }: Arguments): string[] {
  if (mode === "print")
    throw new Failure(`${folder} is a directory. Give --check, --diff or --write to go through it.`);
  const documents: string[] = [];
  for (const path of filesUnder(folder, failToRead)) {
    if (isWalked(path)) documents.push(path);
    else outcomes.push({ kind: "passedOver" });
  }
  return documents;
}

/** The files that an argument stands for. A name that exists is never a glob, so `[id].md` is that file. */
function expand(input: string, options: Arguments): string[] {
  if (input === STANDARD_INPUT || isUrl(input)) return [input];
  try {
    if (statSync(input).isDirectory()) return documentsUnder(input, options);
    // A hook names each file of a commit. Whoever names a file that only Git ignores means it.
    return options.mode !== "print" && isIgnored(input, false, [OWN_IGNORE_FILE]) ? [] : [input];
  } catch (error) {
    const matches = error instanceof Failure ? null : filesOfGlob(input, failToRead);
    if (!matches?.length) fail(readFailure(error, input));
    return matches ?? [];
  }
}

async function main(args: string[]): Promise<void> {
  const options = readArguments(args);
  const { mode, inputs } = options;
  // Waiting for a terminal's input would look like a hang.
  if (mode === "help" || (args.length === 0 && process.stdin.isTTY)) return print(USAGE.trimEnd().split("\n"));
  if (mode === "version")
    return print([JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version]);
  const cleaner = await cleanerOf(options.settings);
  if (mode === "explain") {
    for (const input of inputs) await explainInput(cleaner, input, options).catch(fail);
    return;
  }

  const expanded = inputs.flatMap((input) => expand(input, options));
  // With `docs docs/a.md`, a file would be counted twice, and a patch would not apply.
  const todo = mode === "print" ? expanded : [...new Set(expanded)];
  for (const [index, input] of todo.entries()) {
    if (mode !== "print") showProgress(index, todo.length);
    if (isUrl(input)) outcomes.push(cleanUrl(cleaner, input, options));
    else await cleanFile(cleaner, input, options).then((outcome) => outcomes.push(outcome), fail);
  }
  clearProgress();
  if (mode !== "print" && !options.json) conclude(totalOf(outcomes, mode));
  if (mode === "check" && outcomes.some(({ changed }) => changed)) process.exitCode ??= WOULD_CHANGE;
}

// A reader such as `head` may close the pipe. The work goes on, since it may include writing files.
process.stderr.on("error", () => {});
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") fail(new Failure(`cannot write the output: ${causeOf(error)}`));
});
await main(process.argv.slice(2)).catch(fail);
