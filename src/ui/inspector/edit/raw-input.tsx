import type { ComponentProps, JSX } from "preact";
import { useState } from "preact/hooks";
import { UrlInput } from "../../controls/field.tsx";
import { entry, raw } from "../store.ts";
import type { Escaping } from "./escaping.ts";

interface Props extends ComponentProps<typeof UrlInput> {
  /** Without one, the part is never escaped. */
  readonly escaping?: Escaping | undefined;
}

/** Edits raw text, which it shows raw or decoded as the user chose. */
export function RawInput({ value, escaping, isSecret = false, onInput, ...attributes }: Props): JSX.Element {
  // A typed escape must not turn into its character under the caret.
  const [typed, setTyped] = useState<{ readonly text: string; readonly value: string } | null>(null);
  const input = { ...attributes, isSecret: isSecret && !entry.value.showsSecrets };
  if (raw.value || !escaping) return <UrlInput {...input} value={value} onInput={onInput} />;
  const edit = (text: string): void => {
    const edited = escaping.edit(value, text);
    setTyped({ text, value: edited });
    onInput(edited);
  };
  return <UrlInput {...input} value={typed?.value === value ? typed.text : escaping.show(value)} onInput={edit} />;
}
