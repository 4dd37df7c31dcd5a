import type { JSX } from "preact";
import type { UnreadPart } from "../../core/settings/index.ts";
import { PagedList } from "../controls/paged-list.tsx";
import { formatNumber } from "../format.ts";
import { UrlText } from "../url-text.tsx";

/** So many lines of a preview are shown without a click. */
export const FEW = 8;

interface Props {
  readonly title: string;
  readonly lines: readonly string[];
  readonly isOpen?: boolean;
}

/** Lines from a file, folded under a title and their count. */
export function Lines({ title, lines, isOpen }: Props): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <details class="lines" open={isOpen}>
      <summary>
        {title} <span class="tag keeps">{formatNumber(lines.length)}</span>
      </summary>
      <PagedList items={lines}>
        {(line) => (
          <p class="url">
            <UrlText text={line} limit={300} />
          </p>
        )}
      </PagedList>
    </details>
  );
}

export function UnreadParts({
  title,
  parts,
}: {
  readonly title: string;
  readonly parts: readonly UnreadPart[];
}): JSX.Element {
  return (
    <Lines isOpen title={title} lines={parts.map(({ path, value }) => `${path.join(".")}: ${JSON.stringify(value)}`)} />
  );
}
