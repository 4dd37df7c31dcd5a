import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../platform/i18n.ts";
import { type Analysis, describeCopy } from "./answer/analysis.ts";
import { AmpOriginal } from "./answer/canonical-link.tsx";
import { CleanLink, Destination, KeptWrapper, WrapperHeading } from "./answer/destination.tsx";
import { PastedText } from "./answer/pasted-text.tsx";
import { LikelyRedirect, SeenRedirect } from "./answer/redirects.tsx";
import { Reveals } from "./answer/reveals.tsx";
import { ShortLink, UnresolvedLink } from "./answer/short-link.tsx";
import { Suspects } from "./answer/suspects.tsx";
import { Warnings } from "./answer/warnings.tsx";
import { Details } from "./cleaning/details.tsx";
import { StatusLine } from "./cleaning/status-line.tsx";
import { Compare } from "./compare/compare.tsx";
import { Editor } from "./edit/editor.tsx";
import { analysis } from "./findings.ts";
import { Headline } from "./headline.tsx";
import { ParameterRow } from "./parts/parameter-row.tsx";
import { PartsList } from "./parts/parts-list.tsx";
import { QueryTable } from "./parts/query-table.tsx";
import { Share } from "./share/share.tsx";
import { copy, entry, inspection } from "./store.ts";
import { FaultNotice } from "./value.tsx";

// The inspector once its rules have loaded. On a tab the user knows where they are, so the link and its parts come
// first. Any other link starts with where it goes.

/** Whether the main button must not promise a clean link. */
export function isInDoubt(): boolean {
  const found = analysis.value;
  return found !== null && (found.opaque || found.likelyTarget !== null || found.warnings.length > 0);
}

export async function copyLink(): Promise<void> {
  if (analysis.value) await copy(analysis.value.link, describeCopy(analysis.value));
}

/** It grows with an edit but never shrinks, or the fields under it would slide away from the pointer. */
function Stack({
  class: name,
  children,
}: {
  readonly class: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = element.current;
    if (box) box.style.minHeight = entry.value.view === "Edit" ? `${box.offsetHeight}px` : "";
  });
  return (
    <div class={name} ref={element}>
      {children}
    </div>
  );
}

/** What the user must know before they trust the link. */
function Cautions({ found }: { readonly found: Analysis | null }): JSX.Element | null {
  const info = inspection.value;
  if (!found) return info.ok ? null : <FaultNotice fault={info.fault} />;
  const { url, warnings, shortLink, opaque } = found;
  return (
    <>
      <Warnings warnings={warnings} />
      {shortLink &&
        (IS_WEB ? <UnresolvedLink match={shortLink} /> : <ShortLink key={url} url={url} match={shortLink} />)}
      {opaque && !shortLink && <p class="notice warning">{t("uiUnreadableWrapper")}</p>}
      <LikelyRedirect key={url} analysis={found} />
    </>
  );
}

function EditedNote(): JSX.Element | null {
  const { url, source } = entry.value;
  return url === source.url ? null : <p class="assumptions muted">{t("popEdited")}</p>;
}

export function Answer(): JSX.Element {
  const { url, source, view } = entry.value;
  const found = analysis.value;
  const headline = <Headline marks={found?.marks ?? []} />;
  if (source.fromTab) return <Stack class="answer">{headline}</Stack>;
  return (
    <Stack class="answer">
      {found?.host ? <Destination analysis={found} /> : headline}
      <Cautions found={found} />
      {found && <Reveals analysis={found} />}
      {url === source.url ? <PastedText /> : <EditedNote />}
      {found?.host && (view === "Edit" ? headline : <CleanLink analysis={found} />)}
    </Stack>
  );
}

/** A tab's notes stand under the toolbar, so that its buttons stay where the first paint put them. */
function TabNotes({ found }: { readonly found: Analysis | null }): JSX.Element | null {
  if (!entry.value.source.fromTab) return null;
  return (
    <>
      <EditedNote />
      {found && found.hops.length > 1 && <Destination analysis={found} />}
      <Cautions found={found} />
    </>
  );
}

function Parts({ found }: { readonly found: Analysis }): JSX.Element | null {
  const { showsDetails } = entry.value;
  const info = inspection.value;
  if (!info.ok) return null;
  return (
    <>
      <div class={showsDetails ? "glance open" : "glance"}>
        <div class="notes">
          <TabNotes found={found} />
          <KeptWrapper analysis={found} />
          <SeenRedirect key={found.url} />
          <AmpOriginal />
          <Suspects analysis={found} />
        </div>
        <StatusLine analysis={found} />
        {showsDetails && <Details analysis={found} />}
        <WrapperHeading analysis={found} />
        <PartsList info={info} />
      </div>
      <QueryTable info={info} Row={ParameterRow} />
    </>
  );
}

export function View(): JSX.Element {
  const { view } = entry.value;
  const found = analysis.value;
  if (found && view === "Parts") return <Parts found={found} />;
  return (
    <>
      <Stack class="notes">
        <TabNotes found={found} />
      </Stack>
      {view === "Edit" && <Editor />}
      {found && view === "Share" && <Share analysis={found} />}
      {found && view === "Compare" && <Compare url={found.url} />}
    </>
  );
}
