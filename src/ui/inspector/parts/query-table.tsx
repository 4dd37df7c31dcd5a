import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { decodeQueryOf, type Inspected } from "../../../core/inspect/index.ts";
import { formatPair, isParameter, parse, type RawPair } from "../../../core/url/index.ts";
import { t } from "../../../platform/i18n.ts";
import { UrlText } from "../../url-text.tsx";
import { QueryHeading, usePagedPairs } from "../query-list.tsx";
import { entry, mask, raw, shownUrl } from "../store.ts";
import { Value } from "../value.tsx";
import { useHighlight } from "./row.tsx";

/** `name` and `value` have their secrets masked, and `real` does not. */
interface Listed extends RawPair {
  readonly real: RawPair;
  readonly start: number;
}

function listPairs(url: string, masked: string): Listed[] {
  let next = url.indexOf("?") + 1;
  const pairs = (parse(url).query ?? []).map((real): Listed => {
    const start = next;
    const nameEnd = start + real.name.length;
    next += formatPair(real).length + 1;
    const value = real.value === null ? null : masked.slice(nameEnd + 1, next - 1);
    return { name: masked.slice(start, nameEnd), value, real, start };
  });
  return pairs.filter(isParameter);
}

export interface PairProps {
  readonly pair: Listed;
  readonly info: Inspected;
  readonly isHighlighted: boolean;
}

interface RowProps extends PairProps {
  readonly class?: string | undefined;
  /** They stand at the row's end. */
  readonly children?: ComponentChildren;
}

export function PairRow({ pair, info, isHighlighted, children, ...attributes }: RowProps): JSX.Element {
  const highlight = useHighlight<HTMLTableRowElement>(isHighlighted);
  const spell = raw.value ? String : decodeQueryOf(info.href);
  const { name, value } = pair.real;
  return (
    <tr {...attributes} {...highlight}>
      <th scope="row">
        <span class={name ? "name url" : "absent"}>
          <UrlText text={name ? spell(pair.name) : t("popNoName")} limit={100} />
        </span>
      </th>
      <td>
        <div class="cell">
          {value ? (
            <Value value={spell(value)} shown={spell(pair.value ?? "")} />
          ) : (
            <span class="absent">{t(value === null ? "popNoValue" : "popEmptyValue")}</span>
          )}
          {children}
        </div>
      </td>
    </tr>
  );
}

interface Props {
  readonly info: Inspected;
  readonly Row?: ComponentType<PairProps>;
}

export function QueryTable({ info, Row = PairRow }: Props): JSX.Element | null {
  const { highlight, showsDetails } = entry.value;
  const url = shownUrl.value;
  const masked = mask(url);
  const decode = decodeQueryOf(info.href);
  const pairs = useMemo(() => listPairs(url, masked), [url, masked]);
  const isHighlighted = ({ real }: Listed): boolean =>
    highlight?.in === "query" && [null, decode(real.name)].includes(highlight.name);
  const { visible, filter, more } = usePagedPairs(pairs, decode, isHighlighted);
  // LDAP's query is no list of pairs. Its pieces are among the parts.
  if (info.scheme.startsWith("ldap") || (pairs.length === 0 && !(info.isLocator && showsDetails))) return null;
  const nameWidth = visible.reduce((widest, { name }) => Math.max(widest, decode(name).length), 0);
  return (
    <section class="query">
      <QueryHeading count={pairs.length} filter={filter} offersRaw={raw.value || /[%+]/.test(info.href)} />
      {visible.length > 0 && (
        <table aria-label={t("popQuery")}>
          <colgroup>
            <col style={{ "--name-length": Math.min(nameWidth, 20) }} />
            <col />
          </colgroup>
          <tbody>
            {visible.map((pair) => (
              <Row key={pair.start} pair={pair} info={info} isHighlighted={isHighlighted(pair)} />
            ))}
          </tbody>
        </table>
      )}
      {more}
    </section>
  );
}
