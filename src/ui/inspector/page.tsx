import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../platform/i18n.ts";
import { Icon } from "../icons.tsx";
import { VIEWS } from "./entry.ts";
import { entry, inspection, toast, update } from "./store.ts";
import { FaultNotice } from "./value.tsx";

const TOAST_MS = 2000;
const READING_MS_PER_CHARACTER = 50;

/** What needs the rules. `inspector.tsx` has it, and the popup has a stand-in for its first paint. */
export interface Sections {
  readonly Answer: FunctionComponent;
  readonly View: FunctionComponent;
  isInDoubt(): boolean;
  copyLink(): Promise<void>;
}

interface Props {
  readonly sections: Sections;
  /** Further buttons, beside the main one. */
  readonly children?: ComponentChildren;
}

export function Toast(): JSX.Element {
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

function Toolbar({ sections, children }: Props): JSX.Element {
  return (
    <div class="toolbar">
      <button type="button" class="primary" disabled={!inspection.value.ok} onClick={sections.copyLink}>
        <Icon name="copy" />
        {t(sections.isInDoubt() ? "popCopyLink" : "copyCleanLink")}
      </button>
      {children}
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
export function Page(props: Props): JSX.Element {
  const { Answer, View } = props.sections;
  const { source, url } = entry.value;
  const info = inspection.value;
  if (source.url === "") return <p class="no-url">{t(source.fromTab ? "popNoAddress" : "popNoUrl")}</p>;
  if (!info.ok && info.fault === "length" && url === source.url) return <FaultNotice fault={info.fault} />;
  return (
    <>
      <Answer />
      <Toolbar {...props} />
      <View />
    </>
  );
}
