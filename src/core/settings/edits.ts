import type { Rule } from "../rules/types.ts";
import type { ImportedList, Settings, Switches } from "./types.ts";

/** Pages send edits, not whole settings, so that two pages that save at once lose nothing. */
export type SettingsEdit =
  | { readonly type: "switch"; readonly name: keyof Switches; readonly on: boolean }
  | { readonly type: "mode"; readonly name: "pausedEverywhere" | "onlyListedSites"; readonly on: boolean }
  | {
      readonly type: "member";
      readonly of: "pausedSites" | "listedSites" | "disabledRules";
      readonly value: string;
      readonly present: boolean;
    }
  | { readonly type: "ownRule"; readonly rule: Rule; readonly present: boolean }
  /** Replaces a list of the same name. */
  | { readonly type: "addList"; readonly list: ImportedList }
  | { readonly type: "removeList"; readonly name: string }
  | { readonly type: "replaceAll"; readonly settings: Settings };

/** Blind to the order of keys, which storage does not keep. */
function fingerprint(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    part && typeof part === "object" && !Array.isArray(part) ? Object.fromEntries(Object.entries(part).sort()) : part,
  );
}

function withMember<Item>(items: readonly Item[], item: Item, present: boolean): readonly Item[] {
  const wanted = fingerprint(item);
  const others = items.filter((other) => fingerprint(other) !== wanted);
  if (!present) return others;
  return others.length < items.length ? items : [...items, item];
}

export function applyEdit(settings: Settings, edit: SettingsEdit): Settings {
  switch (edit.type) {
    case "switch":
      return { ...settings, switches: { ...settings.switches, [edit.name]: edit.on } };
    case "mode":
      return { ...settings, [edit.name]: edit.on };
    case "member":
      return { ...settings, [edit.of]: withMember(settings[edit.of], edit.value, edit.present) };
    case "ownRule":
      return { ...settings, ownRules: withMember(settings.ownRules, edit.rule, edit.present) };
    case "addList":
      return { ...settings, lists: [...settings.lists.filter((list) => list.name !== edit.list.name), edit.list] };
    case "removeList":
      return { ...settings, lists: settings.lists.filter((list) => list.name !== edit.name) };
    case "replaceAll":
      return edit.settings;
  }
}
