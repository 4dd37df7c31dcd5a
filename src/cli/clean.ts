import {
  type CleanedLink,
  cleanLinksOf,
  detectFormat,
  editFile,
  isUnicode,
  lineCounter,
  resultOf,
  type SkipReason,
} from "../core/documents/index.ts";
import type { Cleaner } from "../core/index.ts";
import { type Arguments, STANDARD_INPUT } from "./arguments.ts";
import { nameOf, readTextFile, replaceFile, versionOf } from "./files.ts";
import { print, printJson, warn } from "./output.ts";

const SKIPPED: Record<SkipReason, string> = {
  ambiguousEnd: "its end is unclear",
  code: "it is in code or is an id",
};

/** Tells whether the URL changed. */
export function cleanUrl(cleaner: Cleaner, input: string, { mode, context, json }: Arguments): boolean {
  const { url, changes } = cleaner.clean(input, { context });
  if (json) printJson({ input, url, changes });
  else if (mode === "print") print([url.trim()]);
  else if (changes.length > 0) print([input.trim()]);
  return changes.length > 0;
}

/** Tells whether any link changed. */
export async function cleanFile(cleaner: Cleaner, input: string, options: Arguments): Promise<boolean> {
  const { mode, context, json } = options;
  const version = mode === "write" ? await versionOf(input) : null;
  const file = await readTextFile(input, options.encoding);
  const { text, encoding } = file;
  const format = options.format ?? detectFormat(text, input);
  const links: CleanedLink[] = [];
  for (const link of cleanLinksOf(text, format, (url) => cleaner.clean(url, { context }), !isUnicode(file)))
    if (link.skipped || link.changes.length > 0) links.push(link);
  const edits = links.flatMap((link) => link.edits);
  if (mode === "write" && edits.length > 0) await replaceFile(input, editFile(file, edits), version);
  if (json) {
    printJson({ file: input === STANDARD_INPUT ? null : input, format, encoding, ...resultOf(text, links) });
    return edits.length > 0;
  }
  const lineAt = lineCounter(text);
  const changed: string[] = [];
  const notes: string[] = [];
  for (const { start, end, skipped } of links) {
    const [location, link] = [`${nameOf(input)}:${lineAt(start)}`, text.slice(start, end)];
    if (skipped) notes.push(`${location}: skipped, as ${SKIPPED[skipped]}: ${link}`);
    else if (mode === "check") changed.push(`${location}: ${link}`);
  }
  if (mode === "print") process.stdout.write(editFile(file, edits));
  print(changed);
  warn(notes);
  return edits.length > 0;
}
