import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./run.mjs";

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));

/** Installs the npm packages unless each is there in its locked version. */
export function ensurePackages() {
  const current = Object.entries(readJson("package-lock.json").packages).every(([folder, { version, optional }]) => {
    if (!folder || optional) return true;
    return existsSync(join(ROOT, folder, "package.json")) && readJson(`${folder}/package.json`).version === version;
  });
  if (current) return;
  console.log("Installing the project's npm packages.");
  // Without --ignore-scripts, the `prepare` script would start a second build inside this one.
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--global=false", "--dry-run=false", "--loglevel=error"]);
}
