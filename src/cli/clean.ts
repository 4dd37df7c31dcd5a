import {
  applyEdits,
  type CleanedLink,
  cleanLinksOf,
  decodeFile,
  detectFormat,
  editFile,
  isUnicode,
} from "../core/documents/index.ts";
import type { Cleaner } from "../core/index.ts";
import { type Arguments, STANDARD_INPUT } from "./arguments.ts";
import { hiddenLinksIn, kindOf } from "./file-kinds.ts";
import { nameOf, notText, readBytes, replaceFile, versionOf } from "./files.ts";
import { Failure, print, printBytes, printJson, warn } from "./output.ts";
import { changeLine, findingsOf, type Outcome, printChanges, printDiff, warnOfSkipped, withLines } from "./report.ts";

export function cleanUrl(cleaner: Cleaner, input: string, { mode, context, json }: Arguments): Outcome {
  const { url, changes } = cleaner.clean(input, { context });
  if (json) printJson({ input, url, changes });
  else if (mode === "print") print([url.trim()]);
  else if (changes.length > 0) print([changeLine("", input.trim(), url.trim(), changes)]);
  return { kind: "url", changed: Math.min(changes.length, 1) };
}

/** A hook passes every file of a commit, so a program or a picture is no error. */
function passOver(input: string, { json }: Arguments): Outcome {
  if (json) printJson({ file: input, passedOver: true });
  else warn([`${input}: passed over, as it is no document. If it is a text, give its --format.`]);
  return { kind: "passedOver" };
}

export async function cleanFile(cleaner: Cleaner, input: string, options: Arguments): Promise<Outcome> {
  const { mode, context, json } = options;
  const kind = input === STANDARD_INPUT ? "document" : kindOf(input);
  const isPrinted = mode === "print" && !json;
  if (kind === "other" && !options.format && !isPrinted) return passOver(input, options);
  const version = mode === "write" ? await versionOf(input) : null;
  const file = decodeFile(await readBytes(input), options.encoding);
  if (!file && (kind === "document" || isPrinted)) throw notText(input, options.encoding);
  if (!file) return passOver(input, options);
  const { text, encoding } = file;
  if (!options.format && (kind === "other" || (kind === "unknown" && text.startsWith("#!")))) {
    if (isPrinted) printBytes(file.bytes);
    return passOver(input, options);
  }
  const name = nameOf(input);
  const hidden = hiddenLinksIn(text);
  if (hidden) throw new Failure(`cannot clean ${name}: ${hidden}, which hides its links`);

  const format = options.format ?? detectFormat(text, input);
  const found: CleanedLink[] = [];
  for (const link of cleanLinksOf(text, format, (url) => cleaner.clean(url, { context }), !isUnicode(file)))
    if (link.skipped || link.changes.length > 0) found.push(link);
  const links = withLines(text, found);
  const edits = links.flatMap((link) => link.edits);
  if (mode === "write" && edits.length > 0) await replaceFile(input, editFile(file, edits), version);

  if (json) {
    const cleaned = mode !== "check" && { text: applyEdits(text, edits) };
    printJson({
      file: input === STANDARD_INPUT ? null : input,
      format,
      encoding,
      ...cleaned,
      ...findingsOf(text, links),
    });
  } else {
    if (options.diff) printDiff(name, file, edits);
    else if (mode === "print") printBytes(editFile(file, edits));
    else printChanges(name, text, links);
    warnOfSkipped(name, text, links);
  }
  const skipped = links.filter((link) => link.skipped).length;
  return { kind: "file", changed: links.length - skipped, skipped };
}
