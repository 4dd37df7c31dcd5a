import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, onTestFinished } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/core/settings/index.ts";
import { startSession as startPlainSession } from "./session.mjs";
import { thrifty } from "./thrift.ts";

export { BROWSERS } from "../../scripts/lib/build.mjs";
export { until } from "../../scripts/lib/extension-page.mjs";
export { html } from "./server.mjs";
export { closePage } from "./session.mjs";

export const startSession = (name, options = {}) => startPlainSession(name, thrifty(name, options));

/** One browser for a `describe` block. Each test starts with the default settings and without the last one's pages. */
export function useSession(name, options = {}) {
  const session = {};
  beforeAll(async () => {
    Object.assign(session, await startSession(name, options));
  });
  afterEach(async () => {
    await session.closePages();
    if (session.control) await session.edit({ type: "replaceAll", settings: DEFAULT_SETTINGS });
    session.server.clear();
  });
  afterAll(() => session.close?.());
  return session;
}

/** A browser of the running test's own, which closes when that test ends. */
export async function startForTest(name, options = {}) {
  const session = await startSession(name, options);
  onTestFinished(() => session.close());
  return session;
}

/** An empty profile folder, which lasts until the running test ends. */
export function newProfile() {
  const profile = mkdtempSync(join(tmpdir(), "plainlink-profile-"));
  onTestFinished(() => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
  return profile;
}
