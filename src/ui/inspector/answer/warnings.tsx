import type { JSX } from "preact";
import { type Warning, warningSentence } from "../../../core/inspect/index.ts";
import { type MessageKey, t } from "../../../platform/i18n.ts";
import { say } from "../../explanation.ts";
import { Icon } from "../../icons.tsx";
import { UrlText } from "../../url-text.tsx";
import { entry, update } from "../store.ts";

/** What the reader sees, beside what it really is. */
function evidence(warning: Warning): (readonly [label: MessageKey, text: string])[] {
  if (warning.kind === "imitation") {
    return [
      ["popLooksLike", warning.name],
      ["popReallyIs", warning.domain],
    ];
  }
  if ("unicodeHost" in warning) {
    return [
      ["popLooksLike", warning.unicodeHost],
      ["popReallyIs", warning.host],
    ];
  }
  if (!("written" in warning)) return [];
  return [
    ["popWrittenAs", warning.written],
    ["popReallyGoesTo", warning.host],
  ];
}

function headline(warning: Warning): string {
  if ("host" in warning) return t(`popWarning_${warning.kind}`);
  const sentence = warningSentence(warning, say);
  return "characters" in warning ? sentence : t("popCopiesIncludeIt", sentence);
}

function WarningNotice({ warning }: { readonly warning: Warning }): JSX.Element {
  const facts = evidence(warning);
  return (
    <div class="notice warning" data-kind={warning.kind}>
      <Icon name="warning" />
      <div>
        <p>{headline(warning)}</p>
        {facts.length > 0 && (
          <dl>
            {facts.map(([label, text]) => (
              <div key={label}>
                <dt class="small">{t(label)}</dt>
                <dd class="url">
                  <UrlText text={text} limit={300} />
                </dd>
              </div>
            ))}
          </dl>
        )}
      </div>
      {(warning.kind === "password" || warning.kind === "token") && (
        <button type="button" class="quiet" onClick={() => update({ showsSecrets: !entry.value.showsSecrets })}>
          {t(entry.value.showsSecrets ? "popHide" : "popShow")}
        </button>
      )}
    </div>
  );
}

export function Warnings({ warnings }: { readonly warnings: readonly Warning[] }): JSX.Element {
  return (
    <>
      {warnings.map((warning, index) => (
        <WarningNotice key={index} warning={warning} />
      ))}
    </>
  );
}
