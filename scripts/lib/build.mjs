import { rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, runTool } from "./run.mjs";

export const BROWSERS = ["chromium", "firefox"];

export const distOf = (name) => join(ROOT, "dist", name);

export function build() {
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  runTool("tsc", "-p", "src/core");
  for (const browser of BROWSERS) runTool("vite", "build", "--mode", browser);
}
