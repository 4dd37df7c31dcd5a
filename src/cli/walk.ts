import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import ignore, { type Ignore } from "ignore";
import picomatch from "picomatch";
import { decodeFile } from "../core/documents/index.ts";

// Finds the files of a folder or a glob, without those that `.gitignore` or `.plainlinkignore` name.

export const OWN_IGNORE_FILE = ".plainlinkignore";
const IGNORE_FILES = [".gitignore", OWN_IGNORE_FILE];
const NEVER_WALKED = new Set([".git", ".hg", ".svn", "node_modules"]);

/** One ignore file, whose patterns are relative to its folder. */
interface IgnoreFile {
  readonly name: string;
  readonly folder: string;
  readonly patterns: Ignore;
}

type OnError = (error: unknown, path: string) => void;

const withSlashes = (path: string): string => path.replaceAll(sep, "/");

const ignoreFilesByFolder = new Map<string, readonly IgnoreFile[]>();

/** Those that hold in a folder: its own first, and then its parents', up to the root of its repository. */
function ignoreFilesOf(folder: string): readonly IgnoreFile[] {
  let files = ignoreFilesByFolder.get(folder);
  if (files) return files;
  const own = IGNORE_FILES.filter((name) => existsSync(join(folder, name))).map((name) => ({
    name,
    folder,
    patterns: ignore({ ignoreCase: false }).add(decodeFile(readFileSync(join(folder, name)))?.text ?? ""),
  }));
  const isRoot = existsSync(join(folder, ".git")) || dirname(folder) === folder;
  files = isRoot ? own : [...own, ...ignoreFilesOf(dirname(folder))];
  ignoreFilesByFolder.set(folder, files);
  return files;
}

/** As in Git, the nearest file that names a path decides, so that `!keep.md` can undo a parent's `*.md`. */
export function isIgnored(path: string, isFolder: boolean, names: readonly string[] = IGNORE_FILES): boolean {
  const absolute = resolve(path);
  const files = ignoreFilesOf(dirname(absolute));
  return names.some((wanted) => {
    for (const { name, folder, patterns } of files) {
      if (name !== wanted) continue;
      const { ignored, unignored } = patterns.test(withSlashes(relative(folder, absolute)) + (isFolder ? "/" : ""));
      if (ignored || unignored) return ignored;
    }
    return false;
  });
}

/** In the order of their names. Symbolic links are not followed, so that no walk leaves its folder. */
export function* filesUnder(folder: string, onError: OnError, depth = Infinity): Generator<string> {
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (NEVER_WALKED.has(entry.name) || isIgnored(path, entry.isDirectory())) continue;
      if (entry.isDirectory() && depth > 1) yield* filesUnder(path, onError, depth - 1);
      else if (entry.isFile()) yield path;
    }
  } catch (error) {
    onError(error, folder);
  }
}

/** Null if the text is no glob. */
export function filesOfGlob(text: string, onError: OnError): string[] | null {
  const { isGlob, base, glob } = picomatch.scan(withSlashes(text), { unescape: true });
  if (!isGlob) return null;
  const [folder, matches] = [base || ".", picomatch(glob, { dot: true })];
  if (!existsSync(folder)) return [];
  const depth = glob.includes("**") ? Infinity : glob.split("/").length;
  return [...filesUnder(folder, onError, depth)].filter((path) => matches(withSlashes(relative(folder, path))));
}
