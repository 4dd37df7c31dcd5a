function isJsonContainer(text: string): boolean {
  if (!/^\s*[[{]/.test(text)) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * The members of a JSON object or array, or null for any other text.
 * They are cut from the text, because parsing would round a 19-digit id and drop a repeated key.
 */
export function jsonMembers(json: string): [name: string, value: string][] | null {
  if (!isJsonContainer(json)) return null;
  const members: [string, string][] = [];
  const unquote = (text: string): string => (text.startsWith('"') ? JSON.parse(text) : text);
  let name: string | null = null;
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of json.matchAll(/"(?:[^"\\]|\\.)*"|[[\]{},:]/g)) {
    const closes = token === "]" || token === "}";
    if ((token === "[" || token === "{") && depth++ === 0) start = index + 1;
    if (depth === 1 && (closes || token === "," || token === ":")) {
      const text = json.slice(start, index).trim();
      if (token === ":") name = unquote(text);
      else if (text) members.push([name ?? String(members.length), unquote(text)]);
      start = index + 1;
    }
    if (closes) depth--;
  }
  return members;
}
