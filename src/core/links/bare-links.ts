// Links that people type without a scheme, like `youtu.be/ID?si=…`. Telling them from file names needs no suffix list,
// which would be most of a bundle's size: a link with anything to remove has a path or a query behind its host.

/** The end of a host, with more of a link behind it. */
export const BARE_HOST_END = String.raw`\.[a-z]{2,24}(?::\d{1,5})?(?=[/?]\S)`;

const MAX_HOST_LENGTH = 260;
/** Not the rest of a path, a mail address, a value or a longer word. */
const HOST = /(?<![\p{sc=Latn}\p{M}\d_@./\\=%$+-])(?:[\p{sc=Latn}\d-]+\.)+([a-z]+)(?::\d+)?$/iu;
/** `node.js/guide` and `index.php/page` name no site. */
const FILE_ENDING = /^(?:[mc]?[jt]sx?|json|html?|php|aspx?|jsp|cgi|css|txt|xml|ya?ml|exe|pdf)$/i;
/** Without a slash, `readme.md?raw=1` or `run.py?id=1` is a file, although those are countries too. */
const ONLY_A_SUFFIX = /^(?:com|org|net|edu|gov|info|io|app|dev|example|co|uk|de|fr|ru|jp|cn|ir|nl|it|es|br|ca|au)$/i;

/** Where the link starts whose host ends at this offset. Null unless it is plainly a link. */
export function bareLinkStart(text: string, hostEnd: number): number | null {
  const [host, suffix = ""] = HOST.exec(text.slice(Math.max(0, hostEnd - MAX_HOST_LENGTH), hostEnd)) ?? [];
  if (!host || host.length === MAX_HOST_LENGTH) return null;
  const isSite = text[hostEnd] === "/" ? !FILE_ENDING.test(suffix) : ONLY_A_SUFFIX.test(suffix);
  return isSite || /^www\..+\./i.test(host) ? hostEnd - host.length : null;
}

const MAY_HOLD_LINK = new RegExp(`http|${BARE_HOST_END}`, "i");

/** A quick look, to pass over the pieces of a document that have no link. */
export const mayHoldLink = (text: string): boolean => MAY_HOLD_LINK.test(text);
