import { looksLikeJson, parseJson } from "../settings/index.ts";
import { readClearUrls } from "./clearurls.ts";
import { readFilterList } from "./filter-list.ts";
import { ListTooLong } from "./limits.ts";
import type { ListReading } from "./types.ts";

function readAnyList(text: string, fallbackTitle: string): ListReading {
  if (!text.trim()) return { ok: false, cause: "empty" };
  if (!looksLikeJson(text)) {
    const list = readFilterList(text, fallbackTitle);
    return list ? { ok: true, ...list } : { ok: false, cause: "notAList" };
  }
  const data = parseJson(text);
  if (data === undefined) return { ok: false, cause: "brokenJson" };
  if ("providers" in Object(data)) return readClearUrls(data);
  return { ok: false, cause: "switches" in Object(data) ? "isSettings" : "notAList" };
}

/** Reads a ClearURLs rules file, or a uBlock Origin or AdGuard list. None of its regular expressions is run. */
export function readList(text: string, fallbackTitle: string): ListReading {
  try {
    return readAnyList(text, fallbackTitle);
  } catch (error) {
    if (error instanceof ListTooLong) return { ok: false, cause: "listTooLong" };
    throw error;
  }
}
