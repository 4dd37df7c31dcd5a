import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** For each folder or top-level file of the core, those that it imports. */
function importsByFolder() {
  const imports = new Map();
  for (const entry of readdirSync("src/core", { recursive: true }).filter((name) => name.endsWith(".ts"))) {
    const file = entry.replaceAll("\\", "/");
    const [folder] = file.split("/");
    const targets = [...readFileSync(`src/core/${file}`, "utf8").matchAll(/from "(\.[^"]+)"/g)]
      .map(([, path]) => posix.join(posix.dirname(file), path).split("/")[0])
      .filter((target) => target !== folder);
    imports.set(folder, new Set([...(imports.get(folder) ?? []), ...targets]));
  }
  return imports;
}

test("no folder of the core imports one that imports it, however indirectly", () => {
  const imports = importsByFolder();
  const cyclesFrom = (path) =>
    [...(imports.get(path.at(-1)) ?? [])].flatMap((next) =>
      path.includes(next) ? [...path, next].join(" > ") : cyclesFrom([...path, next]),
    );
  expect([...imports.keys()].flatMap((folder) => cyclesFrom([folder]))).toEqual([]);
});
