import type { JSX } from "preact";
import { cleanPlainText } from "../../../core/documents/index.ts";
import { hideSecrets } from "../../../core/inspect/index.ts";
import { parseUrl } from "../../../core/url/index.ts";
import { t } from "../../../platform/i18n.ts";
import { describeAssumptions } from "../../explanation.ts";
import { formatNumber } from "../../format.ts";
import { UrlText } from "../../url-text.tsx";
import { entryOf, exact } from "../entry.ts";
import { cleaner } from "../findings.ts";
import { copy, entry, mask, push, update } from "../store.ts";

const MAX_OPTION_LENGTH = 80;

/** An option holds only plain text, so it shows the true host and an escaped path. */
function optionText(url: string): string {
  const parsed = parseUrl(url);
  const text = parsed ? parsed.host + parsed.pathname + parsed.search : encodeURI(url.replace(/\p{Cs}/gu, ""));
  return hideSecrets(text).slice(0, Math.max(MAX_OPTION_LENGTH, parsed?.host.length ?? 0));
}

function CopyTextButton({ text }: { readonly text: string }): JSX.Element {
  function copyText(): Promise<void> {
    const { text: cleaned, changes, skipped } = cleanPlainText(text, (link) => cleaner.value.clean(link));
    const copied = changes.length > 0 ? t("popCopiedText", formatNumber(changes.length)) : t("popCopiedTextAsItWas");
    return copy(
      cleaned,
      skipped.length > 0 ? `${copied} ${t("popSkippedLinks", formatNumber(skipped.length))}` : copied,
    );
  }
  return (
    <button type="button" class="quiet" onClick={copyText}>
      {t("popCopyText")}
    </button>
  );
}

/** What was assumed about a pasted text, the choice among its links, and the whole text with its links cleaned. */
export function PastedText(): JSX.Element | null {
  const { pasted, assumptions, url, joined } = entry.value.source;
  if (!pasted || (assumptions.length === 0 && pasted.links.length === 1)) return null;
  const { text, links } = pasted;
  const isHyperlink = assumptions.includes("hyperlink");
  const isProse = !isHyperlink && (links.length > 1 || assumptions.includes("surroundings"));
  function choose(index: number): void {
    const link = links[index];
    const { id, view } = entry.value;
    if (link) update({ ...entryOf({ ...link, pasted }), id, view });
  }
  return (
    <div class="pasted">
      {links.length > 1 && (
        <label>
          {t("popLinksInText", formatNumber(links.length))}
          <select class="url" onChange={(event) => choose(event.currentTarget.selectedIndex)}>
            {links.map((link, index) => (
              <option key={index} selected={link.url === url}>
                {optionText(link.url)}
              </option>
            ))}
          </select>
        </label>
      )}
      <p class="assumptions muted">
        <span>{describeAssumptions(assumptions)}</span>
        {links.length === 1 && !isHyperlink && (
          <button type="button" class="quiet" onClick={() => push(exact(text))}>
            {t("popAsGiven")}
          </button>
        )}
        {isProse && <CopyTextButton text={text} />}
      </p>
      {joined && (
        <p class="assumptions muted joined">
          <span>
            {t("popMayGoOn")}{" "}
            <span class="url">
              <UrlText text={mask(joined).slice(url.length)} limit={60} />
            </span>
          </span>
          <button type="button" class="quiet" onClick={() => push(exact(joined))}>
            {t("popInspectJoined")}
          </button>
        </p>
      )}
    </div>
  );
}
