import { decodeText } from "../../url/index.ts";

const PERCENT_ENCODED = /^\W?https?%3A%2F%2F/i;
const JSON_ESCAPED = /https?:(?:\\\/|\\u002f)/i;
/** In a host, a browser takes `\` for the start of the path, so only what follows the host is unescaped. */
const UP_TO_PATH = /https?:\/\/[^/?#\\]+[/?#]/i;
const ESCAPE = /\\(?:u00([2-7][0-9a-f])|([/_*~()[\]&#.-]))/gi;

const unescapeSigns = (text: string): string =>
  text.replace(ESCAPE, (_escape, hex: string | undefined, sign: string) => (hex ? decodeText(`%${hex}`) : sign));

function unescapeWord(word: string): string {
  if (PERCENT_ENCODED.test(word)) return decodeText(word);
  if (JSON_ESCAPED.test(word)) return unescapeSigns(word);
  const origin = UP_TO_PATH.exec(word);
  const pathStart = origin ? origin.index + origin[0].length : word.length;
  return word.slice(0, pathStart) + unescapeSigns(word.slice(pathStart));
}

/** Undoes the escapes that JSON, Markdown and a query put in a link. */
export function unescapeLinks(text: string): string {
  return text.replace(/\S+/g, unescapeWord);
}
