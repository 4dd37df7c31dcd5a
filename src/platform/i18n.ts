import type messages from "../../public/_locales/en/messages.json";
import { nativeApi } from "./native-api.ts";

export type MessageKey = keyof typeof messages;

type LookUp = (key: string, values: string[]) => string;

let lookUp: LookUp = (key, values) => nativeApi.i18n.getMessage(key, values);

/** For the web page, whose messages no browser looks up. */
export function setMessages(all: Readonly<Record<string, { readonly message: string }>>): void {
  lookUp = (key, values) => all[key]?.message.replace(/\$(\d)/g, (_, number) => values[number - 1] ?? "") ?? "";
}

/** The message in the browser's language, with `$1`, `$2`… filled in. */
export function t(key: MessageKey, ...values: readonly (string | number)[]): string {
  return lookUp(key, values.map(String));
}

/** The translation of one of the core's English sentences. Empty if the browser's language has none. */
export const translationOf = (key: string, ...values: string[]): string => lookUp(key, values);
