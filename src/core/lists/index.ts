// Turns other cleaners' lists and backups into rules.

export type { ReadBackup } from "./backups.ts";
export { MAX_LIST_LINES, MAX_LIST_RULES } from "./limits.ts";
export { type ImportFault, type ImportReading, readImport } from "./read-import.ts";
export { readList } from "./read-list.ts";
export type { ListImport, Note, Reason } from "./types.ts";
