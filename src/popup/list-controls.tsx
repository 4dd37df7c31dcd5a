import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { decodeQueryText } from "../core/url/encoding.ts";
import { formatPair, type RawPair } from "../core/url/parts.ts";
import { t } from "../platform/i18n.ts";
import { useSession } from "./session.ts";

const PAGE = 50;
const FILTER_FROM = 15;

interface PairWindow<Item> {
  readonly visible: readonly Item[];
  readonly filter: JSX.Element | null;
  readonly more: JSX.Element | null;
}

/** Shows a long list of pairs a page at a time, with a filter. What `isPinned` picks always shows. */
export function usePairWindow<Item extends RawPair>(
  items: readonly Item[],
  isPinned: (item: Item) => boolean = () => false,
): PairWindow<Item> {
  const [count, setCount] = useState(PAGE);
  const [search, setSearch] = useState("");
  const wanted = search.toLowerCase();
  const matches = (item: Item): boolean => decodeQueryText(formatPair(item)).toLowerCase().includes(wanted);
  const found = wanted ? items.filter((item) => isPinned(item) || matches(item)) : items;
  const visible = found.filter((item, index) => index < count || isPinned(item));
  const filter = (
    <input
      type="search"
      aria-label={t("popFilter")}
      placeholder={t("popFilter")}
      value={search}
      onInput={(event) => setSearch(event.currentTarget.value)}
      // In the editor's form, Enter would otherwise mean Go.
      onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
    />
  );
  const more = (
    <button type="button" class="quiet more" onClick={() => setCount(count + 4 * PAGE)}>
      {t("popShowMore", found.length - visible.length)}
    </button>
  );
  return {
    visible,
    filter: search || items.length >= FILTER_FROM ? filter : null,
    more: visible.length < found.length ? more : null,
  };
}

interface HeadingProps {
  readonly count: number;
  readonly filter: JSX.Element | null;
}

export function QueryHeading({ count, filter }: HeadingProps): JSX.Element {
  const { raw, setRaw } = useSession();
  return (
    <div class="section-heading">
      <h2>
        {t("popQuery")} <span class="muted">{count || t("popNone")}</span>
      </h2>
      {filter}
      <label class="muted">
        <input type="checkbox" checked={raw} onChange={() => setRaw(!raw)} />
        {t("popRaw")}
      </label>
    </div>
  );
}
