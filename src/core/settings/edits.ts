import type { Rule } from "../engine/index.ts";
import { type Field, fingerprint, mergeSettings } from "./items.ts";
import type { ImportedList, Settings, Switches } from "./schema.ts";

interface Membership {
  readonly present: boolean;
  /** Where a new item goes, so that an undone deletion is back where it was. The default is the end. */
  readonly at?: number;
}

/** Pages send edits, not whole settings, so that two pages that save at once lose nothing. */
export type SettingsEdit =
  | { readonly type: "switch"; readonly name: keyof Switches; readonly on: boolean }
  | { readonly type: "mode"; readonly name: "pausedEverywhere" | "onlyListedSites"; readonly on: boolean }
  | (Membership & {
      readonly type: "member";
      readonly of: "pausedSites" | "listedSites" | "disabledRules";
      readonly value: string;
    })
  | (Membership & { readonly type: "ownRule"; readonly rule: Rule })
  /** Replaces a list of the same name, whose subscription goes on and whose turned-off rules stay off. */
  | { readonly type: "addList"; readonly list: ImportedList; readonly at?: number }
  | { readonly type: "removeList"; readonly name: string }
  /** `id` is a `ListEntry`'s. */
  | { readonly type: "listRule"; readonly list: string; readonly id: string; readonly on: boolean }
  | { readonly type: "replaceAll" | "merge"; readonly settings: Settings };

/** The one field that an edit is about. Null for an edit of all settings. */
export function fieldOf(edit: SettingsEdit): Field | null {
  switch (edit.type) {
    case "switch":
      return `switches.${edit.name}`;
    case "mode":
      return edit.name;
    case "member":
      return edit.of;
    case "ownRule":
      return "ownRules";
    case "replaceAll":
    case "merge":
      return null;
    default:
      return "lists";
  }
}

function withMember<Item>(items: readonly Item[], item: Item, { present, at }: Membership): readonly Item[] {
  const wanted = fingerprint(item);
  const others = items.filter((other) => fingerprint(other) !== wanted);
  if (!present) return others;
  return others.length < items.length ? items : items.toSpliced(at ?? items.length, 0, item);
}

function withList(lists: readonly ImportedList[], list: ImportedList, at = lists.length): readonly ImportedList[] {
  const index = lists.findIndex(({ name }) => name === list.name);
  if (index < 0) return lists.toSpliced(at, 0, list);
  const { disabledRules, subscription } = lists[index] ?? {};
  // What is known of the last download does not hold for these rules, so the next update fetches the whole list.
  const kept = subscription && { subscription: { url: subscription.url } };
  return lists.with(index, { ...kept, ...list, ...(disabledRules && { disabledRules }) });
}

export function applyEdit(settings: Settings, edit: SettingsEdit): Settings {
  switch (edit.type) {
    case "switch":
      return { ...settings, switches: { ...settings.switches, [edit.name]: edit.on } };
    case "mode":
      return { ...settings, [edit.name]: edit.on };
    case "member":
      return { ...settings, [edit.of]: withMember(settings[edit.of], edit.value, edit) };
    case "ownRule":
      return { ...settings, ownRules: withMember(settings.ownRules, edit.rule, edit) };
    case "addList":
      return { ...settings, lists: withList(settings.lists, edit.list, edit.at) };
    case "removeList":
      return { ...settings, lists: settings.lists.filter((list) => list.name !== edit.name) };
    case "listRule": {
      const switched = (list: ImportedList): ImportedList => ({
        ...list,
        disabledRules: withMember(list.disabledRules ?? [], edit.id, { present: !edit.on }),
      });
      return { ...settings, lists: settings.lists.map((list) => (list.name === edit.list ? switched(list) : list)) };
    }
    case "replaceAll":
      return edit.settings;
    case "merge":
      return mergeSettings(settings, edit.settings);
  }
}
