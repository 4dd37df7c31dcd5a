import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./run.mjs";

export const BROWSERS = ["chromium", "firefox"];

export const distOf = (name) => join(ROOT, "dist", name);

// The tools' chatter shows only if they fail.
export const QUIET = { stdio: "pipe", env: { ...process.env, NODE_ENV: "production" } };

export const VITE = "node_modules/vite/bin/vite.js";

export const bundleArguments = (name) => [VITE, "build", "--mode", name];

export const WEB_CONFIG = ["--config", "vite.web.config.ts"];

export const buildWeb = () => run(process.execPath, [VITE, "build", ...WEB_CONFIG], QUIET);

export function build() {
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "src/core", "--emitDeclarationOnly"], QUIET);
  run(process.execPath, [VITE, "build", "--config", "vite.library.config.ts"], QUIET);
  chmodSync(join(ROOT, "dist/cli/main.js"), 0o755);
  for (const name of BROWSERS) run(process.execPath, bundleArguments(name), QUIET);
  buildWeb();
  // On stderr, where it cannot spoil the output of `npm pack --json`.
  console.error("Built dist/chromium, dist/firefox, dist/web, dist/core and dist/cli.");
}
