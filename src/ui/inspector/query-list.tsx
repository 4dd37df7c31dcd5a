import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatPair, type RawPair } from "../../core/url/index.ts";
import { t } from "../../platform/i18n.ts";
import { Checkbox, SearchField } from "../controls/field.tsx";
import { focusHeadingOf } from "../controls/focus.ts";
import { MoreButton } from "../controls/paged-list.tsx";
import { raw, setRaw } from "./store.ts";

const PAGE = 50;
const FILTER_FROM = 15;

interface PagedPairs<Item> {
  readonly visible: readonly Item[];
  readonly filter: JSX.Element | null;
  readonly more: JSX.Element;
}

/** Shows a long list of pairs a page at a time, with a filter. What `isPinned` picks always shows. */
export function usePagedPairs<Item extends RawPair>(
  items: readonly Item[],
  decode: (raw: string) => string,
  isPinned: (item: Item) => boolean,
): PagedPairs<Item> {
  const [count, setCount] = useState(PAGE);
  const [search, setSearch] = useState("");
  const wanted = search.toLowerCase();
  const matches = (item: Item): boolean => decode(formatPair(item)).toLowerCase().includes(wanted);
  const found = wanted ? items.filter((item) => isPinned(item) || matches(item)) : items;
  const visible = found.filter((item, index) => index < count || isPinned(item));
  function showMore(): void {
    const next = count + 4 * PAGE;
    if (next >= found.length && document.activeElement) focusHeadingOf(document.activeElement);
    setCount(next);
  }
  const hasFilter = search !== "" || items.length >= FILTER_FROM;
  return {
    visible,
    filter: hasFilter ? <SearchField label={t("popFilter")} value={search} onInput={setSearch} /> : null,
    more: <MoreButton left={found.length - visible.length} onClick={showMore} />,
  };
}

interface HeadingProps {
  readonly count: number;
  readonly filter: JSX.Element | null;
  readonly offersRaw?: boolean;
}

export function QueryHeading({ count, filter, offersRaw = true }: HeadingProps): JSX.Element {
  return (
    <div class="section-heading">
      <h2>
        {t("popQuery")} <span class="muted">{count > 0 ? count.toLocaleString(t("language")) : t("popNone")}</span>
      </h2>
      {filter}
      {offersRaw && <Checkbox label={t("popRaw")} checked={raw.value} onChange={setRaw} />}
    </div>
  );
}
