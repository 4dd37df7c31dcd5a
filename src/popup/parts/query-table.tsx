import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { decodeQueryOf, type Inspected } from "../../core/inspect/index.ts";
import { formatPair, isParameter, parse, type RawPair } from "../../core/url/index.ts";
import { t } from "../../platform/i18n.ts";
import type { Mark } from "../answer/analysis.ts";
import { Value } from "../copy.tsx";
import { QueryHeading, usePagedPairs } from "../query-list.tsx";
import { useSession } from "../session.ts";
import { Expander, useHighlight } from "./row.tsx";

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

interface RowProps {
  readonly pair: Listed;
  readonly info: Inspected;
  readonly mark: Mark | undefined;
  readonly isHighlighted: boolean;
}

function QueryRow({ pair, info, mark, isHighlighted }: RowProps): JSX.Element {
  const { lazy, raw } = useSession();
  const [open, setOpen] = useState(false);
  const highlight = useHighlight<HTMLTableRowElement>(isHighlighted);
  const decode = decodeQueryOf(info.href);
  const spell = raw ? String : decode;
  const { name, value } = pair.real;
  const inside = useMemo(() => lazy?.lookInside(decode(value ?? "")) ?? null, [lazy, value]);
  return (
    <>
      <tr class={mark && (mark.isSuspect ? "is-suspect" : "is-tracker")} {...highlight}>
        <th scope="row">
          {name ? <Value value={spell(name)} shown={spell(pair.name)} /> : <span class="absent">{t("popNoName")}</span>}
        </th>
        <td>
          <div class="cell">
            {value ? (
              <Value value={spell(value)} shown={spell(pair.value ?? "")} />
            ) : (
              <span class="absent">{t(value === null ? "popNoValue" : "popEmptyValue")}</span>
            )}
            <Expander open={open} setOpen={setOpen} subject={decode(pair.name)} inside={inside?.kind} mark={mark} />
          </div>
        </td>
      </tr>
      {open && lazy && (
        <tr>
          <td colSpan={2}>
            <lazy.ParameterDetails pair={pair.real} shown={pair.value} inside={inside} info={info} mark={mark} />
          </td>
        </tr>
      )}
    </>
  );
}

interface Props {
  readonly url: string;
  readonly info: Inspected;
  readonly marks: readonly Mark[];
}

export function QueryTable({ url, info, marks }: Props): JSX.Element | null {
  const { mask, entry } = useSession();
  const masked = mask(url);
  const decode = decodeQueryOf(info.href);
  const pairs = useMemo(() => listPairs(url, masked), [url, masked]);
  const isHighlighted = ({ real }: Listed): boolean =>
    entry.highlight?.in === "query" && [null, decode(real.name)].includes(entry.highlight.name);
  const { visible, filter, more } = usePagedPairs(pairs, decode, isHighlighted);
  // LDAP's query is no list of pairs. Its pieces are among the parts.
  if (info.scheme.startsWith("ldap") || (!info.isLocator && pairs.length === 0)) return null;
  const markAt = new Map(marks.map((mark) => [mark.start, mark]));
  const nameWidth = visible.reduce((widest, { name }) => Math.max(widest, decode(name).length), 0);
  return (
    <section class="query">
      <QueryHeading count={pairs.length} filter={filter} />
      {visible.length > 0 && (
        <table aria-label={t("popQuery")}>
          <colgroup>
            <col style={{ "--name-length": Math.min(nameWidth, 20) }} />
            <col />
          </colgroup>
          <tbody>
            {visible.map((pair) => (
              <QueryRow
                key={pair.start}
                pair={pair}
                info={info}
                mark={markAt.get(pair.start)}
                isHighlighted={isHighlighted(pair)}
              />
            ))}
          </tbody>
        </table>
      )}
      {more}
    </section>
  );
}
