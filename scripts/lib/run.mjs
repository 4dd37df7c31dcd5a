import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a command in the project's root, and stops the script if it fails. */
export function run(command, args, options = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && command === "npm";
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: "inherit",
    shell,
    ...options,
  });
  if (status !== 0)
    fail(`${stdout ?? ""}${stderr ?? ""}Failed: ${command} ${args.join(" ")}${error ? ` (${error.message})` : ""}`);
}
