import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { maskSecrets } from "../core/inspect/secrets.ts";
import { t } from "../platform/i18n.ts";
import type { TabInfo } from "../platform/tabs.ts";
import { Inspector } from "./inspector.tsx";
import { type Session, SessionContext, type View } from "./session.ts";
import { Toast, type ToastMessage } from "./toast.tsx";
import { TopBar } from "./top-bar.tsx";
import { useLater } from "./use-later.ts";
import { exact, useTrail } from "./use-trail.ts";

interface Props {
  readonly firstTab: TabInfo | null;
  readonly firstText: string | null;
}

/** State that starts afresh for each URL. */
function useStateFor<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [state, setState] = useState({ key, value: initial });
  return [state.key === key ? state.value : initial, (value) => setState({ key, value })];
}

export function App({ firstTab, firstText }: Props): JSX.Element {
  const trail = useTrail(firstTab, firstText);
  const { later, cleaner, report } = useLater(trail.tab);
  const [view, setView] = useStateFor<View>(trail.key, "Parts");
  const [revealed, setRevealed] = useStateFor(trail.key, false);
  const [raw, setRaw] = useState(false);
  const [toast, setToast] = useState<ToastMessage | null>(null);
  const main = useRef<HTMLElement>(null);
  // The button that led to another URL is gone, and the keyboard's focus must not go with it.
  useLayoutEffect(() => {
    if (!trail.back) return;
    scrollTo(0, 0);
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [trail.key]);
  const session: Session = {
    ...{ later, cleaner, view, setView, raw, setRaw, revealed, setRevealed },
    report: trail.source.fromTab ? report : null,
    mask: (text) => (revealed ? text : maskSecrets(text)),
    visit: (url) => trail.push(exact(url)),
    notify: (text) => setToast({ text }),
  };
  return (
    <SessionContext.Provider value={session}>
      <TopBar trail={trail} />
      <main key={trail.key} ref={main} tabIndex={-1}>
        <h1 class="visually-hidden">{t("popTitle")}</h1>
        <Inspector trail={trail} />
      </main>
      <footer>
        {later && cleaner && <later.PauseBar url={trail.source.fromTab ? trail.source.url : null} cleaner={cleaner} />}
        <Toast message={toast} />
      </footer>
    </SessionContext.Provider>
  );
}
