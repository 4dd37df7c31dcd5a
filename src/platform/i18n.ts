import type messages from "../../public/_locales/en/messages.json";
import { nativeApi } from "./native-api.ts";

export type MessageKey = keyof typeof messages;

/** The message in the browser's language, with `$1`, `$2`… filled in. */
export function t(key: MessageKey, ...values: readonly (string | number)[]): string {
  return nativeApi.i18n.getMessage(key, values.map(String));
}

/** The translation of one of the core's English sentences. Empty if the browser's language has none. */
export const translationOf = (key: string, ...values: string[]): string => nativeApi.i18n.getMessage(key, values);
