import type { JSX } from "preact";
import { decodePath, decodeQueryText, decodeText, encodeQueryText, encodeSegment } from "../../core/url/encoding.ts";
import { type Codec, respell } from "../../core/url/respell.ts";
import { useSession } from "../session.ts";

/** A field would drop a line break and obey a direction override, so these stay escaped. */
const UNSHOWABLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}]/gu;

function codec(decode: Codec["decode"], encode: Codec["encode"]): Codec {
  return { decode: (raw) => decode(raw).replace(UNSHOWABLE, encodeSegment), encode };
}

/** Leaves the signs that are legal in a path, because a site may tell `/@name` from `/%40name`. */
const encodeLoosely = (text: string): string => text.replace(/[^\w!$&'()*+,;=:@/?.~-]+/g, encodeSegment);

export const CODECS = {
  query: codec(decodeQueryText, encodeQueryText),
  path: codec(decodePath, encodeLoosely),
  text: codec(decodeText, encodeLoosely),
} as const;

interface Props {
  readonly value: string;
  /** Without one, the part is never escaped. */
  readonly codec?: Codec | undefined;
  readonly isSecret?: boolean;
  readonly id?: string;
  readonly "aria-label"?: string;
  readonly "aria-invalid"?: boolean;
  readonly placeholder?: string | undefined;
  onEdit(raw: string): void;
}

/** Edits raw text, which it shows raw or decoded as the user chose. */
export function Field({ value, codec, isSecret, onEdit, ...attributes }: Props): JSX.Element {
  const { raw, revealed } = useSession();
  const active = raw ? undefined : codec;
  return (
    <input
      {...attributes}
      class="url"
      {...(isSecret && !revealed ? { type: "password" } : { type: "text" })}
      autocomplete="off"
      spellcheck={false}
      value={active ? active.decode(value) : value}
      onInput={({ currentTarget }) =>
        onEdit(active ? respell(value, currentTarget.value, active) : currentTarget.value)
      }
    />
  );
}
