import { MAX_URL_LENGTH, MAX_WRAPPER_LAYERS } from "../limits.ts";
import type { RuleIndex } from "../rules/rule-index.ts";
import type { WrapperRule } from "../rules/types.ts";
import { cutTrackers } from "./cut.ts";
import { type Link, locate, parseUrl, pathOf, splitPairs } from "./link.ts";
import { findKeeps, findWrappers, type Subject } from "./match.ts";
import type { Change, CleanResult, Context } from "./types.ts";
import { readTarget } from "./unwrap.ts";

type WrapperChange = Extract<Change, { kind: "wrapper" }>;

function unwrap(
  link: Link,
  subject: Subject,
  wrappers: readonly WrapperRule[],
  context: Context,
): WrapperChange | null {
  if (findKeeps(subject).some((rule) => rule.keep === "all" && !rule.when)) return null;
  for (const rule of wrappers) {
    if (rule.kind === "mail" && context === "navigate") return null;
    const target = readTarget(link, subject.pairs, rule.unwrap);
    if (target) return { kind: "wrapper", rule: rule.name, about: rule.about, text: link.url, start: 0, target };
  }
  return null;
}

function cleanLayers(index: RuleIndex, url: string, context: Context, layersLeft: number): CleanResult {
  const link = locate(url);
  if (!link) return { url, changes: [] };
  const { host, pathEnd, queryEnd } = link;
  const pairs = pathEnd < queryEnd ? splitPairs(url, pathEnd + 1, queryEnd) : [];
  const subject: Subject = { tables: index.tablesFor(host), host, path: pathOf(link), pairs };
  const wrappers = findWrappers(subject);
  if (wrappers.length === 0) return cutTrackers(link, subject, context);
  // A wrapper that stays is left whole: it may sign or count its own parameters.
  const change = layersLeft > 0 ? unwrap(link, subject, wrappers, context) : null;
  if (!change) return { url, changes: [] };
  const inner = cleanLayers(index, change.target, context, layersLeft - 1);
  return { url: inner.url, changes: [change, ...inner.changes] };
}

/** White space around the URL stays where it is. */
export function cleanWith(index: RuleIndex, text: string, context: Context): CleanResult {
  if (text.length > MAX_URL_LENGTH) return { url: text, changes: [] };
  const url = text.trim();
  const result = cleanLayers(index, url, context, MAX_WRAPPER_LAYERS);
  if (result.changes.length === 0 || !parseUrl(url)) return { url: text, changes: [] };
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
