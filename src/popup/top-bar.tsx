import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { inspect } from "../core/inspect/inspect.ts";
import { t } from "../platform/i18n.ts";
import { openInTab, openOptions } from "../platform/tabs.ts";
import { Icon, IconButton } from "./icons.tsx";
import { closePopup, fullTabAddress, IS_POPUP } from "./request.ts";
import { pasted, type Trail } from "./use-trail.ts";

const FIELD_ID = "other-url";

/** A paste into a field of its own, or into half-typed text, is not a URL to inspect. */
function isForInspector(target: EventTarget | null): boolean {
  if (!(target instanceof HTMLInputElement)) return true;
  return target.id === FIELD_ID && (target.selectionEnd ?? 0) - (target.selectionStart ?? 0) === target.value.length;
}

export function TopBar({ trail }: { readonly trail: Trail }): JSX.Element {
  const [typed, setTyped] = useState("");

  // Taken from the event, because a field would turn line breaks into spaces and choke on megabytes.
  useEffect(() => {
    const onPaste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text/plain");
      if (!text || !isForInspector(event.target)) return;
      event.preventDefault();
      setTyped("");
      trail.push(pasted(text));
    };
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  }, [trail]);

  function submit(event: Event): void {
    event.preventDefault();
    if (typed.trim() === "") return;
    const source = pasted(typed);
    // A mistyped URL stays in the field, to be corrected.
    if (inspect(source.url).ok) setTyped("");
    trail.push(source);
  }

  return (
    <header>
      {trail.back && <IconButton icon="back" label={t("popBack")} onClick={trail.back} />}
      <form onSubmit={submit}>
        <Icon name="search" />
        <input
          id={FIELD_ID}
          dir={typed ? "ltr" : undefined}
          aria-label={t("popOtherUrl")}
          placeholder={t("popOtherUrl")}
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </form>
      {IS_POPUP && (
        <IconButton
          icon="expand"
          label={t("popFullTab")}
          onClick={() => openInTab(fullTabAddress(trail.url), null).then(closePopup)}
        />
      )}
      <IconButton icon="settings" label={t("popSettings")} onClick={() => openOptions().then(closePopup)} />
    </header>
  );
}
