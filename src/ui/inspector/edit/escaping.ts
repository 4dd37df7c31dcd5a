import { type Codec, decodeText, encodeQueryText, encodeSegment, reEncode } from "../../../core/url/index.ts";

/** How a field shows a part's raw text, and what typing in it means. */
export interface Escaping {
  show(raw: string): string;
  /** The raw text for what the field now holds. What was not touched keeps its bytes. */
  edit(raw: string, typed: string): string;
}

/** A field would drop a line break and obey a direction override, so these stay escaped. */
const UNSHOWABLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}]/gu;

function codecOf(decode: Codec["decode"], encode: Codec["encode"]): Codec {
  return { decode: (raw) => decode(raw).replace(UNSHOWABLE, encodeSegment), encode };
}

/** Every typed character stands for itself, a `%` too: a value may be a URL with escapes of its own. */
function literal(codec: Codec): Escaping {
  return { show: codec.decode, edit: (raw, typed) => reEncode(raw, typed, codec) };
}

/** Leaves the signs that are legal in a path, because a site may tell `/@name` from `/%40name`. */
const encodeLoosely = (text: string): string => text.replace(/[^\w!$&'()*+,;=:@/?.~-]+/g, encodeSegment);

export const LOGIN: Escaping = literal(codecOf(decodeText, encodeLoosely));

const addressBar = codecOf(
  (raw) => raw.replace(/%(?![0-9a-f]{2})/gi, "%25").replace(/(?:%20|%[89a-f][0-9a-f])+/gi, decodeText),
  (text) => text.split("%").map(encodeLoosely).join("%"),
);

/** For a path or a fragment. As in an address bar, only letters and spaces are decoded, and a typed escape is one. */
export const AS_IN_ADDRESS_BAR: Escaping = {
  show: addressBar.decode,
  edit: (raw, typed) => reEncode(raw, addressBar.decode(typed), addressBar),
};

/** `decode` is the URL's own: a `+` is a space only in some schemes. */
export function queryEscaping(decode: Codec["decode"]): Escaping {
  return literal(codecOf(decode, decode("+") === " " ? encodeQueryText : encodeSegment));
}
