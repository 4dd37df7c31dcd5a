// Finds where a link starts and ends in plain or pasted text.

export { mayHoldLink } from "./bare-links.ts";
export { CONTEXT_LENGTH, eachLink, findLinks, lineBefore, readLinkEnd, type TextLink } from "./find-links.ts";
export { CLOSERS, ESCAPED_AMPERSAND } from "./scan.ts";
