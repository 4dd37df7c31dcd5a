import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Change } from "../../core/clean/types.ts";
import type { Inspected } from "../../core/inspect/inspect.ts";
import { decodeQueryText } from "../../core/url/encoding.ts";
import { formatPair, isParameter, parse, type RawPair } from "../../core/url/parts.ts";
import { t } from "../../platform/i18n.ts";
import { Value } from "../copy.tsx";
import { QueryHeading, usePairWindow } from "../list-controls.tsx";
import { useSession } from "../session.ts";
import { Expander } from "./expander.tsx";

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
  readonly tracker: Change | undefined;
}

function QueryRow({ pair, info, tracker }: RowProps): JSX.Element {
  const { later, raw } = useSession();
  const [open, setOpen] = useState(false);
  const spell = raw ? String : decodeQueryText;
  const { name, value } = pair.real;
  const inside = useMemo(() => later?.lookInside(decodeQueryText(value ?? "")) ?? null, [later, value]);
  return (
    <>
      <tr class={tracker && "is-tracker"}>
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
            <Expander
              open={open}
              setOpen={setOpen}
              subject={decodeQueryText(pair.name)}
              inside={inside?.kind}
              isTracker={Boolean(tracker)}
            />
          </div>
        </td>
      </tr>
      {open && later && (
        <tr>
          <td colSpan={2}>
            <later.ParameterDetails pair={pair.real} shown={pair.value} inside={inside} info={info} tracker={tracker} />
          </td>
        </tr>
      )}
    </>
  );
}

interface Props {
  readonly url: string;
  readonly info: Inspected;
  readonly trackers: readonly Change[];
}

export function QueryTable({ url, info, trackers }: Props): JSX.Element | null {
  const masked = useSession().mask(url);
  const pairs = useMemo(() => listPairs(url, masked), [url, masked]);
  const { visible, filter, more } = usePairWindow(pairs);
  // LDAP's query is no list of pairs. Its pieces are among the parts.
  if (info.scheme.startsWith("ldap") || (!info.isLocator && pairs.length === 0)) return null;
  const trackerAt = new Map(trackers.map((change) => [change.start, change]));
  const nameWidth = visible.reduce((widest, { name }) => Math.max(widest, decodeQueryText(name).length), 0);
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
              <QueryRow key={pair.start} pair={pair} info={info} tracker={trackerAt.get(pair.start)} />
            ))}
          </tbody>
        </table>
      )}
      {more}
    </section>
  );
}
