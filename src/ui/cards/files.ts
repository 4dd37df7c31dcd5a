import type { TextFile } from "../../core/documents/index.ts";
import { t } from "../../platform/i18n.ts";
import { formatNumber } from "../format.ts";

const MAX_MEGABYTES = 20;
export const MAX_INPUT_SIZE = MAX_MEGABYTES * 1024 * 1024;

export const tooLargeMessage = (): string => t("optTooLarge", formatNumber(MAX_MEGABYTES));

export async function readTextFile(file: File): Promise<TextFile | { readonly error: string }> {
  if (file.size > MAX_INPUT_SIZE) return { error: tooLargeMessage() };
  try {
    const [bytes, { decodeFile }] = await Promise.all([file.arrayBuffer(), import("./decode-file.ts")]);
    return decodeFile(new Uint8Array(bytes)) ?? { error: t("optNotText") };
  } catch {
    return { error: t("optUnreadable") };
  }
}

/** A link with `download` needs no permission. */
export function saveFile(name: string, content: string | Uint8Array<ArrayBuffer>): void {
  const link = document.createElement("a");
  // With a text type, the browser would change the name's ending to match.
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
