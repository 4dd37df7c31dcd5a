import { type ListImport, readList } from "../../core/lists/index.ts";
import type { Subscription } from "../../core/settings/index.ts";
import type { UpdateFailure } from "../../platform/protocol/settings.ts";

/** A shorter list can lose half its length by an ordinary edit. */
const MIN_COMPARED_LENGTH = 1000;

/** A filter list has no end mark, and a line that was cut short would name another parameter. */
function seemsCutOff(text: string, { length = 0, endsInNewline }: Subscription): boolean {
  if (length >= MIN_COMPARED_LENGTH && text.length < length / 2) return true;
  return Boolean(endsInNewline) && text.length < length && !text.endsWith("\n");
}

/** The list in a download, if it is fit to replace the one that `last` describes. */
export function readDownload(text: string, last: Subscription): ListImport | UpdateFailure {
  // A sign-in page may well quote a rule, and so does a code host's page about the list.
  if (text.trimStart().startsWith("<")) return { cause: "webPage" };
  const list = readList(text, new URL(last.url).host);
  if (!list.ok) {
    if (list.cause === "brokenJson") return { cause: "cutOff" };
    return { cause: list.cause === "empty" || list.cause === "listTooLong" ? list.cause : "notAList" };
  }
  if (list.refusal) return { cause: "removesNothing", reason: list.refusal };
  return list.format === "filterList" && seemsCutOff(text, last) ? { cause: "shrunk" } : list;
}
