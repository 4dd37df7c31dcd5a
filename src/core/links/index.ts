// Finds where a link starts and ends in plain or pasted text.

export { CLOSERS, ESCAPED_AMPERSAND } from "./characters.ts";
export { eachLink, findLinks, type TextLink } from "./find-links.ts";
export { CONTEXT_LENGTH, lineBefore, readLinkEnd } from "./link-end.ts";
