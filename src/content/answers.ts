import { ask } from "../platform/messages.ts";
import type { CleanLink, Features } from "../platform/protocol/content.ts";

// The background has the only cleaner, and an event cannot wait for it. So we ask early, and keep the answers.

const MAX_LINKS = 1000;
/** The browser stops a background that has been idle for 30 seconds. */
const AWAKE_MS = 20_000;

interface Answers {
  features?: Features;
  featuresAskedAt: number;
  /** Undefined while the question is on its way. */
  readonly links: Map<string, CleanLink | undefined>;
}

const noAnswers = (): Answers => ({ featuresAskedAt: Number.NEGATIVE_INFINITY, links: new Map() });

/** Replaced whole when the settings change, so that an answer which is still on its way lands in the old one. */
let current = noAnswers();

export function forgetAnswers(): void {
  current = noAnswers();
}

/** Undefined until the background has answered. */
export const isOn = (feature: keyof Features): boolean | undefined => current.features?.[feature];

/** Undefined until the background has answered. */
export const cleanLinkOf = (url: string): CleanLink | undefined => current.links.get(url);

/** Also keeps the background awake while the user is at the page: a stopped one takes 100 ms or more to answer. */
export async function askAboutFeatures(): Promise<void> {
  const answers = current;
  if (performance.now() - answers.featuresAskedAt < AWAKE_MS) return;
  answers.featuresAskedAt = performance.now();
  answers.features = await ask("features").catch(() => answers.features);
}

export async function askAboutLinks(urls: readonly string[]): Promise<void> {
  const { links } = current;
  const unknown = [...new Set(urls)].filter((url) => /^https?:/.test(url) && !links.has(url));
  if (unknown.length === 0 || (isOn("navigation") === false && isOn("copies") === false)) return;
  void askAboutFeatures();
  for (const url of unknown) links.set(url, undefined);
  const cleaned = await ask("cleanLinks", unknown).catch(() => null);
  for (const [index, url] of unknown.entries()) {
    if (cleaned) links.set(url, cleaned[index]);
    else links.delete(url);
  }
  // A map keeps its order, so the oldest answers go first.
  for (const url of [...links.keys()].slice(0, -MAX_LINKS)) links.delete(url);
}
