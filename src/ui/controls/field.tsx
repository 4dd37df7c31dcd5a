import type { JSX, Ref } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface InputProps {
  readonly value: string;
  readonly id?: string;
  readonly name?: string;
  readonly placeholder?: string | undefined;
  readonly "aria-label"?: string;
  readonly "aria-invalid"?: boolean;
  readonly isSecret?: boolean;
  readonly inputRef?: Ref<HTMLInputElement>;
  readonly onInput: (value: string) => void;
}

/** A line of URL text, which no phone keyboard may correct. */
export function UrlInput({ isSecret, inputRef, onInput, ...attributes }: InputProps): JSX.Element {
  return (
    <input
      {...attributes}
      {...(isSecret ? { type: "password" } : { type: "text" })}
      ref={inputRef}
      class="url"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}

interface FieldProps extends Pick<InputProps, "name" | "value" | "placeholder" | "onInput"> {
  readonly label: string;
  readonly invalid?: boolean;
}

/** A labelled `UrlInput`. It takes the focus when it is found invalid. */
export function Field({ label, invalid = false, ...input }: FieldProps): JSX.Element {
  const id = useId();
  const element = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (invalid) element.current?.focus();
  }, [invalid]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <UrlInput {...input} id={id} inputRef={element} aria-invalid={invalid} />
    </div>
  );
}

/** Inside a form, Enter on any input would submit it. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === "Enter") event.preventDefault();
}

interface SearchProps extends Pick<InputProps, "name" | "value" | "onInput"> {
  readonly label: string;
}

export function SearchField({ label, onInput, ...attributes }: SearchProps): JSX.Element {
  return (
    <input
      {...attributes}
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={1000}
      onInput={(event) => onInput(event.currentTarget.value)}
      onKeyDown={ignoreEnter}
    />
  );
}

interface CheckboxProps {
  readonly name?: string;
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Checkbox({ label, hideLabel, onChange, ...attributes }: CheckboxProps): JSX.Element {
  return (
    <label class="check" title={hideLabel ? label : undefined}>
      <input
        {...attributes}
        type="checkbox"
        onKeyDown={ignoreEnter}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span class={hideLabel ? "visually-hidden" : undefined}>{label}</span>
    </label>
  );
}

interface ChoiceProps<Value> {
  readonly name: string;
  readonly label: string;
  readonly value: Value;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  readonly onChange: (value: Value) => void;
}

export function Choice<Value>({ name, label, value, options, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.label}>
          <input
            type="radio"
            name={name}
            value={String(option.value)}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
