import { MAX_URL_LENGTH, MAX_WRAPPER_LAYERS } from "../limits.ts";
import type { RuleIndex } from "../rules/rule-index.ts";
import { cutTrackers } from "./cut.ts";
import { locate } from "./link.ts";
import { Subject } from "./subject.ts";
import type { Change, CleanResult, Context } from "./types.ts";
import { readTarget } from "./unwrap.ts";

function unwrap({ link, pairs, wrappers }: Subject, context: Context): Extract<Change, { kind: "wrapper" }> | null {
  for (const { rule, copyOnly } of wrappers) {
    if (copyOnly && context === "navigate") return null;
    const target = readTarget(link, pairs, rule.unwrap);
    if (target) return { kind: "wrapper", rule: rule.name, about: rule.about, text: link.url, start: 0, target };
  }
  return null;
}

function cleanLayers(index: RuleIndex, url: string, context: Context, layersLeft: number): CleanResult {
  const link = locate(url);
  if (!link) return { url, changes: [] };
  const subject = new Subject(link, index.tablesFor(link.host), context);
  if (subject.wrappers.length === 0) return cutTrackers(subject);
  // A wrapper that stays is left whole: it may sign or count its own parameters.
  const change = layersLeft > 0 && subject.mayUnwrap ? unwrap(subject, context) : null;
  if (!change) return { url, changes: [] };
  const inner = cleanLayers(index, change.target, context, layersLeft - 1);
  return { url: inner.url, changes: [change, ...inner.changes] };
}

/** White space around the URL stays where it is. */
export function cleanWith(index: RuleIndex, text: string, context: Context): CleanResult {
  if (text.length > MAX_URL_LENGTH || !index.mayChange(text)) return { url: text, changes: [] };
  const url = text.trim();
  const result = cleanLayers(index, url, context, MAX_WRAPPER_LAYERS);
  if (url.length === text.length) return result;
  const start = text.length - text.trimStart().length;
  return {
    url: text.slice(0, start) + result.url + text.slice(start + url.length),
    changes: shiftChanges(result.changes, (position) => position + start),
  };
}

/** Restates the places of the changes that point into the input. Those behind a wrapper point into its target. */
export function shiftChanges(changes: readonly Change[], shift: (position: number) => number): Change[] {
  const wrapped = changes[0]?.kind === "wrapper";
  return changes.map((change, index) => (wrapped && index > 0 ? change : { ...change, start: shift(change.start) }));
}
