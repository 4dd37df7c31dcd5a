import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Inspected, type Inspection, inspect } from "../core/inspect/index.ts";
import { t } from "../platform/i18n.ts";
import { ask } from "../platform/messages.ts";
import type { TabReport } from "../platform/protocol/navigation.ts";
import type { Analysis } from "./answer/analysis.ts";
import { FaultNotice, Warnings } from "./answer/warnings.tsx";
import { CopyCleanButton } from "./copy.tsx";
import { Headline } from "./headline.tsx";
import { VIEWS } from "./history.ts";
import { PartsList } from "./parts/parts-list.tsx";
import { QueryTable } from "./parts/query-table.tsx";
import { useSession } from "./session.ts";

interface Props<Info> {
  readonly info: Info;
  /** Null until the cleaner has loaded, and for an invalid URL. */
  readonly analysis: Analysis | null;
}

/** Where the link goes, what it gives away and what to share, above the choice of views. */
function Answer({ info, analysis }: Props<Inspection>): JSX.Element {
  const { lazy, entry, update } = useSession();
  const { url, source, view } = entry;
  const element = useRef<HTMLDivElement>(null);
  // It grows with an edit but never shrinks, or the fields under it would slide away from the pointer.
  useLayoutEffect(() => {
    const box = element.current;
    if (box) box.style.minHeight = view === "Edit" ? `${box.offsetHeight}px` : "";
  });
  const headline = <Headline url={url} info={info} marks={analysis?.marks ?? []} />;
  const showsDestination = lazy && analysis?.showsDestination;
  return (
    <div class="answer" ref={element}>
      {showsDestination ? <lazy.Destination analysis={analysis} /> : headline}
      {info.ok ? <Warnings warnings={analysis?.warnings ?? info.warnings} /> : <FaultNotice fault={info.fault} />}
      {lazy && analysis?.shortLink && <lazy.ShortLink key={url} url={url} match={analysis.shortLink} />}
      {analysis?.opaque && !analysis.shortLink && <p class="notice warning">{t("uiUnreadableWrapper")}</p>}
      {lazy && analysis && <lazy.Reveals analysis={analysis} />}
      {url === source.url ? lazy && <lazy.PastedText /> : <p class="assumptions muted">{t("popEdited")}</p>}
      {showsDestination && (view === "Edit" ? headline : <lazy.CleanLink analysis={analysis} />)}
      <div class="toolbar">
        <CopyCleanButton analysis={analysis} info={info} />
        <nav aria-label={t("popViews")}>
          {VIEWS.map((name) => (
            <button key={name} type="button" aria-current={name === view} onClick={() => update({ view: name })}>
              {t(`popView${name}`)}
            </button>
          ))}
        </nav>
      </div>
    </div>
  );
}

/** What happened on the way to the tab's page. Null while it is asked for, and for any other URL than the tab's. */
function useReport(): TabReport | null {
  const { tab, entry } = useSession();
  const [report, setReport] = useState<TabReport | null>(null);
  useEffect(() => {
    let isWanted = true;
    if (tab && entry.source.fromTab) void ask("tabReport", tab.id).then((answer) => isWanted && setReport(answer));
    return () => {
      isWanted = false;
    };
  }, [tab]);
  return report;
}

function PartsView({ url, info, analysis }: Props<Inspected> & { readonly url: string }): JSX.Element {
  const { lazy, tab, entry } = useSession();
  const report = useReport();
  const webTab = entry.source.fromTab && /^https?:/.test(tab?.url ?? "") ? tab : null;
  const copyChanges = lazy && analysis && <lazy.CopyChanges analysis={analysis} />;
  return (
    <>
      {webTab && <div class="tab-status">{lazy && report && <lazy.TabStatus tab={webTab} report={report} />}</div>}
      {lazy && analysis && <lazy.Offers analysis={analysis} />}
      {analysis?.showsDestination && copyChanges}
      {lazy && analysis && <lazy.WrapperHeading analysis={analysis} />}
      <PartsList info={info} />
      <QueryTable url={url} info={info} marks={analysis?.marks ?? []} />
      {lazy && tab && report && <lazy.Report tabId={tab.id} report={report} />}
      {!analysis?.showsDestination && copyChanges}
    </>
  );
}

/** A view that was seen stays alive behind the others as it last was, so that it keeps the user's choices. */
function View({ name, children }: { readonly name: string; readonly children: ComponentChildren }): JSX.Element {
  const isShown = useSession().entry.view === name && Boolean(children);
  const lastShown = useRef<ComponentChildren>(null);
  if (isShown) lastShown.current = children;
  return (
    <div class="view" hidden={!isShown}>
      {lastShown.current}
    </div>
  );
}

/** One URL: the answer, and under it one of the views. */
export function Inspector(): JSX.Element {
  const { lazy, cleaner, entry } = useSession();
  const { source, url } = entry;
  const info = useMemo(() => inspect(url), [url]);
  const analysis = useMemo(
    () => (lazy && cleaner ? lazy.analyze(cleaner, entry) : null),
    [cleaner, url, entry.removedSuspects],
  );

  if (source.url === "") return <p class="no-url">{t(source.fromTab ? "popNoAddress" : "popNoUrl")}</p>;
  if (!info.ok && info.fault === "length" && url === source.url) return <FaultNotice fault={info.fault} />;
  return (
    <>
      <Answer info={info} analysis={analysis} />
      <View name="Parts">{info.ok && <PartsView url={url} info={info} analysis={analysis} />}</View>
      <View name="Edit">{lazy && <lazy.Editor info={info} />}</View>
      <View name="Share">{lazy && analysis && <lazy.Share analysis={analysis} />}</View>
      <View name="Compare">{lazy && cleaner && info.ok && <lazy.Compare url={url} cleaner={cleaner} />}</View>
    </>
  );
}
