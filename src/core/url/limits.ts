import { parse } from "./parts.ts";

/** Chromium's own limit: 2 MiB. Longer input is refused, or comes back unchanged. */
export const MAX_URL_LENGTH = 2 * 1024 * 1024;

/** DNS allows 253 characters. The platform takes seconds to turn a far longer Unicode host into punycode. */
export const MAX_HOST_LENGTH = 4096;

/** False for text that is refused before the platform's parser sees it. */
export function isWithinLimits(text: string): boolean {
  if (text.length <= MAX_HOST_LENGTH) return true;
  return text.length <= MAX_URL_LENGTH && (parse(text).host?.length ?? 0) <= MAX_HOST_LENGTH;
}
