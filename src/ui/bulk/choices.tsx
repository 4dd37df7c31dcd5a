import type { JSX } from "preact";
import type { TextFormat } from "../../core/documents/index.ts";
import { t } from "../../platform/i18n.ts";
import { Checkbox } from "../controls/field.tsx";
import type { Choices, JobResult } from "./job.ts";
import "./choices.css";

interface Props {
  readonly result: JobResult;
  readonly choices: Choices;
  readonly onChange: (choices: Choices) => void;
}

export function ChoicesRow({ result, choices, onChange }: Props): JSX.Element {
  const names: Record<TextFormat, string> = {
    text: t("optPlainText"),
    markdown: "Markdown",
    html: "HTML",
    csv: "CSV",
    json: "JSON",
    rst: "reStructuredText",
    asciidoc: "AsciiDoc",
  };
  return (
    <div class="bulk-choices">
      <label class="check">
        {t("optFormat")}
        <select
          name="format"
          value={choices.format ?? result.format}
          onChange={(event) => onChange({ ...choices, format: event.currentTarget.value as TextFormat })}
        >
          {Object.entries(names).map(([format, name]) => (
            <option key={format} value={format}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <Checkbox
        name="shortest"
        label={t("optShortestLinks")}
        checked={choices.shortest}
        onChange={(shortest) => onChange({ ...choices, shortest })}
      />
      {(result.isList || choices.dropsDuplicates) && (
        <Checkbox
          name="dropDuplicates"
          label={t("optDropDuplicates")}
          checked={choices.dropsDuplicates}
          onChange={(dropsDuplicates) => onChange({ ...choices, dropsDuplicates })}
        />
      )}
    </div>
  );
}
