import { locate, MAX_URL_LENGTH, MAX_WRAPPER_LAYERS, placeOf } from "../url/index.ts";
import { cutTrackers } from "./cut.ts";
import { Match } from "./match.ts";
import type { Wrapper } from "./rules/model.ts";
import type { RuleIndex } from "./rules/rule-index.ts";
import { type Change, type CleanResult, isShared, type Occasion } from "./types.ts";
import { readTarget } from "./unwrap.ts";

/** Null unless the URL is a valid http or https one. */
export function matchUrl(index: RuleIndex, url: string, occasion: Occasion): Match | null {
  const link = url.length <= MAX_URL_LENGTH ? locate(url) : null;
  return link && new Match(link, index, occasion !== "navigate");
}

function isUnwrapped({ unwraps }: Wrapper, occasion: Occasion): boolean {
  return unwraps === "always" || (unwraps === "onCopy" && isShared(occasion));
}

function unwrap(match: Match, occasion: Occasion): Extract<Change, { kind: "wrapper" }> | null {
  const { link, pairs } = match;
  for (const { rule } of match.wrappers) {
    if (!isUnwrapped(rule, occasion)) return null;
    const target = match.mayUnwrap(rule) ? readTarget(link, pairs, rule.target) : null;
    if (target) return { kind: "wrapper", rule: rule.name, about: rule.about, text: link.url, start: 0, target };
  }
  return null;
}

function cleanLayers(index: RuleIndex, url: string, occasion: Occasion, layersLeft: number): CleanResult {
  const match = matchUrl(index, url, occasion);
  if (!match) return { url, changes: [] };
  const change = layersLeft > 0 && match.wrappers.length > 0 ? unwrap(match, occasion) : null;
  const inner = change && cleanLayers(index, change.target, occasion, layersLeft - 1);
  const unwrapped = change && inner && { url: inner.url, changes: [change, ...inner.changes] };
  // A wrapper that stays is left whole, since it may sign its own parameters.
  if (match.isWrapper) return unwrapped ?? { url, changes: [] };
  const cut = cutTrackers(match, occasion);
  // A list's wrapper must not make a link less clean, as it would where its target is left whole with a tracker in it.
  return unwrapped && !cut.changes.some(({ text }) => unwrapped.url.includes(text)) ? unwrapped : cut;
}

/** The prefilter knows only what rules list, and a shared link can lose more than that. */
function mayChange(index: RuleIndex, text: string, occasion: Occasion): boolean {
  if (occasion === "shortest") return true;
  return index.mayChange(text) || (isShared(occasion) && (placeOf(text, "?", 0) >= 0 || placeOf(text, "&", 0) >= 0));
}

/** White space around the URL stays where it is. */
export function cleanWith(index: RuleIndex, text: string, occasion: Occasion): CleanResult {
  if (text.length > MAX_URL_LENGTH || !mayChange(index, text, occasion)) return { url: text, changes: [] };
  const url = text.trim();
  const result = cleanLayers(index, url, occasion, MAX_WRAPPER_LAYERS);
  const skipsWrapper = result.changes[0]?.kind === "wrapper" && !isShared(occasion);
  if (skipsWrapper && matchUrl(index, result.url, occasion)?.keepsWrappers) return { url: text, changes: [] };
  if (url.length === text.length) return result;
  const start = text.length - text.trimStart().length;
  return {
    url: text.slice(0, start) + result.url + text.slice(start + url.length),
    changes: shiftChanges(result.changes, (position) => position + start),
  };
}

/** The URL, and then each wrapper's target, whether or not the settings unwrap it. */
export function hopsOf(index: RuleIndex, url: string, layersLeft = MAX_WRAPPER_LAYERS): string[] {
  const match = layersLeft > 0 ? matchUrl(index, url.trim(), "copy") : null;
  const target = match?.wrappers
    .map(({ rule }) => match.mayUnwrap(rule) && readTarget(match.link, match.pairs, rule.target))
    .find(Boolean);
  return target ? [url, ...hopsOf(index, target, layersLeft - 1)] : [url];
}

/** Restates the places of the changes that point into the input. Those behind a wrapper point into its target. */
export function shiftChanges(changes: readonly Change[], shift: (position: number) => number): Change[] {
  const wrapped = changes[0]?.kind === "wrapper";
  return changes.map((change, index) => (wrapped && index > 0 ? change : { ...change, start: shift(change.start) }));
}
