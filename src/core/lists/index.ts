// Turns other cleaners' lists and backups into rules.

export { type ImportFault, type ImportReading, readImport } from "./backups/read-import.ts";
export type { ReadBackup } from "./backups/types.ts";
export { MAX_LIST_LINES, MAX_LIST_RULES } from "./limits.ts";
export { readList } from "./read-list.ts";
export type { ListImport, Note, Reason } from "./types.ts";
