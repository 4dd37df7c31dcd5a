import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../platform/i18n.ts";
import { Page, Toast } from "../ui/inspector/page.tsx";
import { entry } from "../ui/inspector/store.ts";
import { loadInspector, sections } from "./loading.tsx";
import { TopBar } from "./top-bar.tsx";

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
      <main key={id} ref={main} class={source.fromTab ? "inspector of-tab" : "inspector"} tabIndex={-1}>
        <h1 class="visually-hidden">{t("popTitle")}</h1>
        <Page sections={sections.value} />
      </main>
      <footer>
        <PauseBar />
        <Toast />
      </footer>
    </>
  );
}
