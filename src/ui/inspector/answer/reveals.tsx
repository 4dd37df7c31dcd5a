import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type LinkPart, type Reveal, revealSentence } from "../../../core/inspect/index.ts";
import { t } from "../../../platform/i18n.ts";
import { MoreButton } from "../../controls/paged-list.tsx";
import { USERS_LANGUAGE } from "../../explanation.ts";
import { Icon, IconButton, type IconName } from "../../icons.tsx";
import { exact } from "../entry.ts";
import { push, update } from "../store.ts";
import type { Analysis } from "./analysis.ts";

/** More would push the link to copy out of the first screenful. */
const FIRST_REVEALS = 3;

export const REVEAL_ICONS: Readonly<Record<Reveal["kind"], IconName>> = {
  email: "mail",
  place: "pin",
  time: "clock",
  expiry: "clock",
  signIn: "key",
};

/** Leads to the part's row. The parts of a wrapper's target have their rows in that target's own entry. */
function PartButton({ part, url }: { readonly part: LinkPart; readonly url: string }): JSX.Element {
  const name = part.name ?? t(part.in === "query" ? "popQuery" : `popPart_${part.in}`);
  // A new object each time, so that a second click scrolls again.
  const show = (): void =>
    part.hop === 0 ? update({ view: "Parts", highlight: { ...part } }) : push(exact(url), part);
  return <IconButton icon="down" label={t("popShowPart", name.slice(0, 100))} onClick={show} />;
}

/** What the link gives away, one sentence each. */
export function Reveals({ analysis }: { readonly analysis: Analysis }): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  const { reveals, hops, keepsWrapper } = analysis;
  if (reveals.length === 0) return null;
  const shown = showsAll ? reveals : reveals.slice(0, FIRST_REVEALS);
  function showAll(): void {
    // The button that was pressed goes, so the focus moves to the last row before the new ones.
    list.current?.lastElementChild?.querySelector("button")?.focus();
    setShowsAll(true);
  }
  return (
    <>
      <ul ref={list} class="reveals" aria-label={t("popReveals")}>
        {shown.map((reveal, index) => (
          <li key={index} data-reveal={reveal.kind}>
            <Icon name={REVEAL_ICONS[reveal.kind]} />
            <p>
              {revealSentence(reveal, USERS_LANGUAGE)}{" "}
              {!reveal.inDestination && !keepsWrapper && <span class="muted">{t("popNotInCopy")}</span>}
            </p>
            <PartButton part={reveal.part} url={hops[reveal.part.hop]?.url ?? ""} />
          </li>
        ))}
      </ul>
      <MoreButton left={reveals.length - shown.length} onClick={showAll} />
    </>
  );
}
