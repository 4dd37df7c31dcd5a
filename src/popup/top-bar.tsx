import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { inspect } from "../core/inspect/index.ts";
import { t } from "../platform/i18n.ts";
import { openOptions } from "../platform/tabs.ts";
import { Icon, IconButton } from "../ui/icons.tsx";
import { continueInTab, IS_POPUP, leaveFor } from "../ui/inspector/address.ts";
import type { Source } from "../ui/inspector/entry.ts";
import { back, canGoBack, push } from "../ui/inspector/store.ts";
import { loadInspector } from "./loading.tsx";

const FIELD_ID = "other-url";

const pasted = async (text: string, html = ""): Promise<Source> => (await loadInspector()).readSource(text, html);

/** A paste into another text field, or into half-typed text, is not a URL to inspect. A checkbox has no selection. */
function isForInspector(target: EventTarget | null): boolean {
  if (!(target instanceof HTMLInputElement) || target.selectionStart === null) return true;
  return target.id === FIELD_ID && (target.selectionEnd ?? 0) - target.selectionStart === target.value.length;
}

export function TopBar(): JSX.Element {
  const [typed, setTyped] = useState("");

  // Taken from the event, because a field would turn line breaks into spaces and choke on megabytes.
  useEffect(() => {
    const onPaste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text/plain");
      if (!text || !isForInspector(event.target)) return;
      event.preventDefault();
      setTyped("");
      void pasted(text, event.clipboardData?.getData("text/html")).then(push);
    };
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  }, []);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (typed.trim() === "") return;
    const source = await pasted(typed);
    // A mistyped URL stays in the field, to be corrected.
    if (inspect(source.url).ok) setTyped("");
    push(source);
  }

  return (
    <header>
      {canGoBack.value && <IconButton icon="back" label={t("popBack")} onClick={back} />}
      <form onSubmit={submit}>
        <Icon name="search" />
        <input
          id={FIELD_ID}
          dir={typed ? "ltr" : undefined}
          aria-label={t("popOtherUrl")}
          placeholder={t("popOtherUrl")}
          autocomplete="off"
          autocapitalize="off"
          enterkeyhint="go"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </form>
      {IS_POPUP && <IconButton icon="expand" label={t("popFullTab")} onClick={() => leaveFor(continueInTab())} />}
      <IconButton icon="settings" label={t("popSettings")} onClick={() => leaveFor(openOptions())} />
    </header>
  );
}
