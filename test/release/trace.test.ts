import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/lib/run.mjs";
import { runIn } from "./folders.ts";

const trace = (...args) => runIn(ROOT, ["npm", "run", "--silent", "trace", "--", ...args]);

test("npm run trace prints what docs/chromium-rules.md shows", async () => {
  const page = readFileSync(join(ROOT, "docs/chromium-rules.md"), "utf8");
  const examples = [...page.matchAll(/^\$ npm run trace -- "(.+)"\n([^`]+)/gm)];
  expect(examples).toHaveLength(2);
  for (const [, url, shown] of examples) expect(await trace(url)).toBe(shown);
});

test("npm run trace says when no rule fires, and what it takes", async () => {
  expect(await trace("https://shop.example/?id=1")).toBe("No rule fires.\n");
  await expect(trace("shop.example")).rejects.toThrow("Give one http or https URL");
});
