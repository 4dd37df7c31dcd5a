import type background from "../../public/_locales/en/background.json";
import type options from "../../public/_locales/en/options.json";
import type popup from "../../public/_locales/en/popup.json";
import { nativeApi } from "./native-api.ts";

export type MessageKey = keyof typeof background | keyof typeof popup | keyof typeof options;

/** The message in the browser's language, with `$1`, `$2`… filled in. */
export function t(key: MessageKey, ...values: readonly (string | number)[]): string {
  return nativeApi.i18n.getMessage(key, values.map(String));
}
