import { parse, visit } from "jsonc-parser";
import { DEFAULT_SETTINGS, readSettings, type Settings } from "./schema.ts";

/** Without a BOM, and without the code fence that comes along from a forum or a chat. */
const unfenced = (text: string): string => text.trim().replace(/^```\w*\s([\s\S]*)```$/, "$1");

export const looksLikeJson = (text: string): boolean => /^\s*(?:\/\/.*[\r\n]\s*){0,100}\{/.test(unfenced(text));

function stop(): never {
  throw new SyntaxError();
}

/** Undefined if the text is not JSON. A file that was edited by hand may have comments and trailing commas. */
export function parseJson(text: string): unknown {
  const [json, options] = [unfenced(text), { allowTrailingComma: true }];
  try {
    // By itself, the parser would read past errors and collect them all.
    visit(json, { onError: stop }, options);
    return parse(json, [], options);
  } catch {
    return undefined;
  }
}

export function writeSettingsFile(settings: Settings): string {
  return `${JSON.stringify(settings, null, 2)}\n`;
}

const OWN_FIELDS = ["pausedEverywhere", "pausedSites", "onlyListedSites", "listedSites", "ownRules"];

/** Any field may be left out. But other programs' files have a `version`, `lists` or `disabledRules` too. */
export function isSettingsFile(data: object): boolean {
  const { switches, lists } = data as { readonly switches?: unknown; readonly lists?: unknown };
  const hasOwnSwitch = Object.keys(Object(switches)).some((name) => Object.hasOwn(DEFAULT_SETTINGS.switches, name));
  if (hasOwnSwitch || OWN_FIELDS.some((field) => field in data)) return true;
  const saysSomething = "version" in data || "disabledRules" in data || (Array.isArray(lists) && lists.length > 0);
  return saysSomething && readSettings(data).ok;
}
