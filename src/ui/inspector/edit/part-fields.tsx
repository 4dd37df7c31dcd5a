import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Fault, findSecrets } from "../../../core/inspect/index.ts";
import { t } from "../../../platform/i18n.ts";
import { type Draft, type OnChange, type PartName, withPart, withPastedUrl } from "./draft.ts";
import { AS_IN_ADDRESS_BAR, type Escaping, LOGIN } from "./escaping.ts";
import { RawInput } from "./raw-input.tsx";

const ESCAPINGS: Partial<Record<PartName, Escaping>> = {
  user: LOGIN,
  password: LOGIN,
  path: AS_IN_ADDRESS_BAR,
  fragment: AS_IN_ADDRESS_BAR,
};

interface Props {
  readonly draft: Draft;
  /** Decides which fields show and which are masked, so that none vanishes or masks itself while the user types. */
  readonly unedited: Draft;
  readonly fault: Fault | null;
  readonly onChange: OnChange;
}

export function PartFields({ draft, unedited, fault, onChange }: Props): JSX.Element {
  const [addsLogin, setAddsLogin] = useState(false);
  useLayoutEffect(() => {
    if (addsLogin && document.activeElement === document.body) document.getElementById("edit-user")?.focus();
  }, [addsLogin]);
  const hasHost = unedited.host !== null || unedited.scheme === null || draft.host !== null;
  const hasLogin = addsLogin || unedited.user !== null || draft.user !== null;
  const names: PartName[] = [
    "scheme",
    ...(hasHost ? (["host", "port"] as const) : []),
    ...(hasLogin ? (["user", "password"] as const) : []),
    "path",
    "fragment",
  ];

  function edit(name: PartName, raw: string): void {
    if (name === "user") setAddsLogin(true);
    onChange(withPart(draft, name, raw), name);
  }

  function takeApart(event: ClipboardEvent): void {
    const next = withPastedUrl(draft, event.clipboardData?.getData("text/plain") ?? "");
    if (!next) return;
    event.preventDefault();
    onChange(next);
  }

  return (
    <div class="part-fields">
      {names.map((name) => (
        // A path or a fragment may hold a whole URL. The parts that are never escaped cannot.
        <div key={name} class={`field field-${name}`} onPaste={ESCAPINGS[name] ? undefined : takeApart}>
          <label for={`edit-${name}`}>{t(`popPart_${name}`)}</label>
          <RawInput
            id={`edit-${name}`}
            aria-invalid={name === (fault === "noHost" ? "host" : fault)}
            value={draft[name] ?? ""}
            escaping={ESCAPINGS[name]}
            isSecret={name === "password" || findSecrets(`#${unedited[name] ?? ""}`).length > 0}
            onInput={(raw) => edit(name, raw)}
          />
        </div>
      ))}
      {hasHost && !hasLogin && (
        <button type="button" class="quiet" onClick={() => setAddsLogin(true)}>
          {t("popAddLogin")}
        </button>
      )}
    </div>
  );
}
