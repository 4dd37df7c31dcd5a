import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { inspect } from "../core/inspect/index.ts";
import { percentDecode } from "../core/url/index.ts";
import { t } from "../platform/i18n.ts";
import { useBulk } from "../ui/bulk/use-bulk.tsx";
import { MAX_SHOWN_LENGTH, type Source } from "../ui/cards/text-source.tsx";
import { Icon } from "../ui/icons.tsx";
import { entryOf } from "../ui/inspector/entry.ts";
import { analysis } from "../ui/inspector/findings.ts";
import * as sections from "../ui/inspector/inspector.tsx";
import { Page, Toast } from "../ui/inspector/page.tsx";
import { readSource } from "../ui/inspector/read-source.ts";
import { back, canGoBack, entry, start, tell } from "../ui/inspector/store.ts";
import { CAN_SHARE, share } from "../ui/share.ts";
import { SettingsCard } from "./settings-card.tsx";

/** Where to get the extension. Whoever publishes the page sets it. */
const EXTENSION_URL: string | undefined = import.meta.env.VITE_EXTENSION_URL;

/** The text in `#url=…`. No browser sends a fragment to the server. */
function sourceInAddress(): Source {
  const [, written = ""] = /^#url=(.*)/s.exec(location.hash) ?? [];
  // An encoder would have escaped `=` and `&`. Decoding a link that was not encoded would turn its `%26` into `&`.
  return { text: /[=&]/.test(written) ? written : (percentDecode(written) ?? written) };
}

function ShareButton(): JSX.Element {
  const link = analysis.value?.link;
  async function shareLink(): Promise<void> {
    // As `text`, because the browser would rewrite a `url` and refuse any that is not a web page's.
    const refusal = await share({ text: link });
    if (refusal) tell(t("webShareFailed", refusal));
  }
  return (
    <button type="button" disabled={!link} onClick={shareLink}>
      <Icon name="share" />
      {t("webShareLink")}
    </button>
  );
}

function Inspector(): JSX.Element {
  return (
    <section key={entry.value.id} class="card inspector" aria-label={t("popTitle")}>
      {canGoBack.value && (
        <button type="button" class="quiet back" onClick={back}>
          <Icon name="back" />
          {t("popBack")}
        </button>
      )}
      <Page sections={sections}>{CAN_SHARE && <ShareButton />}</Page>
    </section>
  );
}

function PasteButton({ onText }: { readonly onText: (text: string) => void }): JSX.Element {
  const paste = (): Promise<void> => navigator.clipboard.readText().then(onText, () => tell(t("webPasteRefused")));
  return (
    <button type="button" class="paste" onClick={paste}>
      {t("webPaste")}
    </button>
  );
}

export function App(): JSX.Element {
  const [source, setSource] = useState(sourceInAddress);
  useEffect(() => {
    const follow = (): void => setSource(sourceInAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  function onChange(next: Source): void {
    // A reload must not bring back the link that the page was opened with.
    if (location.hash) history.replaceState(null, "", location.pathname);
    setSource(next);
  }

  // What is copied out of a mail has its hyperlinks' targets only in its HTML.
  const pasted = useRef({ text: "", html: "" });
  function notePaste({ clipboardData: data }: ClipboardEvent): void {
    pasted.current = {
      text: data?.getData("text/plain").replaceAll("\r", "") ?? "",
      html: data?.getData("text/html") ?? "",
    };
  }

  const { text, file } = source;
  const link = useMemo(() => {
    if (file || text.trim() === "" || text.length > MAX_SHOWN_LENGTH) return null;
    return readSource(text, pasted.current.text === text ? pasted.current.html : "");
  }, [source]);
  useLayoutEffect(() => void (link && start({ tab: null, entries: [entryOf(link)], raw: false })), [link]);

  const hasSeveral = (link?.pasted?.links.length ?? 0) > 1;
  const isProse = link !== null && !inspect(link.url).ok && /\s/.test(text.trim());
  const isLoneLink = link !== null && !hasSeveral && !isProse && !link.assumptions.includes("surroundings");
  const actions = navigator.clipboard && <PasteButton onText={(read) => onChange({ text: read })} />;
  const { input, result, lists } = useBulk({ label: t("webInput"), source, onChange, isIdle: isLoneLink, actions });
  const inspector = link && !isProse && <Inspector />;

  return (
    <>
      <main class={text ? "stack has-text" : "stack"} tabIndex={-1}>
        <h1 class="brand">
          <img src="icon-192.png" alt="" width={28} height={28} />
          Plainlink
        </h1>
        <p class="lead muted">{t("webLead")}</p>
        <section class="card" aria-label={t("webInput")} onPasteCapture={notePaste}>
          {input}
        </section>
        {!hasSeveral && inspector}
        {result}
        {hasSeveral && inspector}
        {lists}
        <SettingsCard />
      </main>
      <footer class="muted">
        <p>
          {t("webExtension")} {EXTENSION_URL && <a href={EXTENSION_URL}>{t("webGetExtension")}</a>}
        </p>
        <Toast />
      </footer>
    </>
  );
}
