import { expect } from "vitest";
import type { Rule } from "../../../../src/core/engine/index.ts";
import { type ListImport, readList } from "../../../../src/core/lists/index.ts";
import { DEFAULT_SETTINGS, readSettings } from "../../../../src/core/settings/index.ts";
import { cleanerOfRules } from "../support.ts";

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
  const index = cleanerOfRules(catalogue, { lists: [{ name: "List", rules }], switches: { affiliate: false } });
  return (address) => index.clean(`https://${address}`, "copy").url.replace("https://", "");
}

export const outcomes = ({ notes }: ListImport): string[] => notes.map((note) => `${note.outcome} ${note.reason}`);
