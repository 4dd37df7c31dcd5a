import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { maskSecrets } from "../core/inspect/index.ts";
import { t } from "../platform/i18n.ts";
import type { TabInfo } from "../platform/tabs.ts";
import { type Status, useStatus } from "../ui/controls/status.tsx";
import { type Source, useHistory } from "./history.ts";
import { Inspector } from "./inspector.tsx";
import { type Session, SessionContext } from "./session.ts";
import { TopBar } from "./top-bar.tsx";

const TOAST_MS = 2000;
const READING_MS_PER_CHARACTER = 50;

/** Effects run after the paint, so the first one never waits for this. The cleaner follows the settings. */
function useLazy(): Pick<Session, "lazy" | "cleaner"> {
  const [lazy, setLazy] = useState<Session["lazy"]>(null);
  const [cleaner, setCleaner] = useState<Session["cleaner"]>(null);
  useEffect(() => void import("./lazy.ts").then(setLazy), []);
  useEffect(() => {
    if (!lazy) return undefined;
    const load = (): void => void lazy.loadSettings().then((settings) => setCleaner(lazy.cleanerFor(settings)));
    load();
    return lazy.onSettingsChanged(load);
  }, [lazy]);
  return { lazy, cleaner };
}

function Toast({ message }: Pick<Status, "message">): JSX.Element {
  const [expired, setExpired] = useState<Status["message"]>(null);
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

interface Props {
  readonly firstTab: TabInfo | null;
  readonly firstSource: Source | null;
}

export function App({ firstTab, firstSource }: Props): JSX.Element {
  const history = useHistory(firstTab, firstSource);
  const { lazy, cleaner } = useLazy();
  const status = useStatus();
  const [raw, setRaw] = useState(false);
  const { id, source, showsSecrets } = history.entry;
  const main = useRef<HTMLElement>(null);
  const shownId = useRef(id);
  // The button that led to another URL is gone, and the keyboard's focus must not go with it.
  useLayoutEffect(() => {
    if (shownId.current === id) return;
    shownId.current = id;
    scrollTo(0, 0);
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [id]);
  const mask = (text: string): string => (showsSecrets ? text : maskSecrets(text));
  return (
    <SessionContext.Provider value={{ ...history, lazy, cleaner, status, raw, setRaw, mask }}>
      <TopBar />
      <main key={id} ref={main} tabIndex={-1}>
        <h1 class="visually-hidden">{t("popTitle")}</h1>
        <Inspector />
      </main>
      <footer>
        {lazy && cleaner && <lazy.PauseBar url={source.fromTab ? source.url : null} settings={cleaner.settings} />}
        <Toast message={status.message} />
      </footer>
    </SessionContext.Provider>
  );
}
