import { constants, createReadStream } from "node:fs";
import { access, stat, writeFile } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import writeFileAtomic from "write-file-atomic";
import { decodeFile, type TextFile } from "../core/documents/index.ts";
import { STANDARD_INPUT } from "./arguments.ts";
import { Failure } from "./output.ts";

const MAX_MEGABYTES = 100;

export const nameOf = (input: string): string => (input === STANDARD_INPUT ? "(standard input)" : input);

export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function readFailure(error: unknown, input: string): Failure {
  if (error instanceof Failure) return error;
  const hint = /^[\w-]+\.[\w.-]+\/.*\?/.test(input) ? " (a URL needs its https://)" : "";
  return new Failure(`cannot read ${nameOf(input)}: ${causeOf(error)}${hint}`);
}

export async function readBytes(input: string): Promise<Buffer<ArrayBuffer>> {
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of input === STANDARD_INPUT ? process.stdin : createReadStream(input)) {
      size += chunk.length;
      if (size > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_MEGABYTES} MB`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw readFailure(error, input);
  }
}

export function notText(input: string, encoding?: string): Failure {
  return new Failure(`cannot read ${nameOf(input)}: it is not a text file${encoding ? ` in ${encoding}` : ""}`);
}

export async function readTextFile(input: string, encoding?: string): Promise<TextFile> {
  const file = decodeFile(await readBytes(input), encoding);
  if (!file) throw notText(input, encoding);
  return file;
}

/** Differs once anything has written to the file, or put another in its place. Null if it is gone. */
export async function versionOf(path: string): Promise<string | null> {
  const stats = await stat(path, { bigint: true }).catch(() => null);
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
}

/** A reader sees the old file or the new one, never a part. `version` is that of the file before it was read. */
export async function replaceFile(path: string, bytes: Uint8Array, version: string | null): Promise<void> {
  // The bytes are written here, and not by the library, so that the check comes after the slow part.
  async function writeAndCheck(temporary: string): Promise<void> {
    await writeFile(temporary, bytes, { flag: "r+", flush: true });
    if ((await versionOf(path)) !== version)
      throw new Error("another program changed it meanwhile, so it was left as it is");
  }
  try {
    if (!(await stat(path)).isFile()) throw new Error("it is not a regular file");
    // Renaming would replace even a read-only file.
    await access(path, constants.W_OK);
    await writeFileAtomic(path, "", { fsync: false, tmpfileCreated: writeAndCheck });
  } catch (error) {
    throw new Failure(`cannot write ${path}: ${causeOf(error)}`);
  }
}
