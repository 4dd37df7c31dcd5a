import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { maskSecrets } from "../core/inspect/secrets.ts";
import { t } from "../platform/i18n.ts";
import type { TabInfo } from "../platform/tabs.ts";
import type { Cleaner } from "./cleaning/cleaner.ts";
import { Inspector } from "./inspector.tsx";
import { type Session, SessionContext } from "./session.ts";
import { Toast, type ToastMessage } from "./toast.tsx";
import { TopBar } from "./top-bar.tsx";
import { useLoaded } from "./use-loaded.ts";
import { exact, useTrail } from "./use-trail.ts";

interface Props {
  readonly firstTab: TabInfo | null;
  readonly firstText: string | null;
}

export function App({ firstTab, firstText }: Props): JSX.Element {
  const trail = useTrail(firstTab, firstText);
  const later = useLoaded(() => import("./later.ts"));
  const [cleaner, setCleaner] = useState<Cleaner | null>(null);
  const [raw, setRaw] = useState(false);
  const [revealedAt, setRevealedAt] = useState<string | null>(null);
  const [toast, setToast] = useState<ToastMessage | null>(null);
  useEffect(() => later?.watchCleaner(setCleaner), [later]);

  // Asking for one URL's secrets does not ask for the next one's.
  const revealed = revealedAt === trail.key;
  const session: Session = {
    later,
    cleaner,
    raw,
    setRaw,
    revealed,
    setRevealed: (wanted) => setRevealedAt(wanted ? trail.key : null),
    mask: (text) => (revealed ? text : maskSecrets(text)),
    visit: (url) => trail.push(exact(url)),
    notify: (text) => setToast({ text }),
  };
  return (
    <SessionContext.Provider value={session}>
      <TopBar trail={trail} />
      <main>
        <h1 class="visually-hidden">{t("popTitle")}</h1>
        <Inspector key={trail.key} trail={trail} />
      </main>
      <footer>
        {later && cleaner && <later.PauseBar url={trail.source.fromTab ? trail.source.url : null} cleaner={cleaner} />}
        <Toast message={toast} />
      </footer>
    </SessionContext.Provider>
  );
}
