import type { JSX } from "preact";
import type { TextFile } from "../../core/documents/index.ts";
import { readTextFile } from "./files.ts";

interface Props {
  readonly name: string;
  readonly label: string;
  readonly onText: (text: string, fileName: string, file: TextFile) => void;
  readonly onError: (message: string) => void;
}

export function FileButton({ name, label, onText, onError }: Props): JSX.Element {
  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const reading = await readTextFile(file);
    // Choosing the same file again, once it is mended, must count as a change.
    input.value = "";
    if ("error" in reading) onError(reading.error);
    else onText(reading.text, file.name, reading);
  }
  return (
    <label class="button file-button">
      {label}
      <input type="file" name={name} class="visually-hidden" onChange={(event) => read(event.currentTarget)} />
    </label>
  );
}
