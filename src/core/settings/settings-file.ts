import { looksLikeJson, parseJson } from "./parse-json.ts";
import { readSettings, type SettingsReading } from "./schema.ts";
import type { Settings } from "./types.ts";

export type SettingsFileReading =
  SettingsReading | { readonly ok: false; readonly cause: "empty" | "brokenJson" | "isList" };

export function writeSettingsFile(settings: Settings): string {
  return `${JSON.stringify(settings, null, 2)}\n`;
}

export function readSettingsFile(text: string): SettingsFileReading {
  if (!text.trim()) return { ok: false, cause: "empty" };
  if (!looksLikeJson(text)) return { ok: false, cause: text.includes("removeparam") ? "isList" : "notSettings" };
  const data = parseJson(text);
  if (data === undefined) return { ok: false, cause: "brokenJson" };
  return "providers" in Object(data) ? { ok: false, cause: "isList" } : readSettings(data);
}
