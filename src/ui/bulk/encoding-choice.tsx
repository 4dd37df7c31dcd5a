import type { JSX } from "preact";
import { t } from "../../platform/i18n.ts";

/** What Excel and older editors save, each with languages by which its users will know it. */
const ENCODINGS: Readonly<Record<string, string>> = {
  "windows-1252": "en de fr es",
  "windows-1250": "pl cs hu ro",
  "windows-1251": "ru uk bg",
  "windows-1253": "el",
  "windows-1254": "tr",
  "windows-1255": "he",
  "windows-1256": "ar fa",
  "windows-1257": "lt lv et",
  "windows-1258": "vi",
  "windows-874": "th",
  GB18030: "zh-Hans",
  Big5: "zh-Hant",
  Shift_JIS: "ja",
  "EUC-KR": "ko",
};

interface Props {
  readonly encoding: string;
  readonly onChange: (encoding: string) => void;
}

/** For a file that is not Unicode, whose encoding can only be guessed. */
export function EncodingChoice({ encoding, onChange }: Props): JSX.Element {
  const names = new Intl.DisplayNames(t("language"), { type: "language" });
  function labelOf(name: string): string {
    const languages = ENCODINGS[name]?.split(" ").map((code) => names.of(code));
    return languages ? `${name} · ${languages.join(t("noticeListSeparator"))}` : name;
  }
  return (
    <div class="encoding-choice">
      <label class="check">
        {t("optEncoding")}
        <select name="encoding" value={encoding} onChange={(event) => onChange(event.currentTarget.value)}>
          {[...new Set([...Object.keys(ENCODINGS), encoding])].map((name) => (
            <option key={name} value={name}>
              {labelOf(name)}
            </option>
          ))}
        </select>
      </label>
      <p class="muted">{t("optEncodingHint")}</p>
    </div>
  );
}
