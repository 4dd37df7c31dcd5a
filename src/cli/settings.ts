import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree } from "jsonc-parser";
import { lineCounter } from "../core/documents/index.ts";
import { type Cleaner, createCleaner } from "../core/index.ts";
import { readSettings } from "../core/settings/index.ts";
import { causeOf, readTextFile } from "./files.ts";
import { Failure } from "./output.ts";

const SETTINGS_FILE = ".plainlink.json";

function findSettingsFile(folder: string): string | undefined {
  const path = join(folder, SETTINGS_FILE);
  if (existsSync(path)) return relative(".", path);
  return dirname(folder) === folder ? undefined : findSettingsFile(dirname(folder));
}

/** The node of a field like `ownRules.2.sites` or, if it is missing, that of its parent. */
function nodeOf(root: Node, path: readonly string[]): Node {
  const segments = path.map((segment) => (/^\d+$/.test(segment) ? Number(segment) : segment));
  return findNodeAtLocation(root, segments) ?? nodeOf(root, path.slice(0, -1));
}

/** People type this file, so it may have comments and trailing commas, and an error names its line. */
export async function cleanerOf(path: string | undefined = findSettingsFile(process.cwd())): Promise<Cleaner> {
  if (path === undefined) return createCleaner();
  const text = (await readTextFile(path)).text.replace(/^\ufeff/, "");
  const failure = (offset: number, cause: string): Failure =>
    new Failure(`cannot use ${path}: ${cause} (line ${lineCounter(text)(offset)})`);
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (!root || errors[0]) throw failure(errors[0]?.offset ?? 0, "it is not JSON");
  const settings = getNodeValue(root);
  try {
    return createCleaner(settings);
  } catch (error) {
    const reading = readSettings(settings);
    throw failure(nodeOf(root, reading.ok ? [] : reading.field.split(".")).offset, causeOf(error));
  }
}
