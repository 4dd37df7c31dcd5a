import {
  isSettingsFile,
  looksLikeJson,
  ownExceptions,
  parseJson,
  type Salvage,
  salvageSettings,
} from "../settings/index.ts";
import { type Backup, type ReadBackup, readBackup } from "./backups.ts";
import { readClearUrls } from "./clearurls.ts";
import { readFilterList } from "./filter-list.ts";
import { ListTooLong } from "./limits.ts";
import type { ListFault, ListImport, ListReading } from "./types.ts";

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

export type ImportFault = ListFault | { readonly cause: "badBackupField"; readonly field: string };

export type ImportReading =
  | { readonly kind: "settings"; readonly salvage: Salvage }
  | { readonly kind: "backup"; readonly backup: ReadBackup }
  | { readonly kind: "list"; readonly list: ListImport }
  | { readonly kind: "fault"; readonly fault: ImportFault };

function withList(backup: Backup): ImportReading {
  const list = readList(backup.rules, backup.from);
  if (list.ok) {
    // ClearURLs' rules are its makers', not the user's.
    const keeps = backup.from === "ClearURLs" ? [] : ownExceptions(list.rules);
    return { kind: "backup", backup: { ...backup, list: { ...list, title: backup.from }, keeps } };
  }
  const hasNoRules = list.cause === "empty" || list.cause === "notAList";
  return hasNoRules ? { kind: "backup", backup: { ...backup, list: null, keeps: [] } } : { kind: "fault", fault: list };
}

/** Reads Plainlink's settings, another extension's backup or a list, so that no file is in the wrong scope. */
export function readImport(text: string, fallbackTitle: string): ImportReading {
  const data = looksLikeJson(text) ? (parseJson(text) as object | undefined) : undefined;
  if (data && !("providers" in data)) {
    const backup = readBackup(data);
    if (backup && "badField" in backup)
      return { kind: "fault", fault: { cause: "badBackupField", field: backup.badField } };
    if (backup) return withList(backup);
    if (isSettingsFile(data)) return { kind: "settings", salvage: salvageSettings(data) };
  }
  const list = readList(text, fallbackTitle);
  return list.ok ? { kind: "list", list } : { kind: "fault", fault: list };
}
