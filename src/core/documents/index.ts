// Cleans the links in Markdown, HTML, CSV, JSON, reStructuredText and AsciiDoc, and turns a file's bytes into text and back.

export {
  type ChangedLink,
  type Clean,
  type CleanedLink,
  type CleanTextResult,
  changedLinkOf,
  resultOf,
  type SkippedLink,
  type SkipReason,
  withAssumedScheme,
} from "./clean-links.ts";
export { cleanLinksOf } from "./clean-text.ts";
export { decodeFile } from "./decode-file.ts";
export { detectFormat, formatByEnding, TEXT_FORMATS, type TextFormat } from "./detect-format.ts";
export { applyEdits, type Edit, lineCounter } from "./edits.ts";
export { cleanPlainText } from "./formats/plain.ts";
export { decode, editFile, isUnicode, type TextFile } from "./text-file.ts";
