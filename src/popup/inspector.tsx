import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { inspect } from "../core/inspect/inspect.ts";
import { t } from "../platform/i18n.ts";
import { CopyCleanButton } from "./copy.tsx";
import { Headline } from "./headline.tsx";
import { Assumptions, FaultNotice } from "./input-notices.tsx";
import { PartsList } from "./parts/parts-list.tsx";
import { QueryTable } from "./parts/query-table.tsx";
import { useSession, VIEWS } from "./session.ts";
import type { Trail } from "./use-trail.ts";
import { Warnings } from "./warnings.tsx";

/** One URL: its text and warnings, and under them one of the views. */
export function Inspector({ trail }: { readonly trail: Trail }): JSX.Element {
  const { source, url, tab } = trail;
  const { later, cleaner, view, setView } = useSession();
  const info = useMemo(() => inspect(url), [url]);
  const trackers = useMemo(() => (info.ok && cleaner ? cleaner.trackersIn(url) : []), [cleaner, url]);
  const isTabUrl = source.fromTab && url === source.url;

  if (source.url === "") return <p class="empty">{t(source.fromTab ? "popNoAddress" : "popFault_empty")}</p>;
  if (!info.ok && info.fault === "length" && url === source.url) return <FaultNotice fault={info.fault} />;
  return (
    <>
      <Headline url={url} info={info} trackers={trackers} />
      {url === source.url && <Assumptions source={source} />}
      {url !== source.url && view !== "Edit" && <p class="assumptions muted">{t("popEdited")}</p>}
      <div class="toolbar">
        <CopyCleanButton url={url} disabled={!info.ok} />
        <nav aria-label={t("popViews")}>
          {VIEWS.map((name) => (
            <button key={name} type="button" aria-current={name === view} onClick={() => setView(name)}>
              {t(`popView${name}`)}
            </button>
          ))}
        </nav>
      </div>
      {info.ok ? <Warnings warnings={info.warnings} /> : <FaultNotice fault={info.fault} />}
      {view === "Parts" && info.ok && (
        <>
          {later && cleaner && <later.Destination url={url} cleaner={cleaner} />}
          <PartsList info={info} />
          <QueryTable url={url} info={info} trackers={trackers} />
          {later && cleaner && tab && <later.Report tabId={tab.id} settings={cleaner.settings} />}
        </>
      )}
      {/* The editor stays alive behind the other views, with its undo steps and its switched-off parameters. */}
      {later && <later.Editor trail={trail} info={info} hidden={view !== "Edit"} />}
      {view === "Share" && info.ok && later && <later.Share url={url} title={isTabUrl ? (tab?.title ?? null) : null} />}
      {view === "Compare" && info.ok && later && <later.Compare url={url} />}
    </>
  );
}
