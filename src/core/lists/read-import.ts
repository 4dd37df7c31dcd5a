import {
  isSettingsFile,
  looksLikeJson,
  ownExceptions,
  parseJson,
  type Salvage,
  salvageSettings,
} from "../settings/index.ts";
import { type Backup, type ReadBackup, readBackup } from "./backups.ts";
import { readList } from "./read-list.ts";
import type { ListFault, ListImport } from "./types.ts";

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

/** Reads Plainlink's settings, another extension's backup or a list, so that the user need not say which it is. */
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
