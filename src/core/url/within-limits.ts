import { MAX_HOST_LENGTH, MAX_URL_LENGTH } from "../limits.ts";
import { parse } from "./parts.ts";

/** False for text that is refused before the platform's parser sees it. */
export function isWithinLimits(text: string): boolean {
  if (text.length <= MAX_HOST_LENGTH) return true;
  return text.length <= MAX_URL_LENGTH && (parse(text).host?.length ?? 0) <= MAX_HOST_LENGTH;
}
