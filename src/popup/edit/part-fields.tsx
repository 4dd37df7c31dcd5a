import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fault } from "../../core/inspect/fault.ts";
import { findSecrets } from "../../core/inspect/secrets.ts";
import type { Codec } from "../../core/url/respell.ts";
import { t } from "../../platform/i18n.ts";
import { type Draft, type PartName, withPart } from "./draft.ts";
import { CODECS, Field } from "./field.tsx";
import type { Change } from "./use-draft.ts";

const CODEC_OF: Partial<Record<PartName, Codec>> = {
  user: CODECS.text,
  password: CODECS.text,
  path: CODECS.path,
  fragment: CODECS.text,
};

interface Props {
  readonly draft: Draft;
  readonly fault: Fault | null;
  readonly change: Change;
}

export function PartFields({ draft, fault, change }: Props): JSX.Element {
  // Decided by the URL as it came, so that no field vanishes or masks itself while the user types.
  const [first] = useState(draft);
  const hasHost = first.host !== null || first.scheme === null;
  const [hasLogin, setHasLogin] = useState(first.user !== null);
  const names: PartName[] = [
    "scheme",
    ...(hasHost ? (["host", "port"] as const) : []),
    ...(hasLogin ? (["user", "password"] as const) : []),
    "path",
    "fragment",
  ];
  return (
    <div class="part-fields">
      {names.map((name) => (
        <div key={name} class={`field-${name}`}>
          <label for={`edit-${name}`}>{t(`popPart_${name}`)}</label>
          <Field
            id={`edit-${name}`}
            aria-invalid={name === (fault === "noHost" ? "host" : fault)}
            value={draft[name] ?? ""}
            codec={CODEC_OF[name]}
            isSecret={name === "password" || findSecrets(`#${first[name] ?? ""}`).length > 0}
            onEdit={(raw) => change(withPart(draft, name, raw), name)}
          />
        </div>
      ))}
      {hasHost && !hasLogin && (
        <button type="button" class="quiet" onClick={() => setHasLogin(true)}>
          {t("popAddLogin")}
        </button>
      )}
    </div>
  );
}
