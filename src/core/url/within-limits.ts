import { MAX_URL_LENGTH } from "../limits.ts";
import { parse } from "./parts.ts";

/** DNS allows 253 characters. The platform takes seconds to turn a far longer Unicode host into punycode. */
const MAX_HOST_LENGTH = 4096;

/** False for text that is refused before the platform's parser sees it. */
export function isWithinLimits(text: string): boolean {
  if (text.length <= MAX_HOST_LENGTH) return true;
  return text.length <= MAX_URL_LENGTH && (parse(text).host?.length ?? 0) <= MAX_HOST_LENGTH;
}
