import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { afterAll } from "vitest";
import { ROOT } from "../../scripts/lib/run.mjs";
import { SOURCES, zipOf } from "../../scripts/lib/zip.mjs";

const made = [];
afterAll(() => {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder outside the checkout, which lasts until the file's tests are over. */
export function newFolder() {
  made.push(mkdtempSync(join(tmpdir(), "plainlink-release-")));
  return made.at(-1);
}

export function folderWith(files) {
  const folder = newFolder();
  for (const [file, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), bytes);
  }
  return folder;
}

export const unpack = (zip) => folderWith(unzipSync(zip));

export const MAIN = join(ROOT, "dist/cli/main.js");

export function plainlink(args, { cwd = newFolder(), input = "", main = MAIN } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [main, ...args], { cwd, input });
  return { status, out: String(stdout), error: String(stderr), bytes: new Uint8Array(stdout) };
}

/** The source zip, unpacked. A build there leaves the checkout's `dist` to the other tests. */
export const copyOfProject = () => unpack(zipOf(ROOT, SOURCES));

/** Saves the time of an install. */
export function withBorrowedPackages(folder) {
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  return folder;
}

const QUICK_NPM = { npm_config_audit: "false", npm_config_fund: "false", npm_config_prefer_offline: "true" };

/** Gives the command's output. A failure's message has it too, since tsc and web-ext report there. */
export async function runIn(cwd, [command, ...args], env = {}) {
  const options = { cwd, env: { ...process.env, ...QUICK_NPM, ...env } };
  const { stdout } = await promisify(execFile)(command, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}
