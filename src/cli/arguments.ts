import { parseArgs } from "node:util";
import { TEXT_FORMATS, type TextFormat } from "../core/documents/index.ts";
import type { Context } from "../core/engine/index.ts";
import { Failure } from "./output.ts";

export const USAGE = `Usage: plainlink [OPTION]... [URL | FILE | FOLDER | GLOB | -]...

Removes trackers and redirect wrappers. Prints each URL clean, one to a line, and each file
with its links cleaned and every other byte as it was. With no input, it reads standard input.
In a folder it finds the documents, less those that .gitignore or .plainlinkignore name.

  --write          replace the files instead of printing them, and list what changed
  --check          change nothing; list each link that would change, and why
  --diff           change nothing; print a unified diff
  --explain        say where each link goes and what it gives away
  --format NAME    text, markdown, html, csv, json, rst or asciidoc (default: by the ending,
                   or the content). A program's source is cleaned only with this
  --encoding NAME  such as windows-1250 or utf-16le (default: by the content)
  --context NAME   copy (default), navigate or shortest
  --settings FILE  use these settings (default: the nearest .plainlink.json)
  --json           print one line of JSON for each input, with its changes
  -h, --help       print this help
  -v, --version    print the version

Exit status: 0, or 1 if --check found a link to change, or 2 after an error.
`;

const OPTIONS = {
  write: { type: "boolean" },
  check: { type: "boolean" },
  diff: { type: "boolean" },
  explain: { type: "boolean" },
  format: { type: "string" },
  encoding: { type: "string" },
  context: { type: "string" },
  settings: { type: "string" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

const CONTEXTS: readonly Context[] = ["copy", "navigate", "shortest"];
const MODES = ["help", "version", "write", "check", "explain", "diff"] as const;

export const STANDARD_INPUT = "-";

export interface Arguments {
  readonly mode: (typeof MODES)[number] | "print";
  readonly inputs: readonly string[];
  readonly format: TextFormat | undefined;
  readonly encoding: string | undefined;
  readonly context: Context;
  readonly settings: string | undefined;
  readonly json: boolean;
  /** Also true under `--check --diff`, which prints the diff and exits as a check does. */
  readonly diff: boolean;
}

/** A Windows path has one letter before its colon. */
export const isUrl = (input: string): boolean => /^\s*(?:[a-z][a-z0-9+.-]+:\/\/|(?:https?|mailto|tel):)/i.test(input);

function oneOf<Name extends string>(flag: string, names: readonly Name[], given: string | undefined): Name | undefined {
  const name = names.find((known) => known === given?.toLowerCase());
  if (name || given === undefined) return name;
  throw new Failure(`${flag} takes ${names.slice(0, -1).join(", ")} or ${names.at(-1)}, not "${given}"`);
}

function readEncoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new Failure(`--encoding does not know "${name}"`);
  }
}

function parse(args: string[]): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // The first sentence names the flag. The rest is advice on arguments that start with a dash.
    throw new Failure(`${(error as Error).message.split(/\.\s/)[0]}. See plainlink --help.`);
  }
}

export function readArguments(args: string[]): Arguments {
  const { values, positionals } = parse(args);
  const [mode = "print", other] = MODES.filter((name) => values[name]);
  const inputs = positionals.length > 0 ? positionals : [STANDARD_INPUT];
  const goesWith = mode === "help" || mode === "version" || (mode === "check" && other === "diff");
  if (other && !goesWith) throw new Failure(`--${mode} cannot be used with --${other}`);
  if (values.diff && values.json) throw new Failure("--diff cannot be used with --json");
  if (values.diff && inputs.some(isUrl)) throw new Failure("--diff takes files, not a URL");
  const noFile = inputs.find((input) => input === STANDARD_INPUT || isUrl(input));
  if (mode === "write" && noFile)
    throw new Failure(`--write takes files, not ${noFile === STANDARD_INPUT ? "standard input" : noFile}`);
  const unused = mode === "explain" && (["format", "context"] as const).find((name) => values[name] !== undefined);
  if (unused) throw new Failure(`--explain cannot be used with --${unused}`);
  return {
    mode,
    inputs,
    format: oneOf("--format", TEXT_FORMATS, values.format),
    encoding: values.encoding && readEncoding(values.encoding),
    context: oneOf("--context", CONTEXTS, values.context) ?? "copy",
    settings: values.settings,
    json: values.json ?? false,
    diff: values.diff ?? false,
  };
}
