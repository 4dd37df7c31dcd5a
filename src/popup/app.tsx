import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../platform/i18n.ts";
import { Icon } from "../ui/icons.tsx";
import { VIEWS } from "./entry.ts";
import { loadInspector, sections } from "./loading.tsx";
import { entry, inspection, toast, update } from "./store.ts";
import { TopBar } from "./top-bar.tsx";
import { FaultNotice } from "./value.tsx";

const TOAST_MS = 2000;
const READING_MS_PER_CHARACTER = 50;

function Toast(): JSX.Element {
  const message = toast.value;
  const [expired, setExpired] = useState<typeof message>(null);
  useEffect(() => {
    if (!message) return undefined;
    const timer = setTimeout(() => setExpired(message), TOAST_MS + message.text.length * READING_MS_PER_CHARACTER);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <div class="toast" role="status">
      {message && <p class={message === expired ? "visually-hidden" : undefined}>{message.text}</p>}
    </div>
  );
}

/** It works from the first paint on: a quick click waits for the rules. */
function Toolbar(): JSX.Element {
  const copyLink = async (): Promise<void> => (await loadInspector()).copyLink();
  return (
    <div class="toolbar">
      <button type="button" class="primary" disabled={!inspection.value.ok} onClick={copyLink}>
        <Icon name="copy" />
        {t(sections.value.isInDoubt() ? "popCopyLink" : "copyCleanLink")}
      </button>
      <nav aria-label={t("popViews")}>
        {VIEWS.map((view) => (
          <button
            key={view}
            type="button"
            aria-current={view === entry.value.view}
            onClick={() => update({ view, highlight: null })}
          >
            {t(`popView${view}`)}
          </button>
        ))}
      </nav>
    </div>
  );
}

/** One URL: the answer, the toolbar, and one of the views. */
function Page(): JSX.Element {
  const { Answer, View } = sections.value;
  const { source, url } = entry.value;
  const info = inspection.value;
  if (source.url === "") return <p class="no-url">{t(source.fromTab ? "popNoAddress" : "popNoUrl")}</p>;
  if (!info.ok && info.fault === "length" && url === source.url) return <FaultNotice fault={info.fault} />;
  return (
    <>
      <Answer />
      <Toolbar />
      <View />
    </>
  );
}

export function App(): JSX.Element {
  const { PauseBar } = sections.value;
  const { id, source } = entry.value;
  // An effect runs after the paint, so the first one never waits for this.
  useEffect(() => void loadInspector(), []);
  const main = useRef<HTMLElement>(null);
  const shownId = useRef(id);
  // The button that led to another URL is gone, and the keyboard's focus must not go with it.
  useLayoutEffect(() => {
    if (shownId.current === id) return;
    shownId.current = id;
    scrollTo(0, 0);
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [id]);
  return (
    <>
      <TopBar />
      <main key={id} ref={main} class={source.fromTab ? "of-tab" : undefined} tabIndex={-1}>
        <h1 class="visually-hidden">{t("popTitle")}</h1>
        <Page />
      </main>
      <footer>
        <PauseBar />
        <Toast />
      </footer>
    </>
  );
}
