import { expect } from "vitest";
import { cleanWith } from "../../../../../src/core/clean/clean-with.ts";
import { indexRules } from "../../../../../src/core/rules/rule-index.ts";
import type { Rule } from "../../../../../src/core/rules/types.ts";
import { DEFAULT_SETTINGS } from "../../../../../src/core/settings/defaults.ts";
import { readList } from "../../../../../src/core/settings/lists/read-list.ts";
import type { ListImport } from "../../../../../src/core/settings/lists/types.ts";
import { readSettings } from "../../../../../src/core/settings/schema.ts";
import { cleaningRules } from "../../../../../src/core/settings/to-rules.ts";

/** Also holds every imported list to the settings' schema. */
export function imported(text: string): ListImport {
  const reading = readList(text, "List");
  if (!reading.ok) throw new Error(reading.cause);
  expect(readSettings({ ...DEFAULT_SETTINGS, lists: [{ name: "List", rules: reading.rules }] })).toMatchObject({
    ok: true,
  });
  return reading;
}

/** Cleans an address written without its scheme. */
export function cleanerOf({ rules }: ListImport, catalogue: readonly Rule[] = []): (address: string) => string {
  const index = indexRules(cleaningRules({ ...DEFAULT_SETTINGS, lists: [{ name: "List", rules }] }, catalogue));
  return (address) => cleanWith(index, `https://${address}`, "copy").url.replace("https://", "");
}

export const outcomes = ({ notes }: ListImport): string[] => notes.map((note) => `${note.outcome} ${note.reason}`);
