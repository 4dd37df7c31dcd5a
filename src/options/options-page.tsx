import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Settings } from "../core/settings/index.ts";
import { type MessageKey, t } from "../platform/i18n.ts";
import { currentSettings } from "../ui/settings.ts";
import { ActivitySection } from "./activity/section.tsx";
import { BulkSection } from "./bulk-section.tsx";
import { DamagedNotice, PolicyFaults } from "./damaged-notice.tsx";
import { ListsSection } from "./lists/section.tsx";
import { AccessNotice, Brand } from "./parts/page-top.tsx";
import { RulesSection } from "./rules/section.tsx";
import { SettingsSection } from "./settings/section.tsx";
import { TransferSection } from "./transfer/section.tsx";

interface Section {
  readonly id: string;
  readonly title: MessageKey;
  readonly Content: (props: { readonly settings: Settings }) => JSX.Element | null;
}

const SECTIONS: readonly [Section, ...Section[]] = [
  { id: "settings", title: "optSettings", Content: SettingsSection },
  { id: "rules", title: "optRules", Content: RulesSection },
  { id: "lists", title: "optLists", Content: ListsSection },
  { id: "transfer", title: "optTransfer", Content: TransferSection },
  { id: "bulk", title: "optBulk", Content: BulkSection },
  { id: "activity", title: "optActivity", Content: ActivitySection },
];

const sectionInAddress = (): Section => SECTIONS.find(({ id }) => location.hash === `#${id}`) ?? SECTIONS[0];

export function OptionsPage(): JSX.Element {
  const settings = currentSettings.value;
  const [current, setCurrent] = useState(sectionInAddress);
  // A section stays alive once it was seen, so that a look at another one loses nothing typed.
  const seen = useRef(new Set<Section>()).current.add(current);
  useEffect(() => {
    const follow = (): void => setCurrent(sectionInAddress());
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    document.title = `${t(current.title)} – Plainlink`;
    scrollTo(0, 0);
  }, [current]);

  return (
    <div class="shell">
      <header>
        <Brand />
        <nav aria-label={t("optSections")}>
          {SECTIONS.map((section) => (
            <a key={section.id} href={`#${section.id}`} aria-current={section === current ? "page" : undefined}>
              {t(section.title)}
            </a>
          ))}
        </nav>
        <a class="about" href="welcome.html">
          {t("optAbout")}
        </a>
      </header>
      <main class="stack">
        <h1>{t(current.title)}</h1>
        <AccessNotice />
        <DamagedNotice settings={settings} />
        <PolicyFaults />
        {[...seen].map((section) => (
          <div key={section.id} class="stack" data-section={section.id} hidden={section !== current}>
            <section.Content settings={settings} />
          </div>
        ))}
      </main>
    </div>
  );
}
