import {
  type HiddenDifference,
  type Language,
  type PasteAssumption,
  type Say,
  sayInEnglish,
} from "../core/inspect/index.ts";
import { t, translationOf } from "../platform/i18n.ts";
import { formatTime } from "./format.ts";

/** Keeps a name, an address or a number in its own order within a right-to-left sentence. */
const isolate = (text: string | number): string => (t("direction") === "rtl" ? `\u2066${text}\u2069` : String(text));

export const say: Say = (key, ...values) => translationOf(key, ...values) || sayInEnglish(key, ...values);

export const USERS_LANGUAGE: Language = {
  say,
  quote: isolate,
  list: (items) => new Intl.ListFormat(t("language")).format(items),
  time: (time) => formatTime(Date.parse(time)),
};

export function describeAssumptions(assumptions: readonly PasteAssumption[]): string {
  return assumptions.map((assumption) => t(`assumed_${assumption}`)).join(" ");
}

export function describeHidden({ side, character, looksLike }: HiddenDifference): string {
  const link = t(`hiddenSide_${side}`);
  if (looksLike === null) return t("hiddenInvisible", link, isolate(character));
  return t("hiddenLookAlike", link, isolate(character), isolate(looksLike));
}
