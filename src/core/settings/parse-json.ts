export const looksLikeJson = (text: string): boolean => text.trimStart().startsWith("{");

/** Undefined if the text is not JSON. Trimming takes a BOM along. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
