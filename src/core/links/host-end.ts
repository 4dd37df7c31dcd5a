import { GLUED_SCRIPT } from "./characters.ts";

/** Nearly every host is like this, and needs no closer look. */
const PLAIN_HOST = /[\w.-]+(?=[/?#])/y;
const USER_INFO = /[^\s/?#\\<>"]*@/y;
/** All that a browser might still take for the host. */
const POSSIBLE_HOST = /[^\s/?#\\<>"[\]|]*/y;
const UP_TO_LAST_LABEL = /^.*[.。](?=\w)/s;
const LAST_LABEL_AND_PORT = /(?:\[[\da-f:.]*\]|[\p{L}\p{M}\p{N}_%.-]*)(?::\w+)?/iuy;
const GLUED_WORD = new RegExp(`(?<=[a-zA-Z\\d])${GLUED_SCRIPT.source}`, "u");

function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? "";
}

/**
 * Where a link's host and port end. Nothing before the last label may end a link, or
 * `https://bank.example,.evil.example/` would pass for the bank.
 */
export function hostEndOf(text: string, afterSlashes: number): number {
  const plain = matchAt(PLAIN_HOST, text, afterSlashes);
  if (plain) return afterSlashes + plain.length;
  const hostStart = afterSlashes + matchAt(USER_INFO, text, afterSlashes).length;
  const earlierLabels = UP_TO_LAST_LABEL.exec(matchAt(POSSIBLE_HOST, text, hostStart))?.[0] ?? "";
  const labelStart = hostStart + earlierLabels.length;
  const label = matchAt(LAST_LABEL_AND_PORT, text, labelStart);
  const glued = earlierLabels ? label.search(GLUED_WORD) : -1;
  return labelStart + (glued < 0 ? label.length : glued);
}
