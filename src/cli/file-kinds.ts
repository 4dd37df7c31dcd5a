import { basename } from "node:path";
import { formatByEnding } from "../core/documents/index.ts";

// What a file is, by its name or its start. There are too many programming languages to list, so texts are listed instead.

const PLAIN_TEXT = /\.te?xt$/i;
/** Texts that are cleaned when they are named, and that a walk leaves alone. */
const OTHER_TEXT = /\.(?:log|urls?|links|li?st|dat|org|bib|srt|vtt|ics|vcf|m3u8?|eml|mbox|mht(?:ml)?|bak|tmp)$/i;
/** These have no ending, or a document's. */
const PROGRAMS_FILE =
  /^(?:[A-Z]\w*file|makefile|justfile|BUILD|WORKSPACE|CMakeLists\.txt|(?:requirements|constraints).*\.txt|\.[^.]+)$/;
/** Written by a program, which would put their links back. */
const GENERATED = /^(?:package-lock|npm-shrinkwrap|\.plainlink)\.json$/;
/** Documents that may well hold links, and that we cannot read. */
const BINARY_DOCUMENT = /\.(?:pdf|rtf|epub|(?:doc|xls|ppt)[xmb]?|od[tsp]|pages|numbers|msg)$/i;
const MAIL_START = /^\ufeff?(?:From |[\w-]+:)/;
const MAIL_ENCODING = /^Content-Transfer-Encoding:\s*(quoted-printable|base64)\s*$/im;

/** Whether a walk looks into a file. */
export function isWalked(path: string): boolean {
  const name = basename(path);
  return (Boolean(formatByEnding(name)) || PLAIN_TEXT.test(name)) && !PROGRAMS_FILE.test(name) && !GENERATED.test(name);
}

/** A `document` must be cleaned or refused, and any `other` is passed over. Without an ending, the content decides. */
export function kindOf(path: string): "document" | "other" | "unknown" {
  const name = basename(path);
  if (PROGRAMS_FILE.test(name) || GENERATED.test(name)) return "other";
  if (isWalked(name) || OTHER_TEXT.test(name) || BINARY_DOCUMENT.test(name)) return "document";
  return /\.(?!\d+$)[^.]*$/.test(name) ? "other" : "unknown";
}

/** Why the links of a text that looks plain cannot be read, or null. A mail's encoding breaks and hides them. */
export function hiddenLinksIn(text: string): string | null {
  if (text.startsWith("{\\rtf")) return "it is in Rich Text Format";
  const encoding = MAIL_START.test(text) && MAIL_ENCODING.exec(text)?.[1];
  return encoding ? `it is a mail in ${encoding.toLowerCase()}` : null;
}
