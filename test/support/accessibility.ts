import axe from "axe-core";
import { expect } from "vitest";

/** The controls that are too small for a finger. A checkbox is as large as its label. */
export function smallTargets(): string[] {
  return [...document.querySelectorAll("a, button, input, select, summary")]
    .map((control) => control.closest("label") ?? control)
    .filter((target) => {
      const { width, height } = target.getBoundingClientRect();
      return target.checkVisibility() && Math.min(width, height) < 43.9;
    })
    .map((target) => target.outerHTML.slice(0, 120));
}

/** axe-core finds no violation, and nothing overflows the window. */
export async function expectNoViolation(page) {
  await page.evaluate(`globalThis.axe ?? (() => { ${axe.source} })(), null`);
  const found = await page.evaluate(async () => {
    const { violations } = await globalThis.axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
  });
  expect(found).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
