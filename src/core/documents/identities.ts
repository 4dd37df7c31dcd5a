/** A range of a text in which a link is a name or has its length on record, so that changing it breaks something. */
export interface Identity {
  readonly start: number;
  readonly end: number;
}

/** As it stands, or escaped in SQL, JSON, CSV or XML. */
const QUOTE = String.raw`(?:\\{0,7}"{1,4}|&quot;)`;
/** PHP's `s:19:"https://a.example/?";`, an RSS item's `<guid>`, or an Atom entry's `<id>`. */
const OPENER = new RegExp(String.raw`\bs:(\d{1,9}):${QUOTE}|<(?:guid|(?:atom:)?id)(?:\s[^<>]{0,200})?>`, "gi");
const STRING_END = new RegExp(`${QUOTE};|$`, "g");
const ELEMENT_END = /<(?!!\[CDATA\[)|$/g;

/** The offset behind this many bytes of UTF-8. Escapes make the written text longer, so its string ends no earlier. */
function offsetAfterBytes(text: string, start: number, bytes: number): number {
  let offset = start;
  for (let left = bytes; left > 0 && offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    const isSurrogate = code >= 0xd800 && code <= 0xdfff;
    left -= code < 0x80 ? 1 : code < 0x800 || isSurrogate ? 2 : 3;
  }
  return offset;
}

/** In order. They are found in the text as it is written, whatever its format, since any format can carry them. */
export function* identitiesIn(text: string): Generator<Identity> {
  const opener = new RegExp(OPENER);
  for (let found = opener.exec(text); found; found = opener.exec(text)) {
    const [start, length] = [opener.lastIndex, found[1]];
    const closer = length ? STRING_END : ELEMENT_END;
    closer.lastIndex = offsetAfterBytes(text, start, Number(length ?? 0));
    opener.lastIndex = closer.exec(text)?.index ?? text.length;
    // Prose may speak of an `<id>`, and not close it.
    if (length || text.startsWith("</", opener.lastIndex)) yield { start, end: opener.lastIndex };
  }
}
